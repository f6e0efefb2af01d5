package shell

import (
	"os"
	"os/signal"
	"syscall"
)

// closeOnSignals takes Ctrl-C and SIGTERM from Fyne, which would end GLFW without closing the
// window first. Fyne asks for them as it starts, so this must come later.
func (sh *Shell) closeOnSignals() {
	signals := make(chan os.Signal, 1)
	signal.Reset(os.Interrupt, syscall.SIGTERM)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM)
	go func() {
		defer signal.Stop(signals) // a second one ends the process at once
		select {
		case <-signals:
			sh.Post(sh.Window.Close)
		case <-sh.ctx.Done():
		}
	}()
}
