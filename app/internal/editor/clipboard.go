package editor

import (
	"bytes"
	"context"

	"fyne.io/fyne/v2"

	"truce/app/internal/controls"
	"truce/app/internal/document"
	"truce/app/internal/shell"
	"truce/internal/text"
)

// ClipboardCommands returns the commands that copy and paste the work, as text or as another program's link.
func (e *Editor[W]) ClipboardCommands() []shell.Command {
	return []shell.Command{
		{Label: "Copy " + e.Noun + " as Text", Key: fyne.KeyC, Modifier: control, Run: e.copyText},
		{Label: "Copy " + e.Noun + " as Link", Run: e.copyLink},
		e.Page.Files.PasteCommand(),
		{},
	}
}

func (e *Editor[W]) copyText() {
	fyne.CurrentApp().Clipboard().SetContent(string(e.Now().TOML()))
	e.Page.Notices.Show("Copied the " + text.Fold(e.Noun) + " as text")
}

func (e *Editor[W]) copyLink() {
	file := e.Now().TOML()
	var link string
	e.Page.Tasks.Background(func(ctx context.Context) error {
		doc, err := document.Opener{}.Read(bytes.NewReader(file))
		if err == nil {
			link, err = document.Link(ctx, doc.Content)
		}
		return err
	}, func(err error) {
		if err != nil {
			e.Page.Dialogs.Tell("No link can show this "+text.Fold(e.Noun), controls.Sentence(err))
			return
		}
		fyne.CurrentApp().Clipboard().SetContent(link)
		e.Page.Notices.Show("Copied a link that opens in a browser, without Truce")
	})
}
