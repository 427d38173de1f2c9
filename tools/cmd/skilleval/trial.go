package main

import (
	"github.com/spf13/cobra"

	"github.com/skillplane/skillplane/tools/internal/cli"
	"github.com/skillplane/skillplane/tools/internal/eval/trial"
)

// trialCommand is `skillplane eval --stored`, for skill_eval_test.
func trialCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "trial SKILL_DIR --stored RUNS_DIR",
		Short: "Judge the runs that `skillplane eval --out` kept, and fail if the skill has changed since",
		Args:  cobra.ExactArgs(1),
	}
	stored := cmd.Flags().String("stored", "", "the `DIR` of the runs")
	_ = cmd.MarkFlagRequired("stored") // The flag exists.
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		folder, err := trial.Read(args[0], true)
		if err != nil {
			return err
		}
		trials, err := folder.Open(*stored)
		if err != nil {
			return err
		}
		report := trials.Summarise()
		if err := report.Print(cmd.OutOrStdout()); err != nil || !report.Failed() {
			return err
		}
		return cli.ErrReported
	}
	return cmd
}
