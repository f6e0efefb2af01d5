package armiestab

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"truce/app/internal/launch"
	"truce/app/internal/shelltest"
	"truce/armies"
	"truce/armies/diagram"
	"truce/armies/edit"
	"truce/armies/exact"
	"truce/widgets"
)

// window is the Armies tab under test. Its gestures take the square's coordinates.
type window struct {
	*shelltest.Window
	t       *testing.T
	tab     *tab
	pointer fyne.Position
}

func open(t *testing.T, preset string) *window {
	w := &window{t: t}
	w.Window, w.tab = shelltest.OpenTab[*tab](t, t.TempDir(), launch.Options{}, Info)
	w.tab.loadLayout(w.preset(preset))
	w.Paint()
	return w
}

func (w *window) preset(name string) armies.Layout {
	l, err := armies.Preset(name)
	if err != nil {
		w.t.Fatal(err)
	}
	return l
}

func (w *window) viewport() *widgets.Viewport {
	return test.WidgetRenderer(w.tab.square).Objects()[0].(*widgets.Viewport)
}

func (w *window) position(x, y float64) fyne.Position {
	p := diagram.Fit(w.viewport().Pixels(), 1).Pixel(exact.Point{X: exact.Round(x, 1e6), Y: exact.Round(y, 1e6)})
	return fyne.NewPos(float32(p.X), float32(p.Y))
}

func (w *window) mouseEvent() *desktop.MouseEvent {
	return &desktop.MouseEvent{PointEvent: fyne.PointEvent{Position: w.pointer}, Button: desktop.MouseButtonPrimary}
}

func (w *window) hold(x, y float64) {
	w.pointer = w.position(x, y)
	w.viewport().MouseDown(w.mouseEvent())
}

func (w *window) moveTo(x, y float64) {
	from := w.pointer
	w.pointer = w.position(x, y)
	w.viewport().Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: w.pointer}, Dragged: fyne.NewDelta(w.pointer.X-from.X, w.pointer.Y-from.Y)})
}

func (w *window) release() { w.viewport().MouseUp(w.mouseEvent()) }

func (w *window) click(x, y float64) {
	w.hold(x, y)
	w.release()
}

// measured waits until the figures are those of the layout on the screen.
func (w *window) measured() *measurement {
	w.t.Helper()
	w.Await("the measurement", func() bool { return w.tab.measurer.current == nil })
	return w.tab.sidebar.armies.measurement
}

func (w *window) wantLayout(want armies.Layout) {
	w.t.Helper()
	if got := w.tab.layout(); !edit.SameCamps(got, want) {
		w.t.Errorf("the layout is\n%s\nwant\n%s", got.TOML(), want.TOML())
	}
}

func TestADragUpdatesTheAreasAndIsOneUndoStep(t *testing.T) {
	w := open(t, "five-pinwheel")
	w.hold(0.6, 8.0/15)
	w.moveTo(0.62, 0.54)
	w.moveTo(0.65, 0.55)
	if m := w.measured(); !m.Peaceful || m.Score.Float() > 0.025 || m.Armies[3].Area.Float() < 0.035 {
		t.Errorf("during the drag: %v", m.Report)
	}
	w.release()
	w.Choose("Undo")
	w.wantLayout(w.preset("five-pinwheel"))
}

func TestEscapeAbandonsADrag(t *testing.T) {
	w := open(t, "five-pinwheel")
	w.hold(0.6, 8.0/15)
	w.moveTo(0.65, 0.55)
	w.Press(fyne.KeyEscape)
	w.release()
	w.wantLayout(w.preset("five-pinwheel"))
}

func TestAFreeDragStartsAWar(t *testing.T) {
	w := open(t, "five-pinwheel")
	w.Tap("Free", 0)
	w.hold(0.6, 8.0/15)
	w.moveTo(0.65, 0.55)
	w.release()
	if m := w.measured(); m.Peaceful || !strings.Contains(w.tab.sidebar.conflicts.Text, "Blue and Gold attack each other along columns") {
		t.Errorf("peaceful is %v, and the sidebar says %q", m.Peaceful, w.tab.sidebar.conflicts.Text)
	}
}

func TestTypedCoordinatesMoveAVertex(t *testing.T) {
	w := open(t, "five-pinwheel")
	w.click(0.6, 8.0/15)
	w.Choose("Type Coordinates")
	w.Enter("5/8")
	if got := w.tab.selected.Points(w.tab.layout())[0].String(); got != "(5/8, 8/15)" {
		t.Errorf("the vertex is at %s", got)
	}
}

func TestAddingAndRemovingAnArmy(t *testing.T) {
	w := open(t, "two-ainley")
	w.Tap("Add army", 0)
	if l := w.tab.layout(); len(l.Armies) != 3 || len(l.Armies[2].Camps) != 1 {
		t.Fatalf("the layout is\n%s", l.TOML())
	}
	w.Tap("Remove this army", 0)
	if got := strings.Join(w.tab.layout().Names(), " "); got != "Green Blue" {
		t.Errorf("the armies are %s", got)
	}
}

func TestPolishWidensThePinwheel(t *testing.T) {
	w := open(t, "five-pinwheel")
	w.Tap("Polish", 0)
	scores := map[string]bool{}
	w.Await("the end of the animation", func() bool {
		if m := w.tab.sidebar.armies.measurement; m != nil && w.tab.square.Playing() {
			scores[m.Score.String()] = true
		}
		return w.tab.optimizer.job == nil && !w.tab.square.Playing()
	})
	if len(scores) < 3 {
		t.Errorf("the steps that were shown scored %v", scores)
	}
	if got := exact.FormatDecimal(w.measured().Score); got != "0.0311807" {
		t.Errorf("the score is %s", got)
	}
}

func TestASearchIsOneUndoStep(t *testing.T) {
	w := open(t, "three-symmetric")
	w.Tap("Search", 0)
	w.Await("a find", func() bool { return !edit.SameCamps(w.tab.layout(), w.preset("three-symmetric")) })
	w.Press(fyne.KeyReturn)
	w.Choose("Undo")
	w.wantLayout(w.preset("three-symmetric"))
}
