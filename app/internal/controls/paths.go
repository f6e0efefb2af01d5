package controls

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// resolvePath returns the path that a user means by what they have typed or pasted while in a folder.
func resolvePath(typed, folder string) string {
	if len(typed) > 2 && typed[0] == '"' && typed[len(typed)-1] == '"' { // as from Windows' "Copy as path"
		typed = typed[1 : len(typed)-1]
	}
	if rest, atHome := strings.CutPrefix(typed, "~"); atHome && (rest == "" || os.IsPathSeparator(rest[0])) {
		home, _ := os.UserHomeDir()
		return filepath.Join(home, rest)
	}
	volume := filepath.VolumeName(typed)
	switch {
	case volume != "": // D: is the top of that drive
		return filepath.Join(volume+string(filepath.Separator), typed[len(volume):])
	case typed != "" && os.IsPathSeparator(typed[0]):
		return filepath.Clean(filepath.VolumeName(folder) + typed)
	}
	return filepath.Join(folder, typed)
}

// listFolder returns the folders in a folder, and then its files with some extensions, but nothing hidden.
func listFolder(folder string, extensions []string) ([]fs.DirEntry, error) {
	all, err := os.ReadDir(folder)
	var folders, files []fs.DirEntry
	for _, entry := range all {
		if strings.HasPrefix(entry.Name(), ".") || hasHiddenAttribute(entry) {
			continue
		}
		if entry.Type()&(fs.ModeSymlink|fs.ModeIrregular) != 0 { // a link, or on Windows a junction
			entry = followLink(folder, entry)
		}
		if entry.IsDir() {
			folders = append(folders, entry)
		} else if hasExtension(entry.Name(), extensions) {
			files = append(files, entry)
		}
	}
	return append(folders, files...), err
}

func followLink(folder string, link fs.DirEntry) fs.DirEntry {
	info, err := os.Stat(filepath.Join(folder, link.Name()))
	if err != nil {
		return link
	}
	return fs.FileInfoToDirEntry(info)
}

func hasExtension(name string, extensions []string) bool {
	return slices.Contains(extensions, strings.ToLower(filepath.Ext(name)))
}
