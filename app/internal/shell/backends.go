package shell

import (
	"bytes"
	"context"
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/widget"

	"truce/app/internal/controls"
	"truce/app/internal/doctor"
	"truce/gpu"
	"truce/internal/memory"
	"truce/internal/text"
)

// startBackends makes the switch. demanded is the command line's choice, or "".
func (sh *Shell) startBackends(demanded gpu.Backend) {
	choice := sh.settings.backend
	if demanded != "" {
		choice = demanded
	}
	sh.demanded, sh.context.opened = demanded, make(chan struct{})
	sh.Backends = gpu.NewSwitch(choice, func() (*gpu.Device, error) {
		select {
		case <-sh.context.opened:
			return sh.context.device, sh.context.err
		case <-sh.ctx.Done():
			return nil, gpu.ErrClosed
		}
	}, func(fault error) { sh.Post(func() { sh.backendChanged(fault) }) })
}

func (sh *Shell) openContext() {
	if sh.context.window == nil || !sh.context.allowed {
		return
	}
	if sh.context.open(sh.hold); sh.context.err == nil {
		return
	}
	if sh.demanded == gpu.GL {
		sh.failure = fmt.Errorf("--backend gl: %w", sh.context.err)
		sh.Window.Close()
		return
	}
	if sh.Backends.Choice() != gpu.CPU {
		sh.Status.SetNotice("Using the CPU: " + sh.context.err.Error())
	}
	sh.backendChanged(nil)
}

func (sh *Shell) backendChanged(fault error) {
	halt := fault != nil && sh.demanded == gpu.GL
	if halt {
		sh.Tell("OpenGL has failed", controls.Sentence(fault)+".\n\nNothing is lost. What was running is paused, and can go on with the CPU.")
	} else if fault != nil {
		sh.Status.SetNotice("The CPU has taken over from OpenGL: " + fault.Error())
	}
	for _, page := range sh.pages {
		if page.OnBackendChanged != nil {
			page.OnBackendChanged(halt)
		}
	}
}

// NameBackends says for the status bar what runs a world, or "" if it is at rest, and what draws it.
func (sh *Shell) NameBackends(runs, draws gpu.Backend) string {
	switch {
	case sh.context.err != nil:
		return "CPU (no OpenGL 4.3)"
	case runs == "" || runs == draws:
		return draws.Label()
	}
	return fmt.Sprintf("%s, drawn by %s", runs.Label(), draws.Label())
}

func (sh *Shell) backendMenu() Menu {
	menu := Menu{Title: "Backend"}
	for _, choice := range []gpu.Backend{gpu.Auto, gpu.CPU, gpu.GL} {
		menu.Commands = append(menu.Commands, Command{
			Label: choice.Label(), Run: func() { sh.chooseBackend(choice) },
			Checked: func() bool { return sh.Backends.Choice() == choice },
		})
	}
	menu.Commands = append(menu.Commands, Command{}, Command{Label: "Memory…", Run: sh.askMemory}, Command{Label: "Test and Measure…", Run: sh.showDoctor})
	return menu
}

func (sh *Shell) chooseBackend(choice gpu.Backend) {
	if choice == gpu.GL && sh.context.err != nil {
		sh.Tell("OpenGL cannot be used", controls.Sentence(sh.context.err)+".\n\nEverything works on the CPU.")
		return
	}
	sh.Backends.Choose(choice)
	sh.settings.backend, sh.demanded = choice, ""
	sh.memento.SaveSoon()
	sh.RefreshChecks()
	sh.backendChanged(nil)
}

func (sh *Shell) setMemory(chosen memory.Budget) {
	sh.Memory = chosen.OrDefault()
	sh.Memory.TuneCollector()
}

func (sh *Shell) askMemory() {
	amount := controls.NewEntry()
	amount.Text, amount.PlaceHolder = sh.Memory.String(), "Half the machine's: "+memory.Default().String()
	item := widget.NewFormItem("At most", amount)
	item.HintText = "Beyond it, a board's detail goes to the disk. Empty is half the machine's."
	sh.AskTexts("Memory for boards", func() (err error) {
		var chosen memory.Budget
		if text.Tidy(amount.Text) != "" {
			if chosen, err = memory.Parse(amount.Text); err != nil {
				return err
			}
		}
		sh.settings.memory = chosen
		sh.setMemory(chosen)
		sh.memento.SaveSoon()
		sh.backendChanged(nil)
		return nil
	}, item)
}

func (sh *Shell) showDoctor() {
	var report bytes.Buffer
	sh.WithProgress("Measuring", func(ctx context.Context, progress func(float64)) error {
		return doctor.Report(ctx, &report, sh.Backends, false, progress)
	}, func(err error) {
		if err != nil {
			sh.Tell("Nothing was measured", controls.Sentence(err))
			return
		}
		text := &widget.Label{Text: report.String(), TextStyle: fyne.TextStyle{Monospace: true}}
		box := dialog.NewCustomWithoutButtons("This machine", controls.Sized(min(text.MinSize().Width, 1000), 0, container.NewHScroll(text)), sh.Window)
		box.SetButtons([]fyne.CanvasObject{
			widget.NewButton("Copy", func() { fyne.CurrentApp().Clipboard().SetContent(text.Text) }),
			widget.NewButton("Close", box.Hide),
		})
		box.Show()
	})
}
