// Package cli gives every command the same exit statuses and the same way of reporting errors.
package cli

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/skillplane/skillplane/tools/internal/diag"
)

// ErrReported ends a command with status 1 after it has printed its own findings.
var ErrReported = errors.New("findings were reported")

type usageError struct{ error }

// Usagef returns an error that ends a command with status 2.
func Usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// Run executes a command line and returns 0 if all is fine, 1 for findings or a refusal, and 2 for wrong usage.
func Run(root *cobra.Command, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	root.SetArgs(append([]string{}, args...)) // Given nil, cobra would read os.Args.
	root.SetIn(stdin)
	root.SetOut(stdout)
	root.SetErr(stderr)
	root.SilenceErrors, root.SilenceUsage = true, true
	started := false
	noteStart(root, &started)

	cmd, err := root.ExecuteC()
	if err == nil {
		return 0
	}
	if found, ok := errors.AsType[diag.List](err); ok {
		_ = found.WriteText(stderr, Colour(stderr)) // There is nowhere left to report a failed write.
		return 1
	}
	if !errors.Is(err, ErrReported) {
		lines := strings.Split(strings.TrimSpace(err.Error()), "\n")
		for i := range lines {
			lines[i] = diag.Printable(lines[i])
		}
		fmt.Fprintf(stderr, "%s: %s\n", root.Name(), strings.Join(lines, "\n"))
	}
	if _, ok := errors.AsType[usageError](err); ok || !started {
		fmt.Fprintf(stderr, "Run '%s --help' for usage.\n", cmd.CommandPath())
		return 2
	}
	return 1
}

// noteStart records when a command's own code begins: any error before that is about usage.
func noteStart(cmd *cobra.Command, started *bool) {
	if run := cmd.RunE; run != nil {
		cmd.RunE = func(cmd *cobra.Command, args []string) error {
			*started = true
			return run(cmd, args)
		}
	}
	for _, sub := range cmd.Commands() {
		noteStart(sub, started)
	}
}

// Confirm asks before a command runs a model at the user's cost, unless yes is set.
func Confirm(ctx context.Context, cmd *cobra.Command, yes bool) error {
	if yes {
		return nil
	}
	cmd.PrintErr("Go on? [y/N] ")
	answers := make(chan string, 1)
	go func() {
		answer, _ := bufio.NewReader(cmd.InOrStdin()).ReadString('\n') // No answer is no.
		answers <- strings.ToLower(strings.TrimSpace(answer))
	}()
	select {
	case answer := <-answers:
		if answer == "y" || answer == "yes" {
			return nil
		}
	case <-ctx.Done():
	}
	cmd.PrintErrln()
	return errors.New("nothing was run: answer y, or give --yes")
}

// Colour reports whether w is a terminal whose user has not turned colour off.
func Colour(w io.Writer) bool {
	f, ok := w.(*os.File)
	return ok && term.IsTerminal(int(f.Fd())) && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"
}

// WriteJSON prints a value for a script. It escapes what a terminal or a CI runner would obey.
func WriteJSON(w io.Writer, value any) error {
	var text strings.Builder
	enc := json.NewEncoder(&text)
	enc.SetIndent("", "  ")
	enc.SetEscapeHTML(false)
	if err := enc.Encode(value); err != nil {
		return err
	}
	_, err := io.WriteString(w, diag.PrintableJSON(text.String()))
	return err
}
