package shell

import (
	"bytes"
	"context"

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

func (b *Backends) commands() (commands []Command) {
	for _, choice := range []gpu.Backend{gpu.Auto, gpu.CPU, gpu.GL} {
		commands = append(commands, Command{
			Label: choice.Label(), Run: func() { b.choose(choice) },
			Checked: func() bool { return b.Switch.Choice() == choice },
		})
	}
	return append(commands, Command{}, Command{Label: "Memory…", Run: b.askMemory}, Command{Label: "Test and Measure…", Run: b.showDoctor})
}

func (b *Backends) choose(choice gpu.Backend) {
	if choice == gpu.GL && b.err != nil {
		b.shell.Dialogs.Tell("OpenGL cannot be used", controls.Sentence(b.err)+".\n\nEverything works on the CPU.")
		return
	}
	b.Switch.Choose(choice)
	b.required = ""
	b.shell.State.changeSettings(func(s *settings) { s.backend = choice })
	b.shell.Menus.RefreshChecks()
	b.changed(nil)
}

func (b *Backends) askMemory() {
	amount := controls.NewEntry()
	amount.Text, amount.PlaceHolder = b.Memory.String(), "Half the machine's: "+memory.Default().String()
	item := widget.NewFormItem("At most", amount)
	item.HintText = "Beyond it, a board's detail goes to the disk. Empty is half the machine's."
	b.shell.Dialogs.AskTexts("Memory for boards", func() (err error) {
		var chosen memory.Budget
		if text.Tidy(amount.Text) != "" {
			if chosen, err = memory.Parse(amount.Text); err != nil {
				return err
			}
		}
		b.setMemory(chosen)
		b.shell.State.changeSettings(func(s *settings) { s.memory = chosen })
		b.changed(nil)
		return nil
	}, item)
}

func (b *Backends) showDoctor() {
	var report bytes.Buffer
	b.shell.Tasks.WithProgress("Measuring", func(ctx context.Context, progress func(float64)) error {
		return doctor.Report(ctx, &report, b.Switch, false, progress)
	}, func(err error) {
		if err != nil {
			b.shell.Dialogs.Tell("Nothing was measured", controls.Sentence(err))
			return
		}
		text := &widget.Label{Text: report.String(), TextStyle: fyne.TextStyle{Monospace: true}}
		box := dialog.NewCustomWithoutButtons("This machine", controls.Sized(min(text.MinSize().Width, 1000), 0, container.NewHScroll(text)), b.shell.Window)
		box.SetButtons([]fyne.CanvasObject{
			widget.NewButton("Copy", func() { fyne.CurrentApp().Clipboard().SetContent(text.Text) }),
			widget.NewButton("Close", box.Hide),
		})
		box.Show()
	})
}
