package cli

import (
	"context"
	"errors"
	"fmt"
	"time"

	"truce/app/internal/document"
	"truce/internal/memory"
)

// open opens a preset or a file, which may be of any world.
func open(env *environment, expected document.World, name string, budget memory.Budget) (document.Document, error) {
	progress := newProgress(env, "Opening")
	defer progress.erase()
	// Only a file that takes a while is given up, so that a command can say how far it came.
	ctx, giveUp := context.WithCancel(context.Background())
	defer giveUp()
	defer time.AfterFunc(time.Second, func() { context.AfterFunc(env.ctx, giveUp) }).Stop()
	doc, err := document.Opener{Expected: expected, Memory: budget, Progress: progress.show}.Open(ctx, name)
	if errors.Is(err, context.Canceled) {
		return doc, errInterrupted
	} else if memory.Exceeded(err) {
		return doc, badInput{fmt.Errorf("%w%s", err, moreMemory)}
	} else if err != nil {
		return doc, badInput{err}
	}
	return doc, nil
}

const moreMemory = " (--memory allows more)"

// openAs opens something that must have one kind of content. A budget of 0 is the default one.
func openAs[C document.Content](env *environment, name string, budget memory.Budget) (content C, doc document.Document, err error) {
	doc, err = open(env, content.World(), name, budget)
	if err != nil {
		return content, doc, err
	}
	content, ok := doc.Content.(C)
	if !ok {
		is := worlds[doc.World()]
		err = badInput{fmt.Errorf("%s is %s, not %s; %s", name, is.noun, worlds[content.World()].noun, is.command)}
	}
	return content, doc, err
}

var worlds = map[document.World]struct{ noun, command string }{
	document.Spiral: {"a spiral scenario", "truce run plays it"},
	document.Armies: {"a layout of armies", "truce armies check measures it"},
	document.Hex:    {"a hex world", "truce hex run --from runs it"},
}
