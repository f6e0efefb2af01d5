// Package manual turns the manual's Markdown into web pages on the user's disk, so that it can be
// read without a network.
package manual

import (
	"bytes"
	"fmt"
	"html"
	"io/fs"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"

	"truce/internal/safefile"
)

// Publish writes the manual into the user's cache, and returns the address of one page, such as
// "spiral". source holds README.md and the docs folder.
func Publish(source fs.FS, page string) (*url.URL, error) {
	cache, err := os.UserCacheDir()
	if err != nil {
		return nil, err
	}
	folder := filepath.Join(cache, "truce", "manual")
	err = fs.WalkDir(source, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		if entry.IsDir() {
			return safefile.MakeFolder(filepath.Join(folder, name))
		}
		return publishFile(source, name, folder)
	})
	pagePath := filepath.ToSlash(filepath.Join(folder, "docs", page+".html"))
	return &url.URL{Scheme: "file", Path: path.Join("/", pagePath)}, err
}

func publishFile(source fs.FS, name, folder string) error {
	data, err := fs.ReadFile(source, name)
	if stem, isPage := strings.CutSuffix(name, ".md"); isPage && err == nil {
		name = stem + ".html"
		data, err = render(data, strings.Repeat("../", strings.Count(name, "/")))
	}
	if err != nil {
		return err
	}
	return safefile.WriteBytes(filepath.Join(folder, name), data)
}

const pageTemplate = `<!doctype html>
<meta charset="utf-8">
<title>%s</title>
<style>
:root { color-scheme: light dark }
body { font: 16px/1.55 system-ui, sans-serif; max-width: 56rem; margin: 2rem auto; padding: 0 1rem }
img { max-width: 100%% }
pre { padding: .8rem; overflow-x: auto; background: #8882; border-radius: 6px }
table { border-collapse: collapse }
td, th { padding: .3rem .7rem; border-bottom: 1px solid #8885; text-align: left; vertical-align: top }
</style>
<nav><a href="%sREADME.html">All pages of Truce's manual</a></nav>
%s`

var (
	markdown   = goldmark.New(goldmark.WithExtensions(extension.Table), goldmark.WithParserOptions(parser.WithAutoHeadingID()))
	linkToPage = regexp.MustCompile(`(href="[^":]*)\.md\b`)
)

// render returns a web page. top is the way from its folder to the README's.
func render(page []byte, top string) ([]byte, error) {
	var body bytes.Buffer
	err := markdown.Convert(page, &body)
	heading, _, _ := strings.Cut(string(page), "\n")
	title := html.EscapeString(strings.TrimLeft(heading, "# "))
	return fmt.Appendf(nil, pageTemplate, title, top, linkToPage.ReplaceAll(body.Bytes(), []byte("$1.html"))), err
}
