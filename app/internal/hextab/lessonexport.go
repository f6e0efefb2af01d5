package hextab

import (
	"context"
	"image"
	"io"

	"truce/app/internal/lesson"
	"truce/app/internal/shell"
	"truce/internal/pngfile"
)

func (l *lessonMode) askExport() {
	scene := l.scene()
	scene.Pointer = nil
	l.page.Files.AskWrite("Export a PNG", shell.Export, l.editor.FileName(""), shell.ExportPlan{
		Extension: ".png",
		Write: func(ctx context.Context, to io.Writer, progress func(float64)) error {
			return scene.Draw(image.Pt(2*lesson.PageWidth, 2*lesson.PageHeight)).WritePNG(ctx, to, pngfile.Header{}, progress)
		},
	})
}
