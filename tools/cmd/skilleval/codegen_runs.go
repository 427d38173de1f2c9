package main

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/skillplane/skillplane/tools/internal/cli"
	"github.com/skillplane/skillplane/tools/internal/eval"
	"github.com/skillplane/skillplane/tools/internal/eval/capture"
	"github.com/skillplane/skillplane/tools/internal/eval/codegen"
	"github.com/skillplane/skillplane/tools/internal/render"
)

// runSource says where a command finds benchmarks, stored runs, and the library that they were made with.
type runSource struct {
	librarySource
	dir    string
	tester codegen.Tester
}

func (o *runSource) define(cmd *cobra.Command) {
	o.librarySource.define(cmd)
	cmd.PersistentFlags().StringVar(&o.dir, "runs", "", "the `DIR` of the stored runs (default "+codegen.RunsDir+")")
}

// open returns the runs without the library, for a command that does not ask whether they are stale.
func (o *runSource) open(names []string) (*codegen.Set, error) {
	benchmarks, err := codegen.LoadAll(o.root, names)
	return codegen.NewSet(cmp.Or(o.dir, filepath.Join(o.root, codegen.RunsDir)), benchmarks, render.Input{}), err
}

func (o *runSource) load(names []string) (*codegen.Set, error) {
	set, err := o.open(names)
	if err == nil {
		set.Library, err = o.librarySource.load()
	}
	return set, err
}

// loadStored refuses a folder that is not there, unless it is the library's own, which may have no run yet.
func (o *runSource) loadStored(names []string) (*codegen.Set, error) {
	if _, err := os.Stat(o.dir); err != nil && o.dir != "" && filepath.Clean(o.dir) != codegen.RunsDir {
		return nil, fmt.Errorf("cannot read the runs: %w", err)
	}
	return o.load(names)
}

// parseArms returns the named arms, or else the usual ones.
func parseArms(names []string, usual ...capture.Arm) ([]capture.Arm, error) {
	if len(names) == 0 {
		return usual, nil
	}
	return choose("--arm", slices.Compact(names), codegen.AllArms)
}

// interruptible ends when the user interrupts. Tests and hosts run in their own process groups, which the terminal does not reach.
func interruptible(cmd *cobra.Command) (context.Context, context.CancelFunc) {
	return signal.NotifyContext(cmd.Context(), os.Interrupt)
}

func (o *runSource) prepareCommand() *cobra.Command {
	var armNames []string
	var first, repeats, heldOut int
	cmd := prepareCommand("[BENCHMARK...]", "Write a folder for each run that is missing or stale", capture.TaskFile, "That run is current everywhere. Add another with --run.",
		func(out string, names []string) (lines []string, err error) {
			arms, err := parseArms(armNames, codegen.Arms...)
			if err != nil {
				return nil, err
			} else if first < 1 || repeats < 1 || heldOut < 0 || max(repeats, heldOut) > maxRepeats {
				return nil, cli.Usagef("--run counts from 1, and repeats run from 1 to %d", maxRepeats)
			}
			set, err := o.load(names)
			if err != nil {
				return nil, err
			}
			runs, err := set.Prepare(out, set.Slots(arms, first, repeats, cmp.Or(heldOut, repeats)))
			for _, r := range runs {
				lines = append(lines, fmt.Sprintf("%s\t%s\t%s", filepath.Join(out, r.Name), r.Benchmark, r.Arm))
			}
			return lines, err
		})
	cmd.Example = "  skilleval codegen prepare --out work --arm nothing,rules,direct,control-plane --held-out-repeats 3"
	flags := cmd.Flags()
	flags.StringSliceVar(&armNames, "arm", nil, "the `ARMS`: baseline and with-skill (the default), or nothing, rules, direct and control-plane")
	flags.IntVar(&first, "run", 1, "the number `N` of the first run within each arm")
	flags.IntVar(&repeats, "repeats", 1, "prepare `N` runs of each benchmark and arm")
	flags.IntVar(&heldOut, "held-out-repeats", 0, "prepare `N` of a held-out benchmark instead")
	return cmd
}

const maxRepeats = 100

func (o *runSource) importCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "import DIR [BENCHMARK...]",
		Short: "Judge and store the finished runs in prepared folders",
		Long:  "Judge and store each run that has an " + capture.AnswerFile + ". This executes the model's code, in the sandbox.",
		Args:  cobra.MinimumNArgs(1),
	}
	model := cmd.Flags().String("model", "", "record the `NAME` of the model that ran")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		ctx, stop := interruptible(cmd)
		defer stop()
		prepared, err := codegen.ReadPrepared(args[0])
		if err != nil {
			return err
		}
		set, err := o.open(args[1:]) // The prepared list says what each run was given.
		if err != nil {
			return err
		}
		return importEach(cmd, prepared, "prepare further runs with another --run", func(p codegen.Prepared) (string, string, error) {
			label := fmt.Sprintf("%s (%s)", filepath.Join(args[0], p.Name), p.Slot)
			run, err := set.Import(ctx, o.tester, p, args[0], *model)
			if err != nil {
				return label, "", err
			}
			return label, run.Score(), nil
		})
	}
	return cmd
}

func (o *runSource) runsCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "runs [BENCHMARK...]", Short: "Report the recorded outcomes of stored runs, and which are stale"}
	arm := cmd.Flags().String("arm", "", "the `ARM` to report (default control-plane if it has runs, and otherwise with-skill)")
	strict := cmd.Flags().Bool("strict", false, "fail on a run that is stale or was not collected")
	return suite(cmd, func(args []string) ([]*eval.Result, error) {
		set, err := o.loadStored(args)
		if err != nil {
			return nil, err
		}
		arms, err := parseArms(strings.Fields(*arm), set.Pair()[1])
		if err != nil {
			return nil, err
		}
		return eval.One(set.Result(arms[0], *strict))
	})
}

func (o *runSource) tableCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "table [BENCHMARK...]", Short: "Compare the arms of the stored runs, in a Markdown table"}
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		set, err := o.loadStored(args)
		if err != nil {
			return err
		}
		table, err := set.Table()
		if err != nil {
			return err
		}
		_, err = fmt.Fprint(cmd.OutOrStdout(), table)
		return err
	}
	return cmd
}

func (o *runSource) rejudgeCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "rejudge [BENCHMARK...]",
		Short: "Judge stored runs again, and fail if a recorded outcome is wrong",
		Long:  "Run the hidden tests on each stored run. This executes the models' code, in the sandbox.",
	}
	update := cmd.Flags().Bool("update", false, "record the new outcomes, as after a change to the hidden tests")
	return suite(cmd, func(args []string) ([]*eval.Result, error) {
		ctx, stop := interruptible(cmd)
		defer stop()
		set, err := o.open(args)
		if err != nil {
			return nil, err
		}
		return eval.One(set.Rejudge(ctx, o.tester, *update))
	})
}
