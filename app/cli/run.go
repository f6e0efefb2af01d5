package cli

import (
	"cmp"
	"errors"
	"fmt"
	"time"

	"truce/internal/backend"
	"truce/internal/engine"
	"truce/sim/picture"
)

type runCommand struct {
	Scenario string         `arg:"" help:"A preset, a scenario file, an exported PNG or a saved run."`
	Moves    *countFlag     `placeholder:"N" help:"Moves to play in all, such as 64M or 1e9. A PNG or a saved run brings its own."`
	Backend  backend.Choice `default:"auto" placeholder:"auto|cpu|gl" help:"What plays the moves. auto measures which is faster."`
	JSON     bool           `help:"Print the result as JSON."`
	Checksum bool           `help:"Also print the sum of each player's cell numbers."`
	Memory   memoryFlag     `placeholder:"1GiB" help:"Move the board to the disk, or stop, rather than use more memory. The default is half the machine's."`
	Save     string         `placeholder:"FILE" help:"Save the run at the end, on Ctrl-C, and now and then on the way."`

	Pictures pictureFlags `embed:"" group:"Pictures"`
}

func (c *runCommand) Run(env *environment) error {
	c.Memory.apply()
	doc, err := openAtMove(env, c.Scenario, c.Moves)
	if err != nil {
		return err
	}
	growth, err := c.Pictures.plan(doc)
	if err != nil {
		return badInput{err}
	}
	if err := cmp.Or(checkWritable(c.Save), c.Pictures.checkPaths()); err != nil {
		return err
	}
	m, err := startMatch(env, doc, c.Backend, c.Save != "" || c.Pictures.wanted())
	if err != nil {
		return err
	}
	defer m.via.tellFault(env)
	var sums *engine.Checksums
	if c.Checksum {
		if sums, err = m.earlierSums(min(doc.Moves, m.game.Moves())); err != nil {
			return err
		}
		m.observe = sums.Add
	}

	// A run that is cut short is still reported and saved, for the moves that were played.
	keeper := newKeeper(env, c.Save, m)
	start := time.Now()
	stopped := m.playTo(doc.Moves, keeper.saveIfDue)
	result := newReport(doc.Scenario, m.standingsAt(doc.Moves), m.game.MainBackend(), time.Since(start)-keeper.spent, sums)
	err = errors.Join(keeper.saveAtEnd(), result.write(env.stdout, c.JSON))
	switch {
	case !c.Pictures.wanted():
		return errors.Join(stopped, err)
	case stopped != nil:
		return errors.Join(fmt.Errorf("%w; %s was not written", stopped, c.Pictures.firstPath()), err)
	}
	return errors.Join(err, c.Pictures.write(env, growth, picture.Scene{Board: m.run.Board().At(doc.Moves), Scenario: doc.Scenario}))
}
