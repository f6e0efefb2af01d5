package savanna

import (
	"errors"
	"image"
	"time"

	"truce/gpu"
)

// Workload returns the work of running the savanna, for a gpu.Switch.
func Workload() *gpu.Workload { return workload }

var workload = gpu.NewWorkload("the hex world", selfTest, 3*time.Second)

// deviceCopy is a savanna on a device. After an error, now still tells the last moment that was
// reported, and only Close works.
type deviceCopy struct {
	*gpu.Savanna[Cell]
	now    Moment
	ledger Ledger
	config Config
}

func copyToDevice(device *gpu.Device, from *State) (*deviceCopy, error) {
	cells, err := gpu.LoadSavanna(device, image.Pt(from.width, from.height), from.cells, from.places, from.rules[:])
	if err != nil {
		return nil, err
	}
	return &deviceCopy{cells, from.now, from.ledger, from.Config()}, nil
}

// copyTo brings the savanna that was copied up to date. On an error it leaves that as it was. spare
// is as long as its cells, and copyTo returns another such slice.
func (d *deviceCopy) copyTo(dst *State, spare []Cell) ([]Cell, error) {
	err := d.Read(spare)
	if err != nil {
		return spare, err
	}
	dst.cells, spare, dst.now, dst.ledger = spare, dst.cells, d.now, d.ledger
	dst.animals = nil
	return spare, nil
}

// advance goes to a later moment in one round trip, and reports each tick that it ends. A racy tick
// cannot be divided.
func (d *deviceCopy) advance(goal Moment, report func(Record)) error {
	first := d.now.Tick()
	passes, reached := d.passesTo(goal)
	counts := make([]gpu.SavannaCounts, goal.Tick()-first+1)
	err := d.Run(passes, counts)
	if err != nil {
		return err
	}
	d.now = reached
	for i, c := range counts {
		d.ledger.addEvents(c.Events)
		if tick := first + int64(i) + 1; tick <= reached.Tick() {
			report(Record{tick, Census{int64(c.Grass), int64(c.Zebras), int64(c.Lions)}, d.ledger})
		}
	}
	return nil
}

// passesTo lists a pass for each phase, and one more at the end of each tick.
func (d *deviceCopy) passesTo(goal Moment) (passes []gpu.SavannaPass, reached Moment) {
	now := d.now
	for now < goal {
		random, tick := randomForTick(d.config.Seed, now.Tick()), int(now.Tick()-d.now.Tick())
		if d.config.Schedule == Racy {
			passes = append(passes, gpu.SavannaPass{Kind: gpu.MoveAll, Key: random.animalKey, Tick: tick})
			now = AfterTicks(now.Tick() + 1)
		} else {
			passes = append(passes, gpu.SavannaPass{Kind: gpu.MoveOneColor, Key: random.animalKey, Color: random.colors[now.Phase()], Tick: tick})
			now++
		}
		if now.Phase() == 0 {
			passes = append(passes, gpu.SavannaPass{Kind: gpu.GrowGrass, Key: random.grassKey, Tick: tick})
		}
	}
	return passes, now
}

func selfTest(device *gpu.Device) error {
	config := DefaultConfig()
	config.Width, config.Height = 203, 131
	want, got := New(config, Rows), New(config, Rows)
	onDevice, err := copyToDevice(device, got)
	if err != nil {
		return err
	}
	defer onDevice.Close()
	goal := AfterTicks(20)
	err = onDevice.advance(goal, func(Record) { want.Step(goal) })
	if err == nil {
		_, err = onDevice.copyTo(got, make([]Cell, len(got.cells)))
	}
	if err == nil && (got.Hash() != want.Hash() || got.ledger != want.ledger) {
		return errors.New("the world is not the one that the CPU makes")
	}
	return err
}
