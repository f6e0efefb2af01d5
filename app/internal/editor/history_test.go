package editor

import "testing"

func TestHistory(t *testing.T) {
	h := newHistory("")
	h.push("R", "name")
	h.push("Re", "name")
	h.endGesture()
	h.push("Red", "name")
	if !h.move(-1) || h.current() != "Re" || !h.move(-1) || h.current() != "" || h.move(-1) || !h.move(1) || h.current() != "Re" {
		t.Fatalf("undo and redo end at %q", h.current())
	}
	if h.push("Rex", "name"); h.move(1) || !h.move(-1) || h.current() != "Re" {
		t.Errorf("an edit after an undo is not a step of its own: %q", h.current())
	}
}
