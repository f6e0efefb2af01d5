package armiestab

import (
	"slices"

	"fyne.io/fyne/v2"

	"truce/app/internal/shell"
	"truce/armies/edit"
)

const guide = `Armies of queens camp on a square. Every point of a camp attacks along its row, its column and both diagonals. The score is the smallest area that any army holds in safety. How large can it be?

Drag a vertex, an edge or a camp, and watch the areas on the left. While you keep the peace, the neighbors give way. In free mode, whatever is attacked is hatched.

Grow fills the unused ground, Polish finds the best layout near yours, and Search looks far and wide. For two armies the best known is 7/48, and nobody has proved that it cannot be beaten.

For the puzzle on a chessboard, see A250000 in the OEIS.`

func (t *tab) menus() shell.Menus {
	const control = fyne.KeyModifierShortcutDefault
	square, bar := t.square, t.toolbar
	next := func(part edit.Part) func() { return func() { t.selectPart(t.selected.Next(t.layout(), part)) } }
	return shell.Menus{
		File: slices.Concat([]shell.Command{
			{Label: "Gallery…", Key: fyne.KeyP, Run: t.showGallery},
			{Label: "New Layout", Key: fyne.KeyN, Run: t.newLayout},
		}, t.editor.FileCommands(), []shell.Command{
			{Label: "Export PNG or SVG…", Key: fyne.KeyE, Modifier: control, Run: t.askExport},
		}),
		Edit: slices.Concat(t.editor.UndoCommands(), t.editor.ClipboardCommands(), []shell.Command{
			{Label: "Name and Credit…", Run: t.askDetails},
			{Label: "Add Army", Key: fyne.KeyA, Run: t.addArmy},
			{Label: "Add Camp", Key: fyne.KeyD, Run: t.addCamp},
			{Label: "Add Vertex", Key: fyne.KeyInsert, Also: "i", Run: t.addVertex},
			{Label: "Delete", Key: fyne.KeyDelete, AlsoKey: fyne.KeyBackspace, Run: t.removeSelected},
			t.editor.SafeColorsCommand(t.useSafeColors),
			{},
			{Label: "Keep the Peace", Key: fyne.KeyK, Run: func() { bar.setKeepPeace(!bar.keepPeace) }, Checked: func() bool { return bar.keepPeace }},
			{Label: "Snap", Key: fyne.KeyS, Run: bar.toggleSnap, Checked: func() bool { return bar.snap }},
		}),
		Select: []shell.Command{
			{Label: "Next Camp", Key: fyne.KeyC, Run: next(edit.Camp)},
			{Label: "Next Vertex", Key: fyne.KeyV, Run: next(edit.Vertex)},
			{Label: "Nothing", Key: fyne.KeyEscape, Run: t.escape},
			{},
			{Label: "Type Coordinates", Key: fyne.KeyG, Modifier: control, Run: t.inspector.focus},
			{Label: "Nudge Left", Key: fyne.KeyLeft, Run: func() { t.arrow(-1, 0) }},
			{Label: "Nudge Right", Key: fyne.KeyRight, Run: func() { t.arrow(1, 0) }},
			{Label: "Nudge Up", Key: fyne.KeyUp, Run: func() { t.arrow(0, 1) }},
			{Label: "Nudge Down", Key: fyne.KeyDown, Run: func() { t.arrow(0, -1) }},
		},
		View: []shell.Command{
			{Label: "Zoom In", Key: "]", Run: func() { square.Zoom(2) }},
			{Label: "Zoom Out", Key: "[", Run: func() { square.Zoom(-2) }},
			{Label: "Fit", Key: fyne.KeyF, Run: square.Fit},
			{Label: "Lines of Attack: None, Selected, All", Key: fyne.KeyL, Run: bar.cycleLines},
		},
		Run: []shell.Command{
			{Label: "Grow", Key: fyne.KeyG, Run: t.optimizer.grow},
			{Label: "Polish", Key: fyne.KeyO, Run: t.optimizer.polish},
			{Label: "Search or Stop", Key: fyne.KeyReturn, Run: t.optimizer.toggleSearch},
		},
		GuideTitle: "Peaceful armies", Guide: guide,
	}
}
