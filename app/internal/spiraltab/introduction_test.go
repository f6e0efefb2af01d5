package spiraltab

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"
)

func TestAFirstStartCaptionsADozenMovesAndThenGrows(t *testing.T) {
	w := openFolder(t, t.TempDir(), nil)
	captions := map[string]bool{}
	for move := range int64(introductionSteps + 1) {
		w.awaitMove(move)
		captions[w.caption()] = true
		w.tab.introduction.advance()
	}
	if len(captions) != introductionSteps+1 {
		t.Errorf("the captions are %v", captions)
	}
	w.Await("growth", func() bool { return w.tab.frame.Running && w.tab.frame.Board.Moves() > introductionSteps })
	w.tab.runner.Open(w.tab.scenario(), introductionMoves+1000) // to spare the test the wait
	w.awaitMove(introductionMoves)
	if !strings.HasPrefix(w.caption(), "After 4,000,000 moves") {
		t.Errorf("it ends with %q", w.caption())
	}
	w.Tap("Got it", 0)
	w.expectCaption("")
}

func TestATouchEndsTheIntroduction(t *testing.T) {
	for name, touch := range map[string]func(window){
		"scrolling": func(w window) { test.Scroll(w.canvas(), w.at("Picture", 0.5, 0.5), 0, 25) },
		"Escape":    func(w window) { w.Press(fyne.KeyEscape) },
		"a key":     func(w window) { w.Type("f") },
		"a click":   func(w window) { w.tab.board.camera.MouseDown(&desktop.MouseEvent{Button: desktop.MouseButtonPrimary}) },
		"an edit":   func(w window) { w.Tap("Add player", 0) },
	} {
		w := openFolder(t, t.TempDir(), nil)
		w.awaitMove(0)
		if !w.tab.introduction.stepping() {
			t.Fatal("there is no introduction")
		}
		touch(w)
		if w.tab.introduction.stage != notIntroducing {
			t.Errorf("it goes on after %s", name)
		}
		w.Close()
	}
}

func TestHelpReplaysTheIntroduction(t *testing.T) {
	w := open(t, "bully", 900)
	w.Choose("Replay the Introduction")
	w.awaitMove(0)
	if !strings.HasPrefix(w.caption(), "The cells are numbered") {
		t.Errorf("the caption is %q", w.caption())
	}
	w.Choose("Undo")
	if got := w.tab.scenario().Name; got != "One bully" {
		t.Errorf("undo brings back %q", got)
	}
}
