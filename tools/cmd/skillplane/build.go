package main

import (
	"fmt"
	"path/filepath"
	"runtime/debug"

	"github.com/spf13/cobra"

	"github.com/skillplane/skillplane/tools/internal/cli"
	"github.com/skillplane/skillplane/tools/internal/diag"
	"github.com/skillplane/skillplane/tools/internal/host"
	"github.com/skillplane/skillplane/tools/internal/host/all"
	"github.com/skillplane/skillplane/tools/internal/install"
	"github.com/skillplane/skillplane/tools/internal/library"
	"github.com/skillplane/skillplane/tools/internal/project"
	"github.com/skillplane/skillplane/tools/internal/render"
	"github.com/skillplane/skillplane/tools/internal/tree"
)

func buildCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "build --host HOST[,HOST...] --out DIR",
		Short: "Write each host's tree to DIR/<host>/",
		Long:  "Build writes the same bytes as `bazel build //dist:<host>`. It replaces an earlier build, and refuses a folder that contains anything else.\nIn a project with a skillplane.yaml, it builds that file's sources, by default for its hosts.",
		Args:  cobra.NoArgs,
		Example: `  skillplane build --host all --out out
  skillplane build --host claude,codex --add ./team-skills --out out
  skillplane build --host openai-api --bare --expose ./my-skills --out out
  skillplane build --plugin skillplane --out out`,
	}
	from := sourceFlags(cmd)
	verboseFlag(cmd)
	selected := hostFlag(cmd, all.Hosts(), "the hosts to build for")
	plugin := cmd.Flags().String("plugin", "", "in place of --host, write DIR/plugins/, a marketplace of plugins with this `NAME`")
	out := cmd.Flags().String("out", "", "the folder to write to")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		hosts, err := selected()
		if err != nil {
			return err
		}
		if *plugin != "" && len(hosts) > 0 {
			return cli.Usagef("--plugin builds for every host that takes plugins: leave --host out")
		} else if err := host.CheckPluginName(*plugin); *plugin != "" && err != nil {
			return cli.Usagef("%w", err)
		}
		debug.SetGCPercent(400) // A build is over in a moment, so memory is cheaper than collecting it.
		opts, p, err := from.Inputs(cmd.ErrOrStderr())
		if err != nil {
			return err
		}
		targets := project.Apart(hosts)
		if p != nil {
			targets = p.Targets(hosts)
		}
		var names []string
		for _, t := range targets {
			names = append(names, t.Host.Facts().Name)
		}
		build := project.ForTargets(targets)
		if *plugin != "" {
			names, build = []string{render.Plugins}, func(lib *library.Library) ([]tree.Tree, diag.List) { return lib.BuildPlugins(*plugin, version) }
		}
		if len(names) == 0 || *out == "" {
			return cli.Usagef("build needs --host and --out")
		}
		trees, err := project.Build(opts, build, printFindings(cmd))
		if err != nil {
			return err
		}
		if err := install.WriteBuilt(*out, names, trees); err != nil {
			return err
		}
		for i, name := range names {
			fmt.Fprintf(cmd.OutOrStdout(), "%s: %s\n", filepath.Join(*out, name), plural(len(trees[i]), "file"))
		}
		return nil
	}
	return cmd
}
