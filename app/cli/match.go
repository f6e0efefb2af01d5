package cli

import (
	"errors"
	"fmt"

	"truce/internal/backend"
	"truce/internal/count"
	"truce/internal/document"
	"truce/internal/engine"
	"truce/internal/memory"
	"truce/sim"
	"truce/sim/board"
)

// openAtMove opens a scenario whose move is given by a flag, or else by the file.
func openAtMove(env *environment, name string, moves *countFlag) (document.Document, error) {
	doc, err := openIn(env, document.Spiral, name)
	if err == nil && moves == nil && !doc.HasMoment() {
		err = badInput{errors.New("--moves is needed, as in --moves 1M")}
	}
	doc.Moves = moves.or(doc.Moves)
	return doc, err
}

// match is a game that a command plays.
type match struct {
	env     *environment
	goal    document.Bookmark
	via     *backends
	game    *backend.Game
	run     *board.Run // nil unless the board is kept
	observe sim.Observer
}

// startMatch carries on from a document's saved run, if it has one.
func startMatch(env *environment, doc document.Document, choice backend.Choice, keepBoard bool) (m *match, err error) {
	m = &match{env: env, goal: doc.Bookmark, run: doc.Run}
	if m.run == nil && keepBoard {
		if m.run, err = board.NewRun(doc.Scenario, nil); err != nil {
			return nil, err
		}
	}
	if m.run != nil {
		m.game = m.run.Game()
	} else if m.game, err = backend.NewGame(doc.Scenario, nil); err != nil {
		return nil, err
	}
	if !keepBoard && m.game.Moves() <= doc.Moves {
		m.run = nil
	}
	if choice == backend.GL && !m.game.Plain() {
		return nil, deviceFault{backend.ErrCPUOnly}
	}
	if m.via, err = useBackend(env, choice, backend.Playing); err != nil {
		return nil, err
	}
	m.game.Use(m.via.Switch)
	return m, nil
}

// playTo plays up to a move, and calls between after each slice.
func (m *match) playTo(goal int64, between func()) error {
	progress, first := newProgress(m.env, "Playing"), m.game.Moves()
	defer progress.erase()
	return m.playWhile(goal, func() bool {
		between()
		progress.show(float64(m.game.Moves()-first) / float64(goal-first))
		return true
	})
}

// playWhile plays up to a move, for as long as goOn agrees, Ctrl-C is not pressed and memory lasts.
func (m *match) playWhile(goal int64, goOn func() bool) error {
	for m.game.Moves() < goal && goOn() {
		if err := m.whyNot(); err != nil {
			return err
		}
		if due := goal - m.game.Moves(); m.run != nil {
			m.run.PlaySlice(due, m.observe)
		} else {
			m.game.PlaySlice(due, m.observe)
		}
	}
	return nil
}

func (m *match) whyNot() error {
	err, advice, live := whyStopped(m.via.ctx), "", m.game.Bytes()
	if err == nil && m.run != nil {
		err, live = m.run.Err(), m.run.Bytes()
	}
	if err == nil {
		err, advice = memory.Current().Check(live), " (--memory allows more)"
	}
	if err != nil {
		return fmt.Errorf("%w after %s%s", err, count.Of(m.game.Moves(), "move"), advice)
	}
	return nil
}

// standingsAt returns the standings at a move, or the present ones if the game has not come so far.
func (m *match) standingsAt(moves int64) []sim.Standing {
	if moves < m.game.Moves() {
		return m.run.Board().At(moves).Standings()
	}
	return m.game.Standings()
}

// earlierSums returns the checksums of the game's first moves. It plays them again, which is
// quicker than reading them off the board.
func (m *match) earlierSums(moves int64) (*engine.Checksums, error) {
	sums := new(engine.Checksums)
	again, err := startMatch(m.env, document.Document{Bookmark: m.goal}, backend.CPU, false)
	if err != nil {
		return nil, err
	}
	again.observe = sums.Add
	return sums, again.playTo(moves, func() {})
}
