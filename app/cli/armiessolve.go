package cli

import (
	"errors"
	"fmt"
	"io"

	"truce/app/internal/document"
	"truce/armies/edit"
	"truce/armies/solve"
)

// armiesSolveCommand is "truce armies solve".
type armiesSolveCommand struct {
	Layout    string    `arg:"" help:"A preset, a layout file or an exported PNG."`
	Digits    countFlag `default:"30" placeholder:"N" help:"How many significant digits to give, up to 100,000. The default is 30."`
	MaxDegree int       `default:"8" help:"The highest degree of a polynomial to look for, up to 100."`
	JSON      bool      `help:"Print the result as JSON."`
	Latex     bool      `help:"Print the result as LaTeX, or add that to the JSON."`
	Out       string    `placeholder:"FILE" help:"Write the optimum as a layout file."`
}

func (c *armiesSolveCommand) Run(env *environment) error {
	options := solve.Options{Digits: int(c.Digits), Degree: c.MaxDegree}
	if err := options.Validate(); err != nil {
		return badInput{err}
	}
	opened, _, err := openAs[document.Layout](env, c.Layout, 0)
	if err != nil {
		return err
	}
	err = env.claim(output{flag: "--out", path: c.Out})
	if err != nil {
		return err
	}
	progress := newProgress(env, "Solving")
	options.Progress = progress.show
	solution, err := solve.Optimum(env.ctx, opened.Layout, options)
	progress.erase()
	if errors.Is(err, solve.ErrNoArrangement) {
		return badInput{fmt.Errorf("%s: %w; truce armies search --from makes a peaceful layout of it", c.Layout, err)}
	} else if err != nil {
		return err
	}
	env.writeBytes(c.Out, edit.UpdateCredit(solution.Layout, opened.Layout).TOML())
	switch {
	case c.JSON:
		return writeJSON(env.stdout, newSolutionReport(solution, c.Latex))
	case c.Latex:
		_, err = io.WriteString(env.stdout, solution.LaTeX())
	default:
		_, err = io.WriteString(env.stdout, solution.Text())
	}
	return err
}

// solutionReport is the result of solving. Scripts rely on its JSON names.
type solutionReport struct {
	Value      string            `json:"value"`
	Polynomial []string          `json:"polynomial"`
	ClosedForm *string           `json:"closed_form"`
	Digits     int               `json:"digits"`
	Stored     bool              `json:"polynomial_stored"`
	Evidence   string            `json:"evidence"`
	Cuts       map[string]string `json:"cuts"`
	Latex      string            `json:"latex,omitempty"`
}

func newSolutionReport(s *solve.Solution, withLatex bool) solutionReport {
	coefficients, stored := s.Polynomial()
	r := solutionReport{Value: s.Value(), Digits: s.Digits(), Stored: stored, Evidence: s.Evidence(), Cuts: s.Cuts()}
	for _, c := range coefficients {
		r.Polynomial = append(r.Polynomial, c.String())
	}
	if form := s.ClosedForm(); form != "" {
		r.ClosedForm = &form
	}
	if withLatex {
		r.Latex = s.LaTeX()
	}
	return r
}
