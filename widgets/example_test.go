package widgets_test

import (
	"fmt"
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"truce/sim"
	"truce/widgets"
)

// The program owns the threats. The widget shows them and reports what the user asks for.
func ExampleThreatMatrix() {
	app := test.NewApp() // a program with a display calls app.New

	threats := &widgets.Threats{
		Players: []widgets.PlayerBadge{
			{Name: "Black", Initial: "B", Color: color.RGBA{A: 0xff}},
			{Name: "Red", Initial: "R", Color: color.RGBA{R: 0xff, A: 0xff}},
		},
		Victims: make([]sim.PlayerSet, 2),
	}
	matrix := widgets.NewThreatMatrix(threats)
	threats.OnChanged = func(attacker, victim int, on bool) {
		fmt.Println(threats.Players[attacker].Name, "threatens", threats.Players[victim].Name+":", on)
		threats.Victims[attacker] ^= 1 << victim
		matrix.Refresh()
	}

	window := app.NewWindow("Threats")
	window.SetContent(matrix)
	window.Resize(fyne.NewSquareSize(100))

	// In place of window.ShowAndRun, click twice in Black's row and Red's column.
	test.TapCanvas(window.Canvas(), fyne.NewPos(80, 50))
	test.TapCanvas(window.Canvas(), fyne.NewPos(80, 50))
	// Output:
	// Black threatens Red: true
	// Black threatens Red: false
}
