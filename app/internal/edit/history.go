package edit

// History is the states that a document has been in, for undo and redo.
type History[State any] struct {
	states  []State
	now     int
	gesture string
}

// NewHistory returns a history with one state.
func NewHistory[State any](first State) *History[State] {
	return &History[State]{states: []State{first}}
}

// Now returns the current state.
func (h *History[State]) Now() State { return h.states[h.now] }

// Push makes a state the current one. States pushed in a row with the same gesture, such as the
// letters of one name, are undone together. The gesture "" always stands alone.
func (h *History[State]) Push(s State, gesture string) {
	if gesture == "" || gesture != h.gesture {
		h.now++
	}
	h.states, h.gesture = append(h.states[:h.now], s), gesture
}

// EndGesture makes the next Push a step of its own.
func (h *History[State]) EndGesture() { h.gesture = "" }

// Undo goes back a step, and reports whether there was one.
func (h *History[State]) Undo() bool { return h.move(-1) }

// Redo goes forward a step, and reports whether there was one.
func (h *History[State]) Redo() bool { return h.move(1) }

func (h *History[State]) move(by int) bool {
	if h.now+by < 0 || h.now+by >= len(h.states) {
		return false
	}
	h.now, h.gesture = h.now+by, ""
	return true
}
