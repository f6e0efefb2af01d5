package cli

import (
	"cmp"
	"time"

	"truce/app/internal/document"
	"truce/gpu"
	"truce/sim"
	"truce/sim/picture"
)

// runCommand is "truce run".
type runCommand struct {
	Scenario string      `arg:"" help:"A preset, a scenario file, an exported PNG or a saved run."`
	Moves    *countFlag  `placeholder:"N" help:"Moves to play in all, such as 64M or 1e9. A PNG or a saved run brings its own."`
	Backend  gpu.Backend `default:"auto" placeholder:"auto|cpu|gl" help:"What plays the moves. auto measures which is faster."`
	JSON     bool        `help:"Print the result as JSON."`
	Checksum bool        `help:"Also print the sum of each player's cell numbers."`
	Memory   memoryFlag  `placeholder:"1GiB" help:"Move the board to the disk, or stop, rather than use more memory. The default is half the machine's."`
	Save     string      `placeholder:"FILE" help:"Save the run at the end, on Ctrl-C, and now and then on the way."`

	Pictures pictureFlags `embed:"" group:"Pictures"`
}

func (c *runCommand) Run(env *environment) error {
	budget := c.Memory.budget()
	game, doc, err := openAtMove(env, c.Scenario, c.Moves, budget)
	if err != nil {
		return err
	}
	animation, err := c.Pictures.plan(game, doc.HasMoment())
	if err != nil {
		return badInput{err}
	}
	saved := output{flag: "--save", path: c.Save, kind: document.Saved}
	if err := env.claim(append([]output{saved}, c.Pictures.outputs(animation)...)...); err != nil {
		return err
	}
	run, err := startGame(env, game, c.Backend, budget, c.Save != "" || c.Pictures.wanted())
	if err != nil {
		return err
	}
	defer run.backends.reportFallback(env)
	var sums *sim.Checksums
	if c.Checksum {
		if sums, err = run.replayChecksums(min(game.Moves, run.Moves())); err != nil {
			return err
		}
		run.SetObserver(sums.Add)
	}

	// A run that is cut short is still reported and saved, for the moves that were played.
	saver := newAutosaver(env, c.Save, run.save)
	start := time.Now()
	stopped := run.playTo(game.Moves, saver.saveIfDue)
	result := newRunReport(game.Scenario, run.standingsAt(game.Moves), run.MainBackend(), time.Since(start)-saver.spent, sums)
	saver.saveAtEnd()
	err = result.write(env.stdout, c.JSON)
	if stopped == nil && c.Pictures.wanted() {
		c.Pictures.write(env, animation, picture.Scene{Board: run.Board().At(game.Moves), Scenario: game.Scenario})
	}
	return cmp.Or(stopped, err)
}
