package main

import (
	"cmp"
	"io"
	"slices"

	"github.com/spf13/cobra"

	"github.com/skillplane/skillplane/tools/internal/cli"
	"github.com/skillplane/skillplane/tools/internal/eval"
	"github.com/skillplane/skillplane/tools/internal/eval/contextbudget"
)

// budgetTable is a command that sums token counts up by class.
type budgetTable struct {
	cmd            *cobra.Command
	from           *contextOptions
	asJSON, stored bool
}

func newBudgetTable(from *contextOptions, name, short string) *budgetTable {
	t := &budgetTable{cmd: &cobra.Command{Use: name + " [FIXTURE...]", Short: short}, from: from}
	t.cmd.Flags().BoolVar(&t.asJSON, "json", false, "print JSON")
	t.cmd.Flags().BoolVar(&t.stored, "stored", false, "the arguments are stored results, not fixtures")
	return t
}

// print writes the table, and returns the results that it sums up.
func (t *budgetTable) print(files []string, earlier *contextbudget.Summary, text func(*contextbudget.Summary, io.Writer) error) ([]*eval.Result, error) {
	produce := t.from.judge
	if t.stored {
		produce = eval.ReadResults
	}
	results, err := produce(files)
	if err != nil {
		return nil, err
	}
	measured, err := contextbudget.Measurements(results)
	if err != nil {
		return nil, err
	}
	summary := contextbudget.Summarise(measured, earlier)
	if t.asJSON {
		return results, cli.WriteJSON(t.cmd.OutOrStdout(), summary)
	}
	return results, text(summary, t.cmd.OutOrStdout())
}

func calibrationCommand(from *contextOptions) *cobra.Command {
	t := newBudgetTable(from, "calibration", "Print each class's distribution, and apply no limit")
	t.cmd.RunE = func(_ *cobra.Command, files []string) error {
		_, err := t.print(files, nil, (*contextbudget.Summary).PrintCalibration)
		return err
	}
	return t.cmd
}

func conformanceCommand(from *contextOptions) *cobra.Command {
	t := newBudgetTable(from, "conformance", "Print how near each class comes to its limits")
	earlierFile := t.cmd.Flags().String("earlier", "", "show growth since the `FILE` that an earlier --json printed")
	t.cmd.RunE = func(cmd *cobra.Command, files []string) (err error) {
		var earlier *contextbudget.Summary
		if *earlierFile != "" {
			if earlier, err = contextbudget.ReadSummary(*earlierFile); err != nil {
				return err
			}
		}
		results, err := t.print(files, earlier, (*contextbudget.Summary).PrintConformance)
		failed := slices.DeleteFunc(results, func(r *eval.Result) bool { return !r.Failed() })
		return cmp.Or(err, printResults(cmd.ErrOrStderr(), failed))
	}
	return t.cmd
}
