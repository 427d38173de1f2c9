package main

import (
	"errors"
	"io"
	"os"

	"github.com/spf13/cobra"

	"github.com/skillplane/skillplane/tools/internal/cli"
	"github.com/skillplane/skillplane/tools/internal/eval"
	"github.com/skillplane/skillplane/tools/internal/eval/hosts"
	"github.com/skillplane/skillplane/tools/internal/host"
	"github.com/skillplane/skillplane/tools/internal/host/all"
)

func hostsCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "hosts",
		Short: "Run the real hosts against a scripted model",
		Long: `Hosts installs the library in a scratch project and home, runs each host's pinned CLI there with no
network, and checks it against what docs/hosts.md declares. It fetches the CLIs with micromamba and npm.`,
		Example: "  skilleval hosts --host codex --install user --from bazel-bin/dist/codex",
		Args:    cobra.NoArgs,
	}
	trial := hosts.Trial{Log: io.Discard}
	flags := cmd.Flags()
	names := flags.StringSlice("host", []string{"all"}, "the hosts to run")
	install := flags.String("install", "", "project, user or plugin (default each that a host declares)")
	log := flags.String("log", "", "write a transcript to `FILE`")
	flags.StringVar(&trial.Skillplane, "skillplane", "skillplane", "the `PROGRAM` that installs")
	flags.StringVar(&trial.Built, "from", "", "the built tree or marketplace `DIR` (default skillplane's own library)")
	flags.IntVar(&trial.Listed, "listed", 0, "how many skills the host must list (default any number)")
	flags.IntVar(&trial.Added, "added", 0, "also install this many generated skills with --add")
	flags.BoolVar(&trial.MovedHome, "moved-home", false, "move the host's folder with its home variable")
	flags.BoolVar(&trial.Doctor, "doctor", false, "also try skillplane doctor --live")
	return suite(cmd, func([]string) (results []*eval.Result, err error) {
		selected, err := host.Select(all.With[host.Runnable](), *names...)
		if err != nil {
			return nil, cli.Usagef("%w", err)
		} else if trial.Built != "" && (len(selected) != 1 || *install == "" || trial.Added > 0) {
			return nil, cli.Usagef("--from needs one --host and --install, and takes no --added")
		}
		if *log != "" {
			file, failed := os.Create(*log)
			if failed != nil {
				return nil, failed
			}
			defer func() { err = errors.Join(err, file.Close()) }()
			trial.Log = file
		}
		if results, err = trial.RunEach(cmd.Context(), selected, host.Install(*install)); err == nil && results == nil {
			return nil, cli.Usagef("none of these hosts declares the install %q: see docs/hosts.md", *install)
		}
		return results, err
	})
}
