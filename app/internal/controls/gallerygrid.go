package controls

import (
	"slices"
	"sort"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// galleryGrid is where a gallery's items lie. As a layout it only tells how high they are together.
type galleryGrid struct {
	freeLayout
	cells  []galleryCell // row by row
	height float32
}

type galleryCell struct {
	item   GalleryItem
	corner fyne.Position
	size   fyne.Size
}

const headingHeight = 30

// MinSize implements fyne.Layout.
func (g *galleryGrid) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.NewSize(0, g.height) }

// arrange lays groups out in some width, and returns the labels that go between their items.
func (g *galleryGrid) arrange(groups []GalleryGroup, width float32) (labels []fyne.CanvasObject) {
	const scrollBar = 10
	columns := max(1, int((width-scrollBar)/tileWidth))
	step := max(tileWidth, float32(int(width-scrollBar)/columns))
	g.cells, g.height = nil, 0
	addLabel := func(label *widget.Label) {
		place(label, 1, g.height+3, width-scrollBar, headingHeight-3)
		labels = append(labels, label)
		g.height += headingHeight
	}
	for _, group := range groups {
		if group.Title != "" && (len(group.Items) > 0 || group.Empty != "") {
			addLabel(Heading(group.Title))
		}
		if len(group.Items) == 0 && group.Empty != "" {
			addLabel(Caption(group.Empty))
		}
		for row := range slices.Chunk(group.Items, columns) {
			size := fyne.NewSize(tileWidth, 0)
			for _, item := range row {
				size.Height = max(size.Height, tileHeight(item))
			}
			for column, item := range row {
				g.cells = append(g.cells, galleryCell{item, fyne.NewPos(step*float32(column), g.height), size})
			}
			g.height += size.Height
		}
	}
	return labels
}

// between returns the range of the cells that show between two heights.
func (g *galleryGrid) between(top, bottom float32) (first, end int) {
	first = sort.Search(len(g.cells), func(i int) bool { return g.cells[i].corner.Y+g.cells[i].size.Height > top })
	end = sort.Search(len(g.cells), func(i int) bool { return g.cells[i].corner.Y >= bottom })
	return first, max(first, end)
}

// inNextRow returns the nearest cell in the row below a cell, or for direction −1, above it. It
// returns the cell itself if there is no such row.
func (g *galleryGrid) inNextRow(cell, direction int) int {
	from, nearest := g.cells[cell].corner, cell
	distance := func(i int) float32 { return max(g.cells[i].corner.X-from.X, from.X-g.cells[i].corner.X) }
	for i := cell; i >= 0 && i < len(g.cells); i += direction {
		switch y := g.cells[i].corner.Y; {
		case y == from.Y:
		case nearest == cell || y == g.cells[nearest].corner.Y && distance(i) < distance(nearest):
			nearest = i
		default:
			return nearest
		}
	}
	return nearest
}
