//go:build linux && cgo

package e2e

import (
	"image"
	"image/color"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"truce/app/internal/document"
	"truce/armies"
	"truce/armies/edit"
)

// Places in the Armies tab.
var (
	armiesTab    = image.Pt(189, 40)
	freeButton   = image.Pt(517, 40)
	searchButton = image.Pt(1140, 260)
	svgChoice    = image.Pt(602, 273)
	firstBar     = image.Rect(121, 246, 340, 253)
	barPitch     = 29
	figuresArea  = image.Rect(0, 145, 380, 380)
	squareArea   = image.Rect(428, 76, 981, 629)
)

func inSquare(x, y float64) image.Point {
	return image.Pt(squareArea.Min.X+int(x*float64(squareArea.Dx())), squareArea.Max.Y-int(y*float64(squareArea.Dy())))
}

func (w *window) awaitLayout(what string, check func(armies.Layout, armies.Report) bool) armies.Layout {
	w.t.Helper()
	return awaitStored(w, document.Armies, armies.ParseBookmark, what, func(l armies.Layout) bool {
		report, _ := l.Measure(w.t.Context())
		return check(l, report)
	})
}

// barLength returns the pixels from the start of an army's bar to the last that has its color.
func barLength(screen image.Image, row int, c color.RGBA) (length float64) {
	for x := range firstBar.Dx() {
		if color.RGBAModel.Convert(screen.At(firstBar.Min.X+x, firstBar.Min.Y+3+row*barPitch)) == c {
			length = float64(x + 1)
		}
	}
	return length
}

func TestTheAreasShownInADragAreThoseSaved(t *testing.T) {
	w := newScreen(t)
	w.start("five-pinwheel")
	pinwheel, _ := armies.Preset("five-pinwheel")
	pixelsPerArea := barLength(w.steadyScreenshot(), 0, pinwheel.Armies[0].Color) / (7.0 / 225)

	w.hold(inSquare(0.6, 8.0/15), inSquare(0.655, 0.555))
	during := w.steadyScreenshot()
	w.xdotool("mouseup", "1")
	w.press("ctrl+s")
	w.enter("dragged")
	saved := w.awaitFile("dragged.toml").Content.(document.Layout).Layout
	report, _ := saved.Measure(t.Context())
	if !report.Peaceful || report.Score.Float() > 0.02 || report.Armies[3].Area.Float() < 0.037 {
		t.Fatalf("the neighbors did not give way: %v", report)
	}
	for i, s := range report.Armies {
		if got, want := barLength(during, i, saved.Armies[i].Color), s.Area.Float()*pixelsPerArea; math.Abs(got-want) > 2 {
			t.Errorf("%s's bar is %v pixels long, want %v", saved.Armies[i].Name, got, want)
		}
	}

	w.press("ctrl+z")
	w.awaitLayout("one undo to take back the drag", func(l armies.Layout, _ armies.Report) bool { return edit.SameCamps(l, pinwheel) })
	w.press("ctrl+o")
	w.enter("dragged.toml")
	w.discard() // the undo
	w.awaitLayout("the saved layout", func(l armies.Layout, _ armies.Report) bool { return edit.SameCamps(l, saved) })
	w.click(inSquare(0.5, 0.5))
	w.await("the file's figures to be those shown in the drag", func() bool { return same(during, w.screenshot(), figuresArea) })
	w.press("ctrl+q")
	w.expectCleanExit()
}

func TestEditSearchAndExport(t *testing.T) {
	w := newScreen(t)
	w.start("bully")
	w.click(armiesTab)
	w.press("n")
	w.click(freeButton)
	w.click(inSquare(0.3, 0.4))
	w.press("ctrl+g")
	w.xdotool("type", "1/3")
	w.press("Tab", "ctrl+a")
	w.enter("0.6")
	w.press("Right", "shift+Up")
	w.awaitLayout("a typed vertex, nudged into war", func(l armies.Layout, r armies.Report) bool {
		return l.Armies[0].Camps[0][2].String() == "(1003/3000, 0.61)" && !r.Peaceful
	})
	w.point(inSquare(0.25, 0.3))
	w.xdotool("click", "--repeat", "2", "--delay", "60", "1")
	w.press("a")
	edited := w.awaitLayout("a new vertex and a new army", func(l armies.Layout, _ armies.Report) bool {
		return len(l.Armies[0].Camps[0]) == 5 && len(l.Armies) == 3
	})

	w.click(searchButton)
	w.awaitLayout("the record", func(_ armies.Layout, r armies.Report) bool { return r.Score.Float() > 0.0718949 })
	w.click(searchButton)
	w.awaitRest()
	found := w.awaitLayout("the best to be kept", func(_ armies.Layout, r armies.Report) bool { return r.Score.Float() > 0.0718949 })
	w.press("ctrl+e", "Return")
	w.enter("record")
	w.awaitFile("record.png")
	w.press("ctrl+e")
	w.click(svgChoice)
	w.click(image.Pt(670, 447))
	w.enter("record")
	w.await("the SVG", func() bool {
		svg, _ := os.ReadFile(filepath.Join(w.folder, "record.svg"))
		return strings.Contains(string(svg), "Score 0.0718949")
	})
	w.press("ctrl+z")
	w.awaitLayout("one undo to take back the search", func(l armies.Layout, _ armies.Report) bool { return edit.SameCamps(l, edited) })

	// A file opens in its own world, whichever is in front.
	w.press("ctrl+1", "ctrl+o")
	w.enter("record.png")
	w.awaitSettings(`world = "armies"`)
	w.discard()
	w.awaitLayout("the picture's layout", func(l armies.Layout, _ armies.Report) bool { return edit.SameCamps(l, found) })
	before := w.steadyScreenshot()
	w.press("ctrl+q")
	w.expectCleanExit()
	w.start()
	w.await("the same tab and figures", func() bool { return same(before, w.screenshot(), figuresArea) })
	w.press("ctrl+q")
	w.expectCleanExit()
}
