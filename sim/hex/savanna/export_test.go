package savanna

// LastGoodMoment returns the moment from which the CPU would go on after a fault.
func (w *Simulation) LastGoodMoment() Moment { return w.cpu.Now }
