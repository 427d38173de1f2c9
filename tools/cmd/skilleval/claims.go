package main

import (
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/skillplane/skillplane/tools/internal/cli"
	"github.com/skillplane/skillplane/tools/internal/eval"
	"github.com/skillplane/skillplane/tools/internal/eval/claims"
)

func claimsCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "claims [DIR...]", Short: "Run the skills' claims, as skillplane test does, and give an eval result"}
	var opts claims.Options
	cmd.Flags().BoolVar(&opts.Strict, "strict", false, "fail if a claim is not collected")
	cmd.Flags().BoolVar(&opts.NoSandbox, "no-sandbox", false, "run the programs with all of your own access to files and the network")
	cmd.Flags().StringVar(&opts.Repo, "repo", "", "let the programs read `DIR` as $REPO (default the Git checkout)")
	return suite(cmd, func(dirs []string) ([]*eval.Result, error) {
		if len(dirs) == 0 {
			dirs = []string{"skills"}
		}
		ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
		defer stop()
		report, err := claims.Run(ctx, dirs, opts)
		if err != nil {
			return nil, err
		} else if report.Skills == 0 {
			return nil, cli.Usagef("no skill here has a %s", claims.File)
		}
		return eval.One(report.Result())
	})
}
