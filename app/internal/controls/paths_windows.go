package controls

import (
	"io/fs"
	"syscall"

	"golang.org/x/sys/windows"
)

// drives returns the names of the drives, such as "C:".
func drives() (names []string) {
	present, _ := windows.GetLogicalDrives()
	for i := range 26 {
		if present>>i&1 != 0 {
			names = append(names, string(rune('A'+i))+":")
		}
	}
	return names
}

func hasHiddenAttribute(entry fs.DirEntry) bool {
	info, err := entry.Info()
	return err == nil && info.Sys().(*syscall.Win32FileAttributeData).FileAttributes&syscall.FILE_ATTRIBUTE_HIDDEN != 0
}
