package cli

import (
	"fmt"
	"text/tabwriter"

	"truce/internal/presets"
)

type presetsCommand struct{}

func (presetsCommand) Run(env *environment) error {
	table := tabwriter.NewWriter(env.stdout, 0, 0, 2, ' ', 0)
	for i, s := range presets.All() {
		credit := ""
		if s.Credit != "" {
			credit = " (" + s.Credit + ")"
		}
		fmt.Fprintf(table, "%s\t%s%s\n", presets.Names[i], s.Description, credit)
	}
	return table.Flush()
}
