package cli

import (
	"bytes"

	"truce/app/internal/doctor"
	"truce/gpu"
)

// doctorCommand is "truce doctor".
type doctorCommand struct {
	Benchmark bool `help:"Measure more kinds of work on both backends, for about a minute."`
}

func (c *doctorCommand) Run(env *environment) error {
	progress := newProgress(env, "Measuring")
	report, err := interruptibly(env, func() (*bytes.Buffer, error) {
		var report bytes.Buffer
		return &report, doctor.Report(env.ctx, &report, gpu.NewSwitch(gpu.Auto, env.openDevice, func(error) {}), c.Benchmark, progress.show)
	})
	progress.erase()
	if err == nil {
		_, err = report.WriteTo(env.stdout)
	}
	return err
}
