package cli

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"truce/app/internal/document"
)

func manual(t *testing.T) map[string]string {
	paths, _ := filepath.Glob("../../docs/*.md")
	pages := map[string]string{}
	for _, path := range append(paths, "../../README.md") {
		page, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		pages[path] = string(page)
	}
	return pages
}

func blocks(page, language string) (found []string) {
	for _, block := range regexp.MustCompile("(?s)```"+language+"\n(.*?)```").FindAllStringSubmatch(page, -1) {
		found = append(found, block[1])
	}
	return found
}

// A line with a comment is left out: it says why it is not quick.
func TestTheManualsCommandsWork(t *testing.T) {
	ran := 0
	for path, page := range manual(t) {
		t.Chdir(t.TempDir())
		for line := range strings.Lines(strings.Join(blocks(page, "sh"), "")) {
			command, ok := strings.CutPrefix(strings.Replace(line, "scripts/run ", "truce ", 1), "truce ")
			if !ok || strings.Contains(line, "#") {
				continue
			}
			args := regexp.MustCompile(`"[^"]*"|\S+`).FindAllString(command, -1)
			for i := range args {
				args[i] = strings.Trim(args[i], `"`)
			}
			if o := truce(t.Context(), args...); o.status != 0 || o.stdout == "" {
				t.Errorf("%s: %s gives %d: %s", path, line, o.status, o.stderr)
			}
			ran++
		}
	}
	if ran < 20 {
		t.Errorf("only %d commands were found", ran)
	}
}

func TestTheManualsFilesOpenAndItsLinksLead(t *testing.T) {
	for path, page := range manual(t) {
		for _, file := range blocks(page, "toml") {
			if _, err := new(document.Opener).Read(strings.NewReader(file)); err != nil {
				t.Errorf("%s: %v", path, err)
			}
		}
		for _, link := range regexp.MustCompile(`\]\(([^:)#]+)[)#]`).FindAllStringSubmatch(page, -1) {
			if _, err := os.Stat(filepath.Join(filepath.Dir(path), link[1])); err != nil {
				t.Errorf("%s: %v", path, err)
			}
		}
	}
}
