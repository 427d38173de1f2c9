package main

import (
	"github.com/spf13/cobra"

	"github.com/skillplane/skillplane/tools/internal/cli"
	"github.com/skillplane/skillplane/tools/internal/eval"
	"github.com/skillplane/skillplane/tools/internal/eval/contextbudget"
	"github.com/skillplane/skillplane/tools/internal/host"
	"github.com/skillplane/skillplane/tools/internal/host/all"
)

// contextOptions say which library's tokens to count, and on which hosts.
type contextOptions struct {
	librarySource
	hosts, paths []string
	budgets      string
}

func (o *contextOptions) define(cmd *cobra.Command) {
	o.librarySource.define(cmd)
	flags := cmd.PersistentFlags()
	flags.StringSliceVar(&o.hosts, "host", contextbudget.DefaultHosts, "the hosts to count for")
	flags.StringArrayVar(&o.paths, "paths", nil, "the listing of a tree that Bazel built, one for each --host")
	flags.StringVar(&o.budgets, "budgets", "", "the budget contract that Bazel used")
	flags.Lookup("paths").Hidden, flags.Lookup("budgets").Hidden = true, true
}

func (o *contextOptions) load() (*contextbudget.Library, error) {
	clis, err := host.Select(all.CLIs(), o.hosts...)
	switch {
	case err != nil:
		return nil, cli.Usagef("%w", err)
	case len(o.paths) > len(clis):
		return nil, cli.Usagef("two distributions are for the same host")
	case o.fromBazel():
		in, err := o.librarySource.load()
		if err != nil {
			return nil, err
		}
		return contextbudget.StoredLibrary(in, o.budgets, clis, o.paths)
	}
	lib, err := o.compile()
	if err != nil {
		return nil, err
	}
	return contextbudget.NewLibrary(lib, clis)
}

// judge counts the named fixtures; with none named, all of them and the library itself.
func (o *contextOptions) judge(files []string) ([]*eval.Result, error) {
	lib, err := o.load()
	if err != nil {
		return nil, err
	}
	fixtures, err := eval.Each(o.fixtures(contextbudget.Entry, files), contextbudget.ReadFixture)
	if err != nil {
		return nil, err
	}
	return lib.Judge(fixtures, len(files) == 0)
}

func contextCommand() *cobra.Command {
	var o contextOptions
	cmd := o.suite(contextbudget.Entry, &cobra.Command{
		Use:   "context [FIXTURE...]",
		Short: "Check each dispatch, and the library's own files, against the token budgets",
		Args:  cobra.ArbitraryArgs,
	}, o.judge)
	o.define(cmd)
	cmd.AddCommand(
		suite(&cobra.Command{Use: "library", Short: "Count only the authored files, the selectors and what Main always loads", Args: cobra.NoArgs},
			func([]string) ([]*eval.Result, error) {
				lib, err := o.load()
				if err != nil {
					return nil, err
				}
				return lib.Judge(nil, true)
			}),
		suite(&cobra.Command{Use: "complete [FIXTURE...]", Short: "Check that the fixtures cover every class and professional"},
			func(files []string) ([]*eval.Result, error) {
				in, err := o.librarySource.load()
				if err != nil {
					return nil, err
				}
				fixtures, err := eval.Each(o.fixtures(contextbudget.Entry, files), contextbudget.ReadFixture)
				if err != nil {
					return nil, err
				}
				return []*eval.Result{contextbudget.Completeness(fixtures, in.Index)}, nil
			}),
		calibrationCommand(&o),
		conformanceCommand(&o),
	)
	return cmd
}
