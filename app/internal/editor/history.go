package editor

// history is the states that something has been in, for undo and redo.
type history[State any] struct {
	states  []State
	now     int
	gesture string
}

func newHistory[State any](first State) *history[State] {
	return &history[State]{states: []State{first}}
}

func (h *history[State]) current() State { return h.states[h.now] }

// push makes a state the current one. It replaces the last if that came with the same gesture.
func (h *history[State]) push(s State, gesture string) {
	if gesture == "" || gesture != h.gesture {
		h.now++
	}
	h.states, h.gesture = append(h.states[:h.now], s), gesture
}

func (h *history[State]) endGesture() { h.gesture = "" }

// move goes back or forward, and reports whether there was a state to go to.
func (h *history[State]) move(by int) bool {
	if h.now+by < 0 || h.now+by >= len(h.states) {
		return false
	}
	h.now, h.gesture = h.now+by, ""
	return true
}
