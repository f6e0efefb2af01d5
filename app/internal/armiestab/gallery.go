package armiestab

import (
	"cmp"
	"context"
	"fmt"
	"image"
	"strings"

	"truce/app/internal/controls"
	"truce/armies"
	"truce/armies/diagram"
	"truce/armies/edit"
	"truce/armies/exact"
	"truce/widgets"
)

func (t *tab) showGallery() {
	t.showGalleryFor("Gallery", func(e armies.GalleryEntry) { t.loadLayout(e.Layout) })
}

func (t *tab) showGalleryFor(title string, chosen func(armies.GalleryEntry)) {
	t.page.Dialogs.ShowGallery(title, "Every score is a lower bound: none is proved the best.", func() (groups []controls.GalleryGroup) {
		for _, e := range armies.Gallery() {
			if len(groups) == 0 || groups[len(groups)-1].Title != e.Group {
				groups = append(groups, controls.GalleryGroup{Title: e.Group})
			}
			item := galleryItem(e)
			item.Current = edit.SameCamps(e.Layout, t.layout())
			item.OnChosen = func() { chosen(e) }
			group := &groups[len(groups)-1]
			group.Items = append(group.Items, item)
		}
		return groups
	})
}

func galleryItem(e armies.GalleryEntry) controls.GalleryItem {
	colors := widgets.DiagramColors()
	caption := exact.FormatShort(e.Report.Score)
	if e.ExactScore != "" {
		caption = fmt.Sprintf("%s = %s…", e.ExactScore, exact.FormatDecimal(e.Report.Score))
	} else if e.BeatsPublished {
		caption += " beats published"
	}
	return controls.GalleryItem{
		Key: fmt.Sprint(e.Name, colors), Title: e.Layout.Name, Caption: caption, Hint: e.Layout.Name + ". " + about(e),
		Picture: func(_ context.Context, side int) (image.Image, error) {
			img := image.NewRGBA(image.Rect(0, 0, side, side))
			new(diagram.Painter).PaintThumbnail(img, e.Layout, colors)
			return img, nil
		},
	}
}

// about returns a built-in layout's credit, and how its score relates to what has been published.
func about(e armies.GalleryEntry) string {
	sentences := []string{strings.TrimSuffix(cmp.Or(e.Layout.Credit, rules), ".")}
	if e.ExactScore != "" {
		sentences = append(sentences, "Exactly "+e.ExactScore)
	}
	if e.Published != "" {
		sentences = append(sentences, "Published as "+e.Published)
	}
	if e.BeatsPublished {
		sentences = append(sentences, fmt.Sprintf("It beats every published layout of %d armies", len(e.Layout.Armies)))
	}
	return strings.Join(sentences, ". ") + "."
}
