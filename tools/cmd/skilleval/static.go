package main

import (
	"github.com/spf13/cobra"

	"github.com/skillplane/skillplane/tools/internal/eval"
	"github.com/skillplane/skillplane/tools/internal/eval/gate"
)

func authoringCommand() *cobra.Command {
	var from librarySource
	cmd := suite(&cobra.Command{Use: "authoring", Short: "Check each skill's writing, statically", Args: cobra.NoArgs},
		func([]string) ([]*eval.Result, error) {
			in, err := from.load()
			if err != nil {
				return nil, err
			}
			return []*eval.Result{gate.Authoring(in)}, nil
		})
	from.define(cmd)
	return cmd
}

func fixturesCommand() *cobra.Command {
	var from librarySource
	cmd := suite(&cobra.Command{
		Use:   "fixtures [FILE...]",
		Short: "Check that no suite skips a fixture",
		Long:  "Each FILE is a path from the library's root. The default is every file in the suites' folders.",
	}, func(files []string) ([]*eval.Result, error) { return eval.One(gate.AllRead(from.root, files), nil) })
	from.define(cmd)
	return cmd
}

func quotationsCommand() *cobra.Command {
	var from librarySource
	cmd := suite(&cobra.Command{
		Use:   "quotations [CLAIMS_FILE...]",
		Short: "Check that each claim still quotes its skill, and run none",
	}, func(files []string) ([]*eval.Result, error) { return gate.Quotations(from.root, files) })
	from.define(cmd)
	return cmd
}
