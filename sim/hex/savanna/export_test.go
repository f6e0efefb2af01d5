package savanna

// LastGoodMoment returns the moment from which the CPU would go on after a fault.
func (w *Simulation) LastGoodMoment() Moment { return w.cpu.now }

// Places returns where each cell is in memory, in row order and with the border.
func (w *State) Places() []uint32 { return w.places }
