// Package backend decides whether work is done on the CPU or through OpenGL, and keeps a game
// whole when it moves from one to the other.
package backend

import (
	"errors"
	"fmt"
	"sync"
	"time"

	"truce/gpu"
	"truce/internal/text"
)

// Choice is a backend, as flags and files spell it.
type Choice string

// The choices. Auto stands for whichever of the others is measured to be faster.
const (
	Auto Choice = "auto"
	CPU  Choice = "cpu"
	GL   Choice = "gl"
)

// UnmarshalText reads a choice in any letter case.
func (c *Choice) UnmarshalText(name []byte) error {
	return text.OneOf(c, "backend", string(name), Auto, CPU, GL)
}

// Label returns the name that people read.
func (c Choice) Label() string {
	return map[Choice]string{Auto: "Automatic", CPU: "CPU", GL: "OpenGL"}[c]
}

// Work is a kind of work that either backend can do.
type Work struct {
	Name string // such as "playing"
	// SelfTest does a little of it on a device, and compares that with the CPU's result.
	SelfTest func(*gpu.Device) error
	// Patience is how long Auto works on the CPU before it tries OpenGL, which can take a second to start.
	Patience time.Duration
}

// Switch holds the user's choice, and what is known of the device. Any goroutine may use it.
type Switch struct {
	open   func() (*gpu.Device, error)
	notify func(fault error)

	mutex    sync.Mutex
	choice   Choice
	verdicts map[*Work]*verdict
}

// verdict is whether a kind of work can go to the device. Its fields are guarded by the switch's mutex.
type verdict struct {
	tested chan struct{}
	device *gpu.Device // nil until the self-test has passed, and after a fault
	err    error
}

// NewSwitch returns a switch that calls open once, when it first needs the device. It calls notify,
// on any goroutine, when a self-test ends or the device fails at some work; fault is nil unless an
// open device has failed.
func NewSwitch(choice Choice, open func() (*gpu.Device, error), notify func(fault error)) *Switch {
	return &Switch{open: sync.OnceValues(open), notify: notify, choice: choice, verdicts: map[*Work]*verdict{}}
}

// Choice returns the choice in force.
func (s *Switch) Choice() Choice {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.choice
}

// Choose changes the choice. Choosing GL gives work that has failed there another try.
func (s *Switch) Choose(c Choice) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.choice = c
	for work, v := range s.verdicts {
		if c == GL && v.err != nil {
			delete(s.verdicts, work)
		}
	}
}

// Device opens the device if need be, without testing it.
func (s *Switch) Device() (*gpu.Device, error) { return s.open() }

// Await waits for the self-test of some work, and returns the device or the reason why it cannot be used.
func (s *Switch) Await(work *Work) (*gpu.Device, error) {
	v := s.verdictOn(work)
	<-v.tested
	return s.read(v)
}

func (s *Switch) read(v *verdict) (*gpu.Device, error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return v.device, v.err
}

// verdictOn starts the self-test, the first time.
func (s *Switch) verdictOn(work *Work) *verdict {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.verdicts[work] == nil {
		s.verdicts[work] = &verdict{tested: make(chan struct{})}
		go s.test(work, s.verdicts[work])
	}
	return s.verdicts[work]
}

func (s *Switch) test(work *Work, v *verdict) {
	defer close(v.tested)
	device, err := s.open()
	if err == nil {
		if err := work.SelfTest(device); err != nil {
			s.fail(v, fmt.Errorf("the self-test of %s failed: %w", work.Name, err))
			return
		}
	}
	s.mutex.Lock()
	v.device, v.err = device, err
	s.mutex.Unlock()
	s.notify(nil)
}

func (s *Switch) fail(v *verdict, err error) {
	s.mutex.Lock()
	v.device, v.err = nil, err
	s.mutex.Unlock()
	if !errors.Is(err, gpu.ErrClosed) { // that is no fault, but the end of the program
		s.notify(err)
	}
}
