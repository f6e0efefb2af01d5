package spiraltab

import (
	"time"

	"truce/internal/document"
	"truce/sim"
)

// start shows doc, or else the last state, or else a pattern already growing. The last state is
// always one undo away.
func (t *Tab) start(doc *document.Document) {
	last, ok := t.memento.RecallBookmark(document.Spiral)
	if !ok {
		last = document.Bookmark{Scenario: sim.Presets()[0]}
	}
	t.desk.Start(last.Scenario)
	if doc != nil {
		t.runner.Open(doc.Scenario, 0)
		t.Load(*doc)
		return
	}
	t.runner.Open(last.Scenario, last.Moves)
	if last.Moves == 0 {
		t.runner.Run()
	}
	t.frame.Goal = last.Moves
	t.board.camera.ShowRegion(last.View)
	t.showScenario()
}

func (t *Tab) bookmark() []byte {
	return document.Bookmark{Scenario: t.scenario(), Moves: t.frame.Goal, View: t.board.camera.OwnRegion()}.TOML()
}

func (t *Tab) remember() {
	if t.frame.Running {
		t.memento.RememberAfter(3 * time.Second)
	} else {
		t.memento.Remember()
	}
}
