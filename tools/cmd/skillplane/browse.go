package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/skillplane/skillplane/tools/internal/browse"
	"github.com/skillplane/skillplane/tools/internal/cli"
	"github.com/skillplane/skillplane/tools/internal/diag"
	"github.com/skillplane/skillplane/tools/internal/project"
	"github.com/skillplane/skillplane/tools/internal/source"
)

func loadItems(cmd *cobra.Command, from *project.Flags) ([]browse.Item, error) {
	opts, _, err := from.Inputs(cmd.ErrOrStderr())
	if err != nil {
		return nil, err
	}
	return browse.Items(opts)
}

func listCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "list [WORD...]",
		Short: "List the skills and agents, with what each costs to load",
		Long:  "List shows the skills and agents whose name, kind, topic or description contains every WORD.\nTokens are o200k_base, and are paid only when the text is loaded.",
		Example: `  skillplane list
  skillplane list professional
  skillplane list --add ./team-skills --json`,
		ValidArgsFunction: cobra.FixedCompletions(browse.Kinds, cobra.ShellCompDirectiveNoFileComp),
	}
	from := sourceFlags(cmd)
	asJSON := cmd.Flags().Bool("json", false, "print JSON, with descriptions and routing")
	cmd.RunE = func(cmd *cobra.Command, words []string) error {
		items, err := loadItems(cmd, from)
		if err != nil {
			return err
		}
		if items = browse.Match(items, words); *asJSON {
			return cli.WriteJSON(cmd.OutOrStdout(), items)
		} else if len(items)+len(words) == 0 {
			return errors.New("the project has no skill or agent yet: `skillplane add SOURCE` adds some")
		} else if len(items) == 0 {
			return fmt.Errorf("nothing matches %q", strings.Join(words, " "))
		}
		table := tabwriter.NewWriter(cmd.OutOrStdout(), 0, 0, 2, ' ', 0)
		fmt.Fprintln(table, "NAME\tKIND\tTOPIC\tTOKENS")
		for _, it := range items {
			fmt.Fprintf(table, "%s\t%s\t%s\t%6d\n", diag.Printable(it.Name), it.Kind, cmp.Or(it.Topic, "-"), it.Tokens)
		}
		return table.Flush()
	}
	return cmd
}

func showCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "show NAME",
		Short: "Show a skill or agent: when it loads, what it costs, and its text",
		Args:  oneName,
		Example: `  skillplane show idempotency
  skillplane show review-agent --json`,
	}
	from := sourceFlags(cmd)
	asJSON := cmd.Flags().Bool("json", false, "print JSON")
	cmd.ValidArgsFunction = func(_ *cobra.Command, args []string, _ string) ([]string, cobra.ShellCompDirective) {
		if items, err := loadItems(cmd, from); err == nil && len(args) == 0 {
			return browse.Names(items), cobra.ShellCompDirectiveNoFileComp
		}
		return nil, cobra.ShellCompDirectiveNoFileComp
	}
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		items, err := loadItems(cmd, from)
		if err != nil {
			return err
		}
		it, err := browse.Find(items, args[0])
		if err != nil {
			return err
		} else if *asJSON {
			return cli.WriteJSON(cmd.OutOrStdout(), it)
		}
		writeItem(cmd.OutOrStdout(), it)
		return nil
	}
	return cmd
}

func writeItem(w io.Writer, it *browse.Item) {
	say(w, "%s (%s, %s)", it.Name, it.Kind, plural(it.Tokens, "token"))
	say(w, "%s", it.Description)
	section := func(title string, lines ...string) {
		if len(lines) > 0 {
			say(w, "%s:", title)
		}
		for _, line := range lines {
			say(w, "  - %s", line)
		}
	}
	var capabilities, references []string
	for _, c := range it.Capabilities {
		capabilities = append(capabilities, string(c))
	}
	for _, ref := range it.References {
		references = append(references, fmt.Sprintf("%s (%s), when %s", ref.Path, plural(ref.Tokens, "token"), ref.LoadWhen))
	}
	fmt.Fprintln(w)
	section("Capabilities", capabilities...)
	section("Roles", source.RoleNames(it.Roles)...)
	section("Offered by", it.Professionals...)
	section("Use when", it.UseWhen...)
	for _, f := range it.Families {
		section("Use for "+f.Name+" when one of these is true", f.Domain...)
		section("and one of these", f.Boundary...)
	}
	section("Skip when", it.SkipWhen...)
	section("References", references...)
	fmt.Fprintln(w)
	for line := range strings.Lines(it.Text) {
		say(w, "%s", strings.ReplaceAll(strings.TrimSuffix(line, "\n"), "\t", "    "))
	}
}
