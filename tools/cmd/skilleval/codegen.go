package main

import (
	"github.com/spf13/cobra"

	"github.com/skillplane/skillplane/tools/internal/cli"
	"github.com/skillplane/skillplane/tools/internal/eval"
	"github.com/skillplane/skillplane/tools/internal/eval/codegen"
)

func codegenCommand() *cobra.Command {
	var o codegen.Options
	var limit int
	cmd := &cobra.Command{
		Use:   "codegen [BENCHMARK...]",
		Short: "Check the code generation benchmarks, or judge code against them",
		Long: `With no candidate, show that each benchmark's hidden tests fail its starter and its
wrong solution, and pass its reference. With one, run the hidden tests on it, in a
sandbox that shows it neither your files nor the network.

A BENCHMARK is a folder, or a name under ` + codegen.Dir + `. The default is all of those.`,
		Args: cobra.ArbitraryArgs,
	}
	var source runSource
	source.define(cmd)
	defineNoSandbox(cmd, &source.tester)
	cmd.AddCommand(source.prepareCommand(), source.importCommand(), source.runsCommand(), source.tableCommand(), source.rejudgeCommand())
	flags := cmd.Flags()
	flags.StringVar(&o.CandidateDir, "candidate-dir", "", "judge the tree in `DIR` against one benchmark")
	flags.StringVar(&o.CandidateRoot, "candidate-root", "", "judge `DIR`/NAME against each benchmark NAME")
	flags.BoolVar(&o.Overlay, "overlay", false, "candidates have only the files that they changed")
	flags.IntVar(&limit, "limit", 0, "take only the first `N` benchmarks")
	flags.DurationVar(&o.Timeout, "timeout", codegen.DefaultTimeout, "time limit of each hidden test")
	flags.BoolVar(&o.DefinitionOnly, "definition-only", false, "check the definitions, and run no test")
	flags.StringToStringVar(&o.Programs, "program", nil, "VARIANT=FILE: tests that Bazel has compiled")
	flags.Lookup("program").Hidden = true
	cmd.MarkFlagsMutuallyExclusive("candidate-dir", "candidate-root", "definition-only")
	return source.suite(codegen.Entry, cmd, func(args []string) ([]*eval.Result, error) {
		switch {
		case limit < 0 || o.Timeout <= 0:
			return nil, cli.Usagef("--limit and --timeout must be positive")
		case o.Overlay && o.CandidateDir == "" && o.CandidateRoot == "":
			return nil, cli.Usagef("--overlay needs --candidate-dir or --candidate-root")
		}
		benchmarks, err := codegen.LoadAll(source.root, args)
		if err != nil {
			return nil, err
		}
		if limit > 0 {
			benchmarks = benchmarks[:min(limit, len(benchmarks))]
		}
		if o.CandidateDir != "" && len(benchmarks) > 1 {
			return nil, cli.Usagef("--candidate-dir is one tree, and there are %d benchmarks: name one, or use --candidate-root", len(benchmarks))
		}
		ctx, stop := interruptible(cmd)
		defer stop()
		o.NoSandbox = source.tester.NoSandbox
		return o.Run(ctx, benchmarks)
	})
}

func defineNoSandbox(cmd *cobra.Command, t *codegen.Tester) {
	cmd.PersistentFlags().BoolVar(&t.NoSandbox, "no-sandbox", false, "run model-written code with all of your own access to files and the network")
}
