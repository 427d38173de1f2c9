package main

import (
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/skillplane/skillplane/tools/internal/cli"
	"github.com/skillplane/skillplane/tools/internal/eval"
	"github.com/skillplane/skillplane/tools/internal/eval/routing"
)

func routingSheetCommand(lib *librarySource) *cobra.Command {
	return &cobra.Command{
		Use:   "sheet FIXTURE",
		Short: "Print what Main would see, and the fixture's requests without their labels",
		Args:  cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			in, err := lib.load()
			if err != nil {
				return err
			}
			sheet, err := routing.ReadSheet(in, args[0])
			if err == nil {
				_, err = io.WriteString(cmd.OutOrStdout(), sheet.Text)
			}
			return err
		},
	}
}

func routingRecordCommand(lib *librarySource) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "record FIXTURE SHEET ANSWERS --model NAME --out FILE",
		Short: "Store a model's answers to a sheet as a capture",
		Args:  cobra.ExactArgs(3),
	}
	model := cmd.Flags().String("model", "", "the `NAME` of the model that answered")
	out := cmd.Flags().String("out", "", "the `FILE` to write")
	replace := cmd.Flags().Bool("replace", false, "discard what the file has, even other answers to the same sheet")
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		if *model == "" || *out == "" {
			return cli.Usagef("give --model and --out")
		}
		in, err := lib.load()
		if err != nil {
			return err
		}
		c, err := routing.RecordFiles(in, args[0], args[1], args[2], *model)
		if err != nil {
			return err
		}
		if err := routing.Captures.Put(*out, *c, *replace); err != nil {
			return fmt.Errorf("%w\nchoose another --out, or give --replace to discard it", err)
		}
		return nil
	}
	return cmd
}

func routingScoreCommand(lib *librarySource) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "score FIXTURE CAPTURE",
		Short: "Score a capture against the fixture's labels",
		Args:  cobra.ExactArgs(2),
	}
	minimum := cmd.Flags().Int("minimum", routing.DefaultMinimum, "the `PERCENT` of requests that must get the right primary and role")
	return suite(cmd, func(args []string) ([]*eval.Result, error) {
		if *minimum < 0 || *minimum > 100 {
			return nil, cli.Usagef("--minimum is %d, and must be from 0 to 100", *minimum)
		}
		in, err := lib.load()
		if err != nil {
			return nil, err
		}
		return eval.One(routing.ScoreFile(in, args[0], args[1], *minimum))
	})
}
