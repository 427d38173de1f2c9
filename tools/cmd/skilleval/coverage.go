package main

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/skillplane/skillplane/tools/internal/eval"
	"github.com/skillplane/skillplane/tools/internal/eval/gate"
)

// sumOptions are the flags of a command that sums results up.
type sumOptions struct {
	librarySource
	policy string
	with   []string
}

func defineSum(cmd *cobra.Command) *sumOptions {
	var o sumOptions
	o.define(cmd)
	cmd.Flags().StringVar(&o.policy, "policy", "", "the release policy `FILE` (default "+gate.PolicyFile+")")
	cmd.Flags().StringArrayVar(&o.with, "with", nil, "add the stored results in `FILE`, such as those of skilleval claims")
	return &o
}

// sum reads the stored results or, given none, runs the suites.
func (o *sumOptions) sum(files []string) (*gate.Matrix, error) {
	policy := cmp.Or(o.policy, filepath.Join(o.root, gate.PolicyFile))
	stored, err := eval.ReadResults(slices.Concat(files, o.with))
	if err != nil {
		return nil, err
	}
	if len(files) > 0 || o.fromBazel() {
		in, err := o.load()
		if err != nil {
			return nil, err
		}
		return gate.Sum(in.Index, stored, policy)
	}
	lib, err := o.compile()
	if err != nil {
		return nil, err
	}
	results, err := gate.RunSuites(eval.Library{Root: o.root, Library: lib})
	if err != nil {
		return nil, err
	}
	return gate.Sum(lib.Index, append(results, stored...), policy)
}

func coverageCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "coverage [RESULT...]", Short: "Check the coverage matrix and the suites against the release policy"}
	o := defineSum(cmd)
	release := cmd.Flags().Bool("release", false, "fail on any stale capture or failed case too")
	return suite(cmd, func(files []string) ([]*eval.Result, error) {
		m, err := o.sum(files)
		if err != nil {
			return nil, err
		}
		switch {
		case !*release:
			return eval.One(m.Gate())
		case len(files) > 0 || o.fromBazel():
			return eval.One(m.Release())
		}
		return eval.One(m.Release(eval.Glob(o.root, gate.RecordFile)...))
	})
}

func regressionCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "regression [RESULT...]", Short: "Compare authoring quality and coverage with the coverage record"}
	o := defineSum(cmd)
	given := cmd.Flags().String("baseline", "", "the coverage record `FILE` (default "+gate.RecordFile+")")
	update := cmd.Flags().Bool("update", false, "first write today's matrix as the coverage record")
	return suite(cmd, func(files []string) ([]*eval.Result, error) {
		m, err := o.sum(files)
		if err != nil {
			return nil, err
		}
		file := cmp.Or(*given, filepath.Join(o.root, gate.RecordFile))
		if *update {
			if err := os.WriteFile(file, m.Record(), 0o644); err != nil {
				return nil, err
			}
		}
		return eval.One(m.Regression(file))
	})
}

func reportCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "report [RESULT...]", Short: "Write the report, as JSON and as one self-contained page"}
	o := defineSum(cmd)
	out := cmd.Flags().String("out", "report", "write `NAME`.json and NAME.html")
	cmd.RunE = func(cmd *cobra.Command, files []string) error {
		m, err := o.sum(files)
		if err != nil {
			return err
		}
		r, err := m.Report()
		if err != nil {
			return err
		}
		return r.Write(strings.TrimSuffix(strings.TrimSuffix(*out, ".html"), ".json"))
	}
	return cmd
}
