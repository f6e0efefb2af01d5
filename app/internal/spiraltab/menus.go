package spiraltab

import (
	"slices"

	"fyne.io/fyne/v2"

	"truce/app/internal/shell"
	"truce/sim/edit"
)

const guide = `The cells are numbered along a spiral. The players move in turn, and each puts a piece on the lowest-numbered empty cell that is not attacked by a player who threatens it.

On the left, choose the players, their pieces and who threatens whom. Every change takes effect at once.

On the board, scroll to zoom, drag to pan, and point at a cell to ask about it. Far out, a pixel is the average of its cells. Close in, the newest piece has a ring, and the cells that it attacks have brackets.

Under the board, Sectors measures who holds which angles, and Atlas plays hundreds of scenarios like this one side by side. Export Sequence, in the File menu, writes the numbers behind the picture as the OEIS takes them.`

func (t *Tab) menus() shell.Menus {
	const control = fyne.KeyModifierShortcutDefault
	board := t.board
	return shell.Menus{
		File: slices.Concat([]shell.Command{
			{Label: "Presets…", Key: fyne.KeyP, Run: t.sidebar.askPreset},
			{Label: "Random Scenario", Key: fyne.KeyN, Run: t.loadRandom},
		}, t.editor.FileCommands(), []shell.Command{
			{Label: "Save Run…", Key: fyne.KeyR, Modifier: control, Run: t.askSaveRun},
			{Label: "Export Picture or Animation…", Key: fyne.KeyE, Modifier: control, Run: t.askExport},
			{Label: "Export Sectors…", Run: t.sectors.askExport},
			{Label: "Export Sequence…", Key: fyne.KeyB, Modifier: control, Run: t.askSequence},
		}),
		Edit: slices.Concat(t.editor.UndoCommands(), t.editor.ClipboardCommands(), []shell.Command{
			{Label: "Name and Description…", Run: t.askDetails},
			{Label: "Add Player", Key: fyne.KeyA, Run: t.sidebar.players.add},
			{Label: "Edit Threats by Keyboard", Key: fyne.KeyX, Run: func() { t.sidebar.threats.focusMatrix(t.page) }},
			t.editor.SafeColorsCommand(t.useSafeColors),
			{},
		}, t.sidebar.boards.Commands("Board: "), []shell.Command{{}}, t.patternCommands()),
		View: board.camera.Commands(append([]shell.Command{
			{Label: "Follow Growth", Key: fyne.KeyT, Run: board.toggleFollowing, Checked: board.camera.Following},
			{Label: "Explain Moves", Key: fyne.KeyW, Run: t.explainer.toggle, Checked: func() bool { return t.explainer.enabled }},
			{Label: "Show Cell 0", Key: fyne.KeyM, Run: func() { board.closeUp(0) }},
			{Label: "Show Last Move", Key: fyne.KeyL, Run: board.showLastMove},
			{},
		}, t.views.Commands("")...)...),
		Run:        t.playback.Commands(),
		GuideTitle: "The spiral game", Guide: guide,
	}
}

func (t *Tab) patternCommands() []shell.Command {
	var commands []shell.Command
	for _, pattern := range edit.Patterns() {
		commands = append(commands, shell.Command{Label: "Threats: " + pattern.Name, Run: func() { t.change("", pattern.Apply) }})
	}
	return commands
}
