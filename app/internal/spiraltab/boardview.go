package spiraltab

import (
	"image"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"truce/app/internal/shell"
	"truce/app/internal/widgets"
	"truce/internal/describe"
	"truce/internal/gpu"
	"truce/internal/picture"
	"truce/internal/spiral"
)

// boardView is the camera on the board, and the card that tells of the cell under the pointer.
type boardView struct {
	tab      *Tab
	content  *fyne.Container
	viewport *shell.Easel
	card     *widgets.Card

	// These are used only inside the viewport's paint calls.
	screen   picture.Screen
	glScreen picture.GLScreen

	view      picture.View
	following bool
	wanted    *spiral.Region // a view to take as soon as the viewport has a size

	pointer  image.Point
	pointing bool
}

func newBoardView(t *Tab) *boardView {
	b := &boardView{tab: t, viewport: t.shell.NewEasel(picture.Drawing), card: widgets.NewCard(), view: picture.View{Scale: 1}}
	b.viewport.OnResized, b.viewport.OnBackendChanged = b.repaint, t.showFigures
	b.viewport.OnPanned = func(right, down float64) { b.steer(b.view.Pan(right, down)) }
	b.viewport.OnZoomed = func(notches int, at image.Point) { b.steer(b.view.Zoom(notches, at, b.viewport.Pixels())) }
	b.viewport.OnPointed = b.point
	b.content = container.NewStack(b.viewport.Viewport, b.card)
	return b
}

func (b *boardView) ready() bool { return b.tab.frame.Board != nil && b.viewport.Pixels().Y > 0 }

func (b *boardView) scene() picture.Scene {
	return picture.Scene{Board: b.tab.frame.Board, Scenario: b.tab.frame.Scenario}
}

func (b *boardView) repaint() {
	if !b.ready() || !b.tab.shell.InFront() {
		return
	}
	if b.wanted != nil {
		b.view, b.wanted = picture.Fit(*b.wanted, b.viewport.Pixels()), nil
	} else if b.following {
		b.view = b.whole()
	}
	scene, view, marks := b.scene(), b.view, picture.Marks{Density: b.viewport.Density()}
	if b.pointing {
		marks.Pointer = new(view.CellAt(b.pointer, b.viewport.Pixels()))
	}
	b.viewport.Paint(func(dst *image.RGBA) { b.screen.Paint(dst, scene, view, marks) },
		func(device *gpu.Device, size image.Point) (*gpu.Frame, error) {
			return b.glScreen.Paint(device, size, scene, view, marks)
		})
}

// whole returns the view of the whole board, with room for the first moves and their attacks.
func (b *boardView) whole() picture.View {
	return picture.Fit(spiral.Within(max(b.tab.frame.Board.Radius()+1, 6)), b.viewport.Pixels())
}

// region returns what is in view.
func (b *boardView) region() *spiral.Region {
	if b.wanted != nil || b.viewport.Pixels().Y == 0 {
		return b.wanted
	}
	return new(b.view.Region(b.viewport.Pixels()))
}

// showRegion shows a region, or follows the whole board if it is nil.
func (b *boardView) showRegion(r *spiral.Region) {
	b.wanted = r
	b.setFollowing(r == nil)
}

// steer moves the camera by hand, which ends following.
func (b *boardView) steer(v picture.View) {
	b.view = v
	b.setFollowing(false)
}

func (b *boardView) setFollowing(on bool) {
	b.following = on
	b.tab.transport.follow.SetLit(on)
	b.tab.shell.RefreshChecks()
	b.repaint()
	b.describePointer()
	b.tab.remember()
}

func (b *boardView) toggleFollowing() { b.setFollowing(!b.following) }

func (b *boardView) fit() {
	if b.ready() && !b.following {
		b.steer(b.whole())
	}
}

func (b *boardView) zoomMiddle(rungs int) {
	size := b.viewport.Pixels()
	b.steer(b.view.Zoom(rungs, size.Div(2), size))
}

// nudge drags the board a tenth of the view's height.
func (b *boardView) nudge(right, down int) {
	step := b.viewport.Pixels().Y / 10
	b.steer(b.view.Pan(float64(right*step), float64(down*step)))
}

// closeUp centers a cell, close enough to read its number.
func (b *boardView) closeUp(cell int64) {
	const pointsPerCell = 64
	at := spiral.At(cell)
	b.steer(picture.View{X: float64(at.X), Y: float64(at.Y), Scale: math.Round(pointsPerCell * b.viewport.Density())})
}

func (b *boardView) showLastMove() {
	if b.ready() {
		_, cell, _ := b.tab.frame.Board.LastMove()
		b.closeUp(cell)
	}
}

func (b *boardView) point(at image.Point, inside bool) {
	size := b.viewport.Pixels()
	changed := inside != b.pointing || b.view.CellAt(at, size) != b.view.CellAt(b.pointer, size)
	b.pointer, b.pointing = at, inside
	if changed {
		b.repaint()
		b.describePointer()
	}
}

func (b *boardView) describePointer() {
	if !b.pointing || !b.ready() {
		b.card.Clear()
		return
	}
	size, scene := b.viewport.Pixels(), b.scene()
	heading, lines := describe.Cell(scene.Board, scene.Scenario, b.view.CellAt(b.pointer, size))
	b.card.Set(heading, lines, fyne.NewPos(float32(float64(b.pointer.X)/b.viewport.Density()), float32(float64(b.pointer.Y)/b.viewport.Density())))
}
