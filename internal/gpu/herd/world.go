// Package herd runs the hex world on a gpu.Device: a dispatch for each color, and one for grass and scents.
package herd

import (
	_ "embed"
	"image"
	"slices"

	"truce/gpu"
	"truce/sim/hex/savanna"
)

var (
	//go:embed world.glsl
	shared string
	//go:embed phase.comp
	phaseSource string
	//go:embed racy.comp
	racySource string
	//go:embed field.comp
	fieldSource string

	phase = &gpu.Kernel{Name: "phase.comp", Source: shared + phaseSource}
	racy  = &gpu.Kernel{Name: "racy.comp", Source: shared + racySource}
	field = &gpu.Kernel{Name: "field.comp", Source: shared + fieldSource}
)

// page is what the kernels count in one tick.
type page struct {
	events             savanna.Events
	grass, zebra, lion uint32
}

// World is a world on a device. It is for one goroutine at a time. After an error, Now still tells
// the last moment that was reported, and only Close works.
type World struct {
	Now    savanna.Moment
	ledger savanna.Ledger
	recipe savanna.Recipe
	placed int

	device                            *gpu.Device
	cells, next, places, rules, books gpu.Buffer
}

// Load puts a copy of a world on a device.
func Load(device *gpu.Device, from *savanna.World) (*World, error) {
	w := &World{Now: from.Now, ledger: from.Ledger, recipe: from.Recipe(), placed: min(len(from.Places), 1), device: device}
	err := device.Do(func(q gpu.Queue) {
		gpu.Load(q, &w.cells, gpu.Words(from.Cells))
		gpu.Load(q, &w.next, gpu.Words(from.Cells)) // for the border, which no kernel writes
		gpu.Load(q, &w.places, from.Places)
		gpu.Load(q, &w.rules, gpu.Words(slices.Clone(w.recipe.Rules[:])))
	})
	if err != nil {
		w.Close()
		return nil, err
	}
	return w, nil
}

// Close frees the device's memory.
func (w *World) Close() { w.device.Free(&w.cells, &w.next, &w.places, &w.rules, &w.books) }

// CopyTo brings the world that was loaded up to date. On an error it leaves that as it was. spare
// is as long as its cells, and CopyTo returns another such slice.
func (w *World) CopyTo(dst *savanna.World, spare []savanna.Cell) ([]savanna.Cell, error) {
	if err := w.device.Do(func(q gpu.Queue) { q.Read(&w.cells, 0, gpu.Words(spare)) }); err != nil {
		return spare, err
	}
	dst.Cells, spare, dst.Now, dst.Ledger = spare, dst.Cells, w.Now, w.ledger
	dst.Changed()
	return spare, nil
}

// Advance goes to a later moment in one round trip, and reports each tick that it ends. A racy tick
// cannot be divided.
func (w *World) Advance(goal savanna.Moment, report func(savanna.Record)) error {
	first, now := w.Now.Tick(), w.Now
	pages := make([]page, goal.Tick()-first+1)
	err := w.device.Do(func(q gpu.Queue) {
		gpu.Load(q, &w.books, gpu.Words(pages))
		for now < goal {
			now = w.step(q, now, int(now.Tick()-first))
		}
		q.Read(&w.books, 0, gpu.Words(pages))
	})
	if err != nil {
		return err
	}
	w.Now = now
	for i, p := range pages {
		w.ledger.Enter(p.events)
		if tick := first + int64(i) + 1; tick <= now.Tick() {
			report(savanna.Record{Tick: tick, Census: savanna.Census{Grass: int64(p.grass), Zebra: int64(p.zebra), Lion: int64(p.lion)}, Ledger: w.ledger})
		}
	}
	return nil
}

// step fires the next phase, and ends the tick after its last.
func (w *World) step(q gpu.Queue, now savanna.Moment, page int) savanna.Moment {
	r, dice := w.recipe, savanna.Roll(w.recipe.Seed, now.Tick())
	dispatch := func(k *gpu.Kernel, columns int, key uint32, color int) {
		groups := image.Pt((columns+31)/32, (r.Height+3)/4)
		q.Dispatch(k, groups, []int{r.Width, r.Height, w.placed, int(int32(key)), page, color}, &w.cells, &w.next, &w.places, &w.rules, &w.books)
	}
	if r.Schedule == savanna.Racy {
		dispatch(racy, r.Width, dice.AnimalKey, 0)
		w.cells, w.next, now = w.next, w.cells, savanna.AfterTicks(now.Tick()+1)
	} else {
		dispatch(phase, (r.Width+13)/14*2, dice.AnimalKey, dice.Colors[now.Phase()])
		now++
	}
	if now.Phase() == 0 {
		dispatch(field, r.Width, dice.GrassKey, 0)
		w.cells, w.next = w.next, w.cells
	}
	return now
}
