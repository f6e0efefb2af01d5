package armiestab

import (
	"fmt"
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"truce/app/internal/controls"
	"truce/armies"
	"truce/armies/diagram"
	"truce/armies/exact"
)

const thumbnailSide = 104

func (t *tab) showGallery() {
	groups, group := container.NewVBox(), ""
	var cards *fyne.Container
	for _, e := range armies.Gallery() {
		if e.Group != group {
			group, cards = e.Group, container.NewGridWrap(fyne.NewSize(384, thumbnailSide+12))
			groups.Add(controls.Heading(group))
			groups.Add(cards)
		}
		button := controls.Clickable(card(e), e.Layout.Name == t.layout().Name, func() {
			t.page.Dialogs.ClosePopUp()
			t.loadLayout(e.Layout)
		})
		t.page.Controls.Name(e.Name, button)
		cards.Add(button)
	}
	header := container.NewBorder(nil, nil, controls.Heading("Gallery"), widget.NewButton("Close", t.page.Dialogs.ClosePopUp),
		controls.Caption("Every score is a lower bound: none is proved the best."))
	room := t.page.Window.Canvas().Size()
	size := room.SubtractWidthHeight(40, 60).Min(fyne.NewSize(1184, room.Height))
	t.page.Dialogs.PopUp(container.NewBorder(header, nil, nil, nil, container.NewVScroll(groups)), fyne.NewPos((room.Width-size.Width)/2, 30), size)
}

func card(e armies.GalleryEntry) fyne.CanvasObject {
	thumbnail := canvas.NewRaster(func(width, height int) image.Image {
		img := image.NewRGBA(image.Rect(0, 0, min(width, height), min(width, height)))
		new(diagram.Painter).PaintThumbnail(img, e.Layout)
		return img
	})
	thumbnail.SetMinSize(fyne.NewSquareSize(thumbnailSide))
	name, score := controls.Heading(e.Layout.Name), exact.FormatShort(e.Report.Score)
	name.Wrapping = fyne.TextWrapWord
	if e.Published != "" {
		score = fmt.Sprintf("%s. %s", score, publishedNote(e))
	}
	words := container.New(layout.NewCustomPaddedVBoxLayout(-6), name, controls.Caption(score), controls.Paragraph(e.Layout.Credit))
	return container.NewPadded(container.NewBorder(nil, nil, container.NewCenter(thumbnail), nil, words))
}
