package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/skillplane/skillplane/tools/internal/cli"
	"github.com/skillplane/skillplane/tools/internal/diag"
	"github.com/skillplane/skillplane/tools/internal/fetch"
	"github.com/skillplane/skillplane/tools/internal/host/all"
	"github.com/skillplane/skillplane/tools/internal/project"
)

func addCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "add SOURCE",
		Short: "Add skills from a folder or a Git repository to the project, pin them and install",
		Long: `Add takes a folder in the project, owner/repo on GitHub, any Git URL, a link to a folder in a repository, or
"builtin". It starts skillplane.yaml as init would, or edits it and keeps its comments. Skills that you name
later join the earlier ones. If anything fails, nothing is changed.`,
		Example: `  skillplane add acme/skills --list
  skillplane add acme/skills --skill release-notes --skill triage
  skillplane add git@example.com:acme/skills.git --ref v2 --defer
  skillplane add https://github.com/acme/skills/tree/main/skills/triage
  skillplane add agents/skills`,
	}
	var a project.Addition
	cmd.Flags().StringVar(&a.Ref, "ref", "", "the branch, tag or commit to follow, if not the default branch")
	cmd.Flags().StringSliceVar(&a.Skills, "skill", nil, "take only the skill, profile or plugin of this `NAME` (repeatable)")
	deferred := cmd.Flags().Bool("defer", false, "defer the skills; by default the host lists them")
	list := cmd.Flags().Bool("list", false, "show what the source has, and change nothing")
	skipInvalid := cmd.Flags().Bool("skip-invalid", false, "leave out invalid skills, with a warning, and record that in the project file")
	j := projectJob(cmd)
	j.selected = hostFlag(cmd, all.CLIs(), "hosts for the project file to name")
	cmd.Args = func(cmd *cobra.Command, args []string) error {
		if len(args) != 1 || args[0] == "" {
			return errors.New("add takes one SOURCE; name skills with --skill")
		} else if cmd.Flags().Changed("skill") && (len(a.Skills) == 0 || slices.Contains(a.Skills, "")) {
			return errors.New("--skill is empty")
		}
		return nil
	}
	j.run(func(args []string) error {
		if a.Source = args[0]; cmd.Flags().Changed("defer") {
			a.Defer = deferred
		}
		p, err := j.project()
		if err != nil {
			return err
		} else if *list {
			return listOffer(cmd.OutOrStdout(), cmp.Or(p, &project.Project{Root: j.site.Project, Progress: cmd.ErrOrStderr()}), a, j.asJSON)
		}
		starts := p == nil
		if starts {
			if p, err = project.Start(j.site, j.hosts, "", cmd.ErrOrStderr()); err != nil {
				return err
			}
		}
		p.AddHosts(j.hosts)
		p.File.SkipInvalid = p.File.SkipInvalid || *skipInvalid
		added, err := p.Add(a)
		if err != nil {
			return err
		}
		return j.sync(p, nil, func() {
			if j.describeAdded(added, a.Defer != nil); starts {
				j.describeStart(p)
			}
		})
	})
	return cmd
}

func (j *job) describeAdded(a project.Added, placed bool) {
	from := a.Name
	if a.Commit != "" {
		from += " at " + fetch.Short(a.Commit)
	}
	if len(a.New) > 0 {
		j.say("From %s: %s", from, project.Few(a.New))
	} else if a.Name != project.BuiltinName && !placed {
		j.say("%s has no further skill or profile to add", from)
	}
	j.writeConcerns(a.Concerns, j.limit(3))
	if len(a.Excluded) > 0 {
		j.say("The file still excludes %s. To take one of those, name it with --skill.", project.Few(a.Excluded))
	}
}

// offered is what add --list prints; its JSON form is stable.
type offered struct {
	Name        string `json:"name"`
	Kind        string `json:"kind"`
	Plugin      string `json:"plugin,omitempty"`
	Path        string `json:"path"`
	Description string `json:"description"`
}

func listOffer(w io.Writer, p *project.Project, a project.Addition, asJSON bool) error {
	listing, err := p.Offer(a)
	if err != nil {
		return err
	}
	items := []offered{}
	for _, it := range listing.Items {
		items = append(items, offered{it.Name, map[bool]string{false: "skill", true: "profile"}[it.Profile], it.Plugin, it.Path, it.Description})
	}
	if asJSON {
		return cli.WriteJSON(w, items)
	} else if len(items) == 0 {
		return fmt.Errorf("%s has no skill or profile", fetch.Redact(a.Source))
	}
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "NAME\tKIND\tPLUGIN\tDESCRIPTION")
	for _, it := range items {
		about := []rune(strings.Join(strings.Fields(it.Description), " "))
		if len(about) > 80 {
			about = append(about[:77], []rune("...")...)
		}
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\n", diag.Printable(it.Name), it.Kind, diag.Printable(cmp.Or(it.Plugin, "-")), diag.Printable(string(about)))
	}
	return table.Flush()
}

func removeCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "remove NAME...",
		Short: "Take a source or a skill out of the project, and uninstall it",
		Long: `Remove is the reverse of add. NAME is a source, as it was added or as the lock names it; a skill, profile or
plugin of one; "builtin"; or a built-in skill or topic. A local source's own folder is never touched.`,
		Args: cobra.MinimumNArgs(1),
		Example: `  skillplane remove release-notes
  skillplane remove acme/skills`,
	}
	j := projectJob(cmd)
	j.run(func(names []string) error {
		p, err := j.needProject()
		if err != nil {
			return err
		}
		removed := make([]string, len(names))
		for i, name := range names {
			if removed[i], err = p.Remove(name); err != nil {
				return err
			}
		}
		return j.sync(p, nil, func() {
			j.say("%s %s", map[bool]string{false: "Removing", true: "Would remove"}[j.dryRun], strings.Join(removed, ", "))
		})
	})
	return cmd
}
