package shell

import (
	"context"
	"os"
	"path/filepath"

	"truce/app/internal/widgets"
	"truce/internal/document"
	"truce/internal/pack"
)

// Choose shows a file chooser that starts where the last one ended.
func (sh *Shell) Choose(c widgets.FileChooser, chosen func(path string)) {
	if c.Folder = sh.folder; c.Folder == "" {
		c.Folder, _ = os.Getwd() // if this fails, so does listing it, and the chooser says so
	}
	c.OnChosen = func(path string) {
		sh.folder = filepath.Dir(path)
		chosen(path)
	}
	c.Show(sh.Window)
}

// AskOpen asks for a file, and opens it in the world that it belongs to.
func (sh *Shell) AskOpen() {
	sh.Choose(widgets.FileChooser{Title: "Open any file that Truce has written", Verb: "Open", Extensions: []string{".toml", ".png", pack.Extension}}, sh.open)
}

func (sh *Shell) open(path string) {
	var doc document.Document
	expected := sh.front.world.ID
	sh.WithProgress("Opening", func(ctx context.Context, progress func(float64)) (err error) {
		doc, err = document.Opener{Expected: expected, Progress: progress}.OpenFile(ctx, path)
		return err
	}, func(err error) {
		if err != nil {
			sh.Tell("The file was not opened", err.Error())
			return
		}
		sh.ClosePopUp()
		sh.turnTo(sh.pageOf(doc.World()), &doc)
		sh.Status.SetNotice("Opened " + path)
	})
}
