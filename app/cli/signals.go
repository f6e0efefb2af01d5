package cli

import (
	"context"
	"errors"
	"os"
	"os/signal"
	"syscall"
	"time"
)

var errInterrupted = errors.New("interrupted")

// catchSignals returns a context that ends on Ctrl-C, on SIGTERM, and when the terminal is closed.
func catchSignals() context.Context {
	// Unless it is asked for, SIGPIPE ends the process at a write to a closed standard output.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)

	ctx, cancel := context.WithCancel(context.Background())
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM)
	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		signal.Notify(signals, syscall.SIGHUP)
	}
	go func() {
		<-signals
		cancel()
		// A second Ctrl-C ends the process at once. But timeout sends its signal twice in a row, and
		// a closed terminal may send SIGHUP again at any time.
		time.Sleep(200 * time.Millisecond)
		signal.Reset(os.Interrupt, syscall.SIGTERM)
	}()
	return ctx
}

// interruptibly does work that may not notice Ctrl-C, such as reading from a pipe. If the work has
// not ended half a second after that, it is left behind, and the error is errInterrupted.
func interruptibly[Result any](env *environment, work func() (Result, error)) (Result, error) {
	var result, none Result
	done := make(chan error, 1)
	go func() {
		var err error
		result, err = work()
		done <- err
	}()
	select {
	case err := <-done:
		return result, err
	case <-env.ctx.Done():
	}
	select {
	case err := <-done:
		return result, err
	case <-time.After(time.Second / 2):
		return none, errInterrupted
	}
}

// doInterruptibly is interruptibly for work that has no result.
func doInterruptibly(env *environment, work func() error) error {
	_, err := interruptibly(env, func() (struct{}, error) { return struct{}{}, work() })
	return err
}
