// This file is the tab's second view: the same puzzle with real queens.

package armiestab

import (
	"context"
	"fmt"
	"io"
	"math/rand/v2"

	"fyne.io/fyne/v2"

	"truce/app/internal/shell"
	"truce/armies"
	"truce/armies/chessboard"
	"truce/armies/diagram"
	"truce/armies/edit"
	"truce/armies/exact"
)

const (
	firstBoardSize  = 12
	boardPreference = "chessboard" // holds the last board that the user made
)

// boardView edits chessboards, and searches for them. They have an undo history of their own.
type boardView struct {
	tab   *tab
	panel *boardPanel

	layout  armies.Layout    // the one on the square when this view was last opened
	board   chessboard.Board // of size 0 until then
	placing int              // the army that a click places

	// own holds the boards that the user has made since the layout changed, so that the sliders bring them back.
	own        map[boardKind]chessboard.Board
	undo, redo []chessboard.Board
	gesture    string // changes in a row with the same gesture are one undo step

	search *job // nil while idle
}

type boardKind struct{ armies, size int }

func kindOf(b chessboard.Board) boardKind { return boardKind{b.Armies(), b.Size()} }

func newBoardView(t *tab) *boardView {
	v := &boardView{tab: t}
	v.panel = newBoardPanel(v)
	return v
}

// open shows the board that was here before or, if the layout has changed since, the new layout as a board.
func (v *boardView) open() {
	before, firstTime := v.layout, v.board.Size() == 0
	v.layout = v.tab.layout()
	if !firstTime && edit.SameCamps(before, v.layout) {
		v.show(v.board)
		return
	}
	v.own = map[boardKind]chessboard.Board{}
	if !firstTime {
		v.change(v.fromLayout(boardKind{len(v.layout.Armies), v.board.Size()}), "")
		return
	}
	v.show(v.fromLayout(boardKind{len(v.layout.Armies), firstBoardSize}))
	if last, err := chessboard.Parse([]byte(v.tab.page.State.Preference(boardPreference))); err == nil {
		v.own[kindOf(last)], v.undo = last, []chessboard.Board{last}
		v.tab.page.Notices.Show("Undo brings back your last board: " + last.Title())
	}
}

// layoutFor returns the layout on the square or, for another number of armies, the best in the gallery.
func (v *boardView) layoutFor(armyCount int) armies.Layout {
	if armyCount == len(v.layout.Armies) {
		return v.layout
	}
	best, _ := armies.BestKnown(armyCount)
	for _, e := range armies.Gallery() {
		if len(e.Layout.Armies) == armyCount && exact.Equal(e.Report.Score, best) {
			return e.Layout
		}
	}
	return edit.NewLayout(armyCount)
}

// armiesOf returns the names and colors for a board's armies.
func (v *boardView) armiesOf(b chessboard.Board) []armies.Army {
	if b.Armies() == len(v.layout.Armies) {
		return v.layout.Armies
	}
	return edit.NewLayout(b.Armies()).Armies
}

func (v *boardView) fromLayout(kind boardKind) chessboard.Board {
	b, _ := chessboard.FromLayout(v.layoutFor(kind.armies), kind.size) // the sliders keep both in range
	return b
}

func (v *boardView) show(b chessboard.Board) {
	v.board, v.placing = b, min(v.placing, b.Armies()-1)
	v.panel.show()
}

// change shows another board, as a step that can be undone.
func (v *boardView) change(b chessboard.Board, gesture string) {
	if gesture != searchGesture {
		v.stopSearch()
	}
	if gesture == "" || gesture != v.gesture {
		v.undo = append(v.undo, v.board)
	}
	v.redo, v.gesture = nil, gesture
	v.show(b)
}

// changeOwn is change for a board that the user has made.
func (v *boardView) changeOwn(b chessboard.Board, gesture string) {
	v.change(b, gesture)
	v.remember()
}

func (v *boardView) remember() {
	v.own[kindOf(v.board)] = v.board
	v.tab.page.State.SetPreference(boardPreference, v.board.String())
}

// step undoes or redoes, by moving a board from one stack to the other.
func (v *boardView) step(from, to *[]chessboard.Board) {
	v.stopSearch()
	if last := len(*from) - 1; last >= 0 {
		b := (*from)[last]
		*from, *to, v.gesture = (*from)[:last], append(*to, v.board), ""
		v.show(b)
		v.remember()
	}
}

func (v *boardView) resize(kind boardKind) {
	kind = boardKind{min(max(kind.armies, armies.MinArmies), armies.MaxArmies), min(max(kind.size, 1), chessboard.MaxSize)}
	if kind == kindOf(v.board) {
		return
	}
	b, isOwn := v.own[kind]
	if !isOwn {
		b = v.fromLayout(kind)
	}
	v.change(b, "resize")
}

func (v *boardView) startFromLayout() {
	delete(v.own, kindOf(v.board))
	v.change(v.fromLayout(kindOf(v.board)), "")
}

func (v *boardView) clear() {
	empty, _ := chessboard.New(v.board.Armies(), v.board.Size())
	v.changeOwn(empty, "")
}

func (v *boardView) choose(army int) {
	v.placing = army
	v.panel.show()
}

// toggle places a queen, or picks one up: the next click then places a queen of her army.
func (v *boardView) toggle(s chessboard.Square) {
	army := v.placing
	if standing := v.board.At(s); standing != chessboard.Empty {
		army, v.placing = chessboard.Empty, standing
	}
	v.changeOwn(v.board.With(s, army), "")
}

const searchGesture = "search"

// toggleSearch starts or stops a search from the board. A whole search is one undo step.
func (v *boardView) toggleSearch() {
	page, start := v.tab.page, v.board
	if v.search != nil {
		v.stopSearch()
		return
	} else if start.Optimal() {
		page.Notices.Show("No board of this size is better")
		return
	}
	j := &job{task: page.Status.AddProgress("Stop", v.stopSearch)}
	j.task.ShowEndless("Searching for a better board")
	apply := func(b chessboard.Board) {
		if v.search == j {
			v.changeOwn(b, searchGesture)
		}
	}
	j.cancel = page.Tasks.Background(func(ctx context.Context) error {
		chessboard.Search(ctx, start, rand.Uint64(), func(b chessboard.Board) { page.Tasks.Post(func() { apply(b) }) })
		return nil
	}, func(error) {
		if v.search == j {
			v.stopSearch()
			page.Notices.Show("The search has ended, since no board of this size is better")
		}
	})
	v.search, v.gesture = j, ""
	v.panel.show()
}

func (v *boardView) stopSearch() {
	if j := v.search; j != nil {
		v.search = nil
		j.cancel()
		j.task.Remove()
		v.panel.show()
	}
}

func (v *boardView) copy() {
	fyne.CurrentApp().Clipboard().SetContent(v.board.String())
	v.tab.page.Notices.Show("Copied the board as rows of letters")
}

func (v *boardView) paste() {
	b, err := chessboard.Parse([]byte(fyne.CurrentApp().Clipboard().Content()))
	if err != nil {
		v.tab.page.Notices.ShowError(fmt.Errorf("the clipboard holds no board: %w", err))
		return
	}
	v.changeOwn(b, "")
}

func (v *boardView) fileName() string {
	return fmt.Sprintf("%d-armies-on-%dx%[2]d", v.board.Armies(), v.board.Size())
}

func (v *boardView) exportRows() {
	rows := v.board.String()
	v.tab.page.Files.AskWrite("Export the board as rows of letters", shell.Export, v.fileName(), shell.ExportPlan{
		Extension: ".txt",
		Write: func(_ context.Context, w io.Writer, _ func(float64)) error {
			_, err := io.WriteString(w, rows)
			return err
		},
	})
}

func (v *boardView) exportPicture() {
	picture := diagram.Chessboard{Board: v.board, Armies: v.armiesOf(v.board), Initials: true}
	v.tab.page.Files.AskWrite("Export the board as a picture", shell.Export, v.fileName(), shell.ExportPlan{Extension: ".png", Write: picture.WritePNG})
}
