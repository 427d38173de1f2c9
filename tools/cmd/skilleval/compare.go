package main

import (
	"cmp"
	"slices"

	"github.com/spf13/cobra"

	"github.com/skillplane/skillplane/tools/internal/cli"
	"github.com/skillplane/skillplane/tools/internal/diag"
	"github.com/skillplane/skillplane/tools/internal/eval"
	"github.com/skillplane/skillplane/tools/internal/eval/gate"
)

func compareCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "compare {A B | --runs DIR [BENCHMARK...]}",
		Short: "Compare a candidate's results with a baseline's, quality first",
		Long: `Compare the candidate B with the baseline A. Any loss in routing, behaviour or code
generation rejects B, whatever it saves. Only then are lines changed, round trips, tokens and time compared.

A and B are each a file that --json or --result wrote, or a folder of such files.`,
	}
	var source runSource
	source.librarySource.define(cmd)
	flags := cmd.Flags()
	flags.StringVar(&source.dir, "runs", "", "compare two arms of the code generation runs in `DIR`")
	arms := flags.StringSlice("arm", nil, "with --runs, the two `ARMS`: A,B (default nothing,control-plane if that has runs, and otherwise baseline,with-skill)")
	require := flags.StringSlice("require", nil, "the qualities that need a model's answers (default routing,behaviour,codegen; with --runs, codegen)")
	pass := flags.StringSlice("pass", []string{string(gate.Accepted)}, "the verdicts with which to exit 0")
	name := flags.String("name", "gate", "the result's name")
	sides := [2]*[]string{flags.StringArray("baseline", nil, "a result of A, from Bazel"), flags.StringArray("candidate", nil, "a result of B, from Bazel")}
	for _, hidden := range []string{"name", "baseline", "candidate"} {
		flags.Lookup(hidden).Hidden = true
	}
	return suite(cmd, func(args []string) ([]*eval.Result, error) {
		required, err := choose("--require", *require, gate.Dimensions)
		if err != nil {
			return nil, err
		}
		wanted, err := choose("--pass", *pass, gate.Verdicts)
		if err != nil {
			return nil, err
		}
		var sets [2][]*eval.Result
		usual := gate.Dimensions
		switch {
		case source.dir != "":
			usual = []gate.Dimension{gate.Codegen}
			sets, err = source.arms(args, *arms)
		case len(args) == 2:
			sets, err = readSides(args[:1], args[1:])
		case len(args) == 0 && len(*sides[0]) > 0:
			sets, err = readSides(*sides[0], *sides[1])
		default:
			err = cli.Usagef("name two result sets, the baseline and then the candidate, or give --runs")
		}
		if err != nil {
			return nil, err
		}
		if len(required) == 0 {
			required = usual
		}
		c, err := gate.Compare(sets[0], sets[1], required)
		if err != nil {
			return nil, err
		}
		r, err := c.Result(*name, wanted)
		return []*eval.Result{r}, err
	})
}

// arms returns two arms of the stored runs as a result set.
func (o *runSource) arms(benchmarks, names []string) (sets [2][]*eval.Result, err error) {
	set, err := o.loadStored(benchmarks)
	if err != nil {
		return sets, err
	}
	arms, err := parseArms(names, set.Pair()...)
	if len(arms) != 2 {
		return sets, cmp.Or(err, cli.Usagef("--arm takes two arms: the baseline, and then the candidate"))
	}
	for i, arm := range arms {
		r, err := set.Result(arm, false)
		if err != nil {
			return sets, err
		}
		sets[i] = []*eval.Result{r}
	}
	return sets, nil
}

// choose refuses a flag's value that is not on a list.
func choose[T ~string](flag string, values []string, among []T) ([]T, error) {
	var known []string
	for _, choice := range among {
		known = append(known, string(choice))
	}
	var chosen []T
	for _, value := range values {
		if !slices.Contains(known, value) {
			return nil, cli.Usagef("%s does not take %q: %s", flag, value, diag.Suggest(value, known))
		}
		chosen = append(chosen, T(value))
	}
	return chosen, nil
}

func readSides(baseline, candidate []string) (sets [2][]*eval.Result, err error) {
	if sets[0], err = eval.ReadResults(baseline); err == nil {
		sets[1], err = eval.ReadResults(candidate)
	}
	return sets, err
}
