package cli

import (
	"context"
	"fmt"
	"sync"

	"truce/gpu"
)

// backends is a switch for the length of one command.
type backends struct {
	*gpu.Switch
	// ctx ends on Ctrl-C, and under --backend gl also when the device fails.
	ctx context.Context

	mutex sync.Mutex
	fault error
}

// useBackend readies a backend for some work. Under --backend gl it waits for the self-test.
func useBackend(env *environment, choice gpu.Backend, work *gpu.Workload) (*backends, error) {
	ctx, cancel := context.WithCancelCause(env.ctx)
	b := &backends{ctx: ctx}
	b.Switch = gpu.NewSwitch(choice, env.openDevice, func(fault error) {
		b.mutex.Lock()
		defer b.mutex.Unlock()
		if fault != nil && choice == gpu.GL {
			cancel(deviceFault{fault})
		} else if fault != nil {
			b.fault = fault
		}
	})
	if choice == gpu.GL {
		if _, err := b.Await(work); err != nil {
			return nil, deviceFault{err}
		}
	}
	return b, nil
}

// tellFault says so if auto has had to give up the device.
func (b *backends) tellFault(env *environment) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	if b.fault != nil {
		fmt.Fprintf(env.stderr, "truce: the CPU took over from OpenGL, because %v\n", b.fault)
	}
}

type deviceFault struct{ error }

func (f deviceFault) Error() string { return "--backend gl: " + f.error.Error() }

// whyStopped returns nil until the context of a command has ended.
func whyStopped(ctx context.Context) error {
	if fault, ok := context.Cause(ctx).(deviceFault); ok {
		return fault
	} else if ctx.Err() != nil {
		return errInterrupted
	}
	return nil
}
