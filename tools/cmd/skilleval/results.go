package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/skillplane/skillplane/tools/internal/cli"
	"github.com/skillplane/skillplane/tools/internal/diag"
	"github.com/skillplane/skillplane/tools/internal/eval"
	"github.com/skillplane/skillplane/tools/internal/eval/capture"
	"github.com/skillplane/skillplane/tools/internal/eval/codegen"
)

// suite completes a command that produces results. It prints them and fails if one failed.
// As a build action it stores its one result instead and succeeds, so that reports can show failures.
func suite(cmd *cobra.Command, produce func(args []string) ([]*eval.Result, error)) *cobra.Command {
	asJSON := cmd.Flags().Bool("json", false, "print the results as JSON")
	out := cmd.Flags().String("result", "", "store the one result in `FILE`, and exit 0 even if it failed")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		results, err := produce(args)
		switch {
		case err != nil:
			return err
		case len(results) == 0:
			return cli.Usagef("found nothing to check: run from a library's root, or name the fixtures")
		case *out == "" && *asJSON:
			return cmp.Or(cli.WriteJSON(cmd.OutOrStdout(), results), verdict(results))
		case *out == "":
			return printResults(cmd.OutOrStdout(), results)
		case len(results) > 1:
			return cli.Usagef("--result stores one result, and there are %d: name one fixture", len(results))
		}
		return results[0].Write(*out)
	}
	return cmd
}

// printResults prints results for a person, and returns their verdict.
func printResults(w io.Writer, results []*eval.Result) error {
	for _, r := range results {
		if err := r.Print(w); err != nil {
			return err
		}
	}
	return verdict(results)
}

func verdict(results []*eval.Result) error {
	if slices.ContainsFunc(results, (*eval.Result).Failed) {
		return cli.ErrReported
	}
	return nil
}

func assertCommand() *cobra.Command {
	return suite(&cobra.Command{
		Use:   "assert RESULT...",
		Short: "Print stored results, and fail if one failed",
		Args:  cobra.MinimumNArgs(1),
	}, eval.ReadResults)
}

// importEach stores each prepared run and prints how it went. One refusal does not stop the others.
func importEach[R any](cmd *cobra.Command, runs []R, hint string, store func(R) (label, outcome string, err error)) error {
	var refused []error
	stored := 0
	for _, r := range runs {
		label, outcome, err := store(r)
		switch label = diag.Printable(label); {
		case err == nil:
			stored++
			cmd.Printf("%s: %s\n", label, outcome)
		case errors.Is(err, context.Canceled):
			return err
		case errors.Is(err, capture.ErrUnanswered) || errors.Is(err, codegen.ErrNotInSet):
			cmd.Printf("%s: %v\n", label, err)
		case errors.Is(err, capture.ErrSecondTry):
			refused = append(refused, fmt.Errorf("%s: %w; %s", label, err, hint))
		default:
			refused = append(refused, errors.New(label+": "+err.Error())) // Wrapped, one run's findings would hide the others.
		}
	}
	cmd.Printf("Stored %d of %d runs.\n", stored, len(runs))
	return errors.Join(refused...)
}

// prepareCommand makes a command that writes folders for models, each with its instructions in a file. prepare returns a line for each.
func prepareCommand(operands, short, instructions, ifNone string, prepare func(out string, args []string) ([]string, error)) *cobra.Command {
	cmd := &cobra.Command{
		Use: "prepare --out DIR " + operands, Short: short,
		Long: short + ", and print them.\nGive each to a fresh model that can see nothing else, and tell it to follow " + instructions + ".",
	}
	out := cmd.Flags().String("out", "", "write under `DIR`, which must be new or empty")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if *out == "" {
			return cli.Usagef("--out is required")
		}
		lines, err := prepare(*out, args)
		if err == nil && len(lines) == 0 {
			cmd.PrintErrln(ifNone)
		} else if err == nil {
			_, err = fmt.Fprintln(cmd.OutOrStdout(), strings.Join(lines, "\n"))
		}
		return err
	}
	return cmd
}
