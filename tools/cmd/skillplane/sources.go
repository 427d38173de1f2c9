package main

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/skillplane/skillplane/tools/internal/cli"
	"github.com/skillplane/skillplane/tools/internal/compile"
	"github.com/skillplane/skillplane/tools/internal/diag"
	"github.com/skillplane/skillplane/tools/internal/host"
	"github.com/skillplane/skillplane/tools/internal/host/all"
	"github.com/skillplane/skillplane/tools/internal/project"
)

// sourceFlags adds the flags that choose what goes into a tree.
func sourceFlags(cmd *cobra.Command) *project.Flags {
	f := &project.Flags{Given: cmd.Flags().Changed}
	cmd.Flags().Var((*folders)(&f.Add), "add", "defer the skills under `DIR`: the host does not list them (repeatable)")
	cmd.Flags().Var((*folders)(&f.Expose), "expose", "have the host list the skills and profiles under `DIR` (repeatable)")
	cmd.Flags().BoolVar(&f.Bare, "bare", false, "leave the built-in library out")
	cmd.Flags().BoolVar(&f.SkipInvalid, "skip-invalid", false, "leave out invalid skills, with a warning, and go on")
	flowFlag(cmd, &f.Flow, "the built-in library's `FLOW`")
	_ = cmd.MarkFlagDirname("add") // Both flags exist.
	_ = cmd.MarkFlagDirname("expose")
	return f
}

// folders is a flag that may be repeated. It refuses an empty name, which is what an unset
// shell variable gives, and would otherwise stand for the current folder.
type folders []string

func (f *folders) String() string { return strings.Join(*f, " ") }

// Type ends in Array so that cobra goes on completing the flag after its first use.
func (*folders) Type() string { return "stringArray" }

func (f *folders) Set(dir string) error {
	if dir == "" {
		return errEmptyFolder
	}
	*f = append(*f, dir)
	return nil
}

var errEmptyFolder = errors.New("an empty name is not a folder")

func flowFlag(cmd *cobra.Command, into *string, usage string) {
	names := []string{string(compile.ControlPlane), string(compile.Direct)}
	cmd.Flags().Func("flow", usage+": control-plane, in which Main dispatches, or direct, which is one rule and no dispatch", func(name string) error {
		flow, err := compile.ParseFlow(name)
		*into = string(flow)
		return err
	})
	_ = cmd.RegisterFlagCompletionFunc("flow", cobra.FixedCompletions(names, cobra.ShellCompDirectiveNoFileComp)) // The flag exists.
}

func verboseFlag(cmd *cobra.Command) {
	cmd.Flags().Bool("verbose", false, "print every finding and every file")
}

func isVerbose(cmd *cobra.Command) bool { return cmd.Flag("verbose").Value.String() == "true" }

func printFindings(cmd *cobra.Command) project.Reporter {
	return func(found diag.List) {
		w := cmd.ErrOrStderr()
		found = slices.DeleteFunc(slices.Clone(found), func(f diag.Finding) bool {
			if f.Check != diag.LeftBehind.Name || isVerbose(cmd) {
				return false
			}
			say(w, "Note: %s", f.Message) // It is routine, so it gets one line.
			return true
		})
		_ = found.Print(w, diag.Style{Colour: cli.Colour(w), Verbose: isVerbose(cmd), Brief: true}) // There is nowhere left to report a failed write.
	}
}

// hostFlag adds --host, whose values are checked against some hosts when the returned function is called.
func hostFlag[H host.Host](cmd *cobra.Command, among []H, usage string) func() ([]H, error) {
	names := cmd.Flags().StringSlice("host", nil, usage+": "+strings.Join(host.Names(among), ", ")+", or all")
	_ = cmd.RegisterFlagCompletionFunc("host", cobra.FixedCompletions(append(host.Names(among), "all"), cobra.ShellCompDirectiveNoFileComp)) // The flag exists.
	return func() ([]H, error) {
		for _, name := range *names {
			if slices.Contains(host.Names(all.Hosts()), name) && !slices.Contains(host.Names(among), name) {
				return nil, cli.Usagef("%s has no install: `skillplane build --host %s --out DIR` writes the files to upload", name, name)
			}
		}
		hosts, err := host.Select(among, *names...)
		if err != nil {
			return nil, cli.Usagef("%w", err)
		}
		return hosts, nil
	}
}

// say prints a line that may contain a user's text.
func say(w io.Writer, format string, args ...any) {
	fmt.Fprintln(w, diag.Printable(fmt.Sprintf(format, args...)))
}

var plural = diag.Plural
