package spiraltab

import (
	"slices"

	"fyne.io/fyne/v2"

	"truce/app/internal/edit"
	"truce/app/internal/shell"
)

const guide = `The cells are numbered along a spiral. The players move in turn, and each puts a piece on the lowest-numbered empty cell that is not attacked by a player who threatens it.

On the left, choose the players, their pieces and who threatens whom. Every change takes effect at once.

On the board, scroll to zoom, drag to pan, and point at a cell to ask about it. Far out, a pixel is the average of its cells. Close in, the newest piece has a ring, and the cells that it attacks have brackets.

For the sequences behind it, see A392177 in the OEIS.`

func (t *Tab) menus() []shell.Menu {
	const control = fyne.KeyModifierShortcutDefault
	board := t.board
	return []shell.Menu{
		{Title: "File", Commands: slices.Concat([]shell.Command{
			{Label: "Presets…", Key: fyne.KeyP, Run: t.sidebar.offerPresets},
			{Label: "Random Scenario", Key: fyne.KeyN, Run: t.loadRandom},
		}, t.desk.FileCommands(), []shell.Command{
			{Label: "Export PNG…", Key: fyne.KeyE, Modifier: control, Run: t.askExport},
		})},
		{Title: "Edit", Commands: slices.Concat(t.desk.UndoCommands(), []shell.Command{
			{Label: "Name and Description…", Run: t.askDetails},
			{Label: "Add Player", Key: fyne.KeyA, Run: t.sidebar.players.add},
			{},
		}, t.patternCommands())},
		{Title: "View", Commands: []shell.Command{
			{Label: "Zoom In", Key: "]", Run: func() { board.zoomMiddle(1) }},
			{Label: "Zoom Out", Key: "[", Run: func() { board.zoomMiddle(-1) }},
			{Label: "Fit", Key: fyne.KeyF, Run: board.fit},
			{Label: "Follow Growth", Key: fyne.KeyT, Run: board.toggleFollowing, Checked: func() bool { return board.following }},
			{Label: "Show Cell 0", Key: fyne.KeyM, Run: func() { board.closeUp(0) }},
			{Label: "Show Last Move", Key: fyne.KeyL, Run: board.showLastMove},
			{},
			{Label: "Pan Left", Key: fyne.KeyLeft, Run: func() { board.nudge(1, 0) }},
			{Label: "Pan Right", Key: fyne.KeyRight, Run: func() { board.nudge(-1, 0) }},
			{Label: "Pan Up", Key: fyne.KeyUp, Run: func() { board.nudge(0, 1) }},
			{Label: "Pan Down", Key: fyne.KeyDown, Run: func() { board.nudge(0, -1) }},
		}},
		{Title: "Run", Commands: []shell.Command{
			{Label: "Run or Pause", Key: fyne.KeyReturn, Run: t.toggleRunning},
			{Label: "Step One Move", Key: fyne.KeySpace, Run: t.stepMove},
			{Label: "Step One Round", Key: fyne.KeyR, Run: t.stepRound},
			{Label: "Step Back", Key: fyne.KeyBackspace, Run: t.stepBack},
			{Label: "Back to the Start", Key: fyne.KeyHome, Run: t.rewind},
			{Label: "Go to Move…", Key: fyne.KeyG, Modifier: control, Run: t.transport.focusGoTo},
			{},
			{Label: "Faster", Key: "+", Also: "=", Run: func() { t.transport.changeSpeed(1) }},
			{Label: "Slower", Key: "-", Also: "_", Run: func() { t.transport.changeSpeed(-1) }},
		}},
		{Title: "Help", Commands: []shell.Command{
			{Label: "What Am I Looking At?", Key: fyne.KeyF1, Run: func() { t.shell.Tell("The spiral game", guide) }},
		}},
	}
}

func (t *Tab) patternCommands() []shell.Command {
	var commands []shell.Command
	for _, pattern := range edit.Patterns {
		commands = append(commands, shell.Command{Label: "Threats: " + pattern.Name, Run: func() { t.change("", pattern.Apply) }})
	}
	return commands
}
