package viewer

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"truce/app/internal/controls"
	"truce/app/internal/runner"
	"truce/app/internal/shell"
	"truce/internal/count"
)

// Action is a step that has a button and a command.
type Action struct {
	Label string
	Run   func()
}

// PlaybackBar is the row of controls above a picture, and the Run menu. Its exported fields are set
// before Build. An action without a Run is left out.
type PlaybackBar struct {
	Speeds   []float64 // the stops of the slider, in units per second
	Stop     int       // the one that it is at
	SetSpeed func(float64)
	Toggle   func()

	Rewind, Back, Step, Stride Action

	Unit, Example string // of the field that goes to a moment
	Limit         int64
	GoTo          func(int64)

	page   *shell.Page
	play   *controls.Button
	slider *widget.Slider
	goTo   *controls.Entry
	moving bool
}

// Speed returns the speed that the slider is at.
func (t *PlaybackBar) Speed() float64 { return t.Speeds[t.Stop] }

type binding struct {
	Action
	key  fyne.KeyName
	icon fyne.Resource
}

func (t *PlaybackBar) bindings() []binding {
	return slices.DeleteFunc([]binding{
		{t.Rewind, fyne.KeyHome, theme.MediaReplayIcon()},
		{t.Back, fyne.KeyBackspace, theme.MediaSkipPreviousIcon()},
		{Action{"Run or Pause", t.Toggle}, fyne.KeyReturn, theme.MediaPlayIcon()},
		{t.Step, fyne.KeySpace, theme.MediaSkipNextIcon()},
		{t.Stride, fyne.KeyR, theme.MediaFastForwardIcon()},
	}, func(b binding) bool { return b.Run == nil })
}

// Build returns the row, with some tools at its end.
func (t *PlaybackBar) Build(page *shell.Page, tools ...fyne.CanvasObject) fyne.CanvasObject {
	t.page, t.slider = page, widget.NewSlider(0, float64(len(t.Speeds)-1))
	left := container.NewHBox()
	for _, b := range t.bindings() {
		button := page.Button("", b.icon, fmt.Sprintf("%s%s (%s)", b.Label[:1], strings.ToLower(b.Label[1:]), shell.KeyName(b.key)), b.Run)
		if b.key == fyne.KeyReturn {
			t.play = button
			t.play.SetSelected(true)
			left.Add(controls.Sized(44, 0, button))
		} else {
			left.Add(button)
		}
	}
	speed := widget.NewLabel(t.speedText())
	t.slider.Value, t.slider.OnChangeEnded = float64(t.Stop), page.FreeKeys
	t.slider.OnChanged = func(stop float64) {
		t.Stop = int(stop)
		speed.SetText(t.speedText())
		t.SetSpeed(t.Speed())
	}
	right := container.NewHBox(controls.Sized(64, 0, speed))
	if t.GoTo != nil {
		t.goTo = controls.NewEntry()
		t.goTo.PlaceHolder, t.goTo.OnSubmitted = fmt.Sprintf("Go to %s: %s", strings.ToLower(t.Unit), t.Example), t.submit
		right.Add(controls.Sized(122, 0, t.goTo))
	}
	right.Objects = append(right.Objects, tools...)
	return container.NewPadded(container.NewBorder(nil, nil, left, right, t.slider))
}

// Menu returns the Run menu.
func (t *PlaybackBar) Menu() shell.Menu {
	menu := shell.Menu{Title: "Run"}
	for _, b := range t.bindings() {
		menu.Commands = append(menu.Commands, shell.Command{Label: b.Label, Key: b.key, Run: b.Run})
	}
	if t.GoTo != nil {
		menu.Commands = append(menu.Commands, shell.Command{Label: "Go to " + t.Unit + "…", Key: fyne.KeyG, Modifier: fyne.KeyModifierShortcutDefault, Run: func() {
			t.page.Window.Canvas().Focus(t.goTo)
			t.goTo.SelectAll()
		}})
	}
	menu.Commands = append(menu.Commands, shell.Command{},
		shell.Command{Label: "Faster", Key: "+", Also: "=", Run: func() { t.slider.SetValue(t.slider.Value + 1) }},
		shell.Command{Label: "Slower", Key: "-", Also: "_", Run: func() { t.slider.SetValue(t.slider.Value - 1) }})
	return menu
}

func (t *PlaybackBar) speedText() string {
	if t.Speed() == runner.Unlimited {
		return "Flat out"
	}
	return count.Short(t.Speed()) + " / s"
}

// ShowMoving makes the button say what it will do.
func (t *PlaybackBar) ShowMoving(moving bool) {
	if moving == t.moving {
		return
	}
	if t.moving = moving; moving {
		t.play.SetIcon(theme.MediaPauseIcon())
	} else {
		t.play.SetIcon(theme.MediaPlayIcon())
	}
}

func (t *PlaybackBar) submit(typed string) {
	goal, err := count.Parse(typed, t.Limit)
	if err != nil {
		t.page.Status.SetNotice(err.Error())
		return
	}
	t.page.Status.SetNotice("")
	t.goTo.SetText("")
	t.page.Window.Canvas().Unfocus()
	t.GoTo(goal)
}
