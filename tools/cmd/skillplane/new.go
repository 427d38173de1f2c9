package main

import (
	"cmp"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/skillplane/skillplane/tools/internal/install"
	"github.com/skillplane/skillplane/tools/internal/project"
	"github.com/skillplane/skillplane/tools/internal/project/scaffold"
	"github.com/skillplane/skillplane/tools/internal/source"
)

func newCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "new NAME",
		Short: "Start a skill",
		Long:  "New writes DIR/NAME/SKILL.md, and a few cases in evals/ for `skillplane eval`. With --professional it also\nwrites a routing.yaml, which puts the skill in those professionals' selectors.",
		Args:  oneName,
		Example: `  skillplane new release-notes
  skillplane new billing-rules --dir team-skills --professional backend-change-builder`,
		ValidArgsFunction: cobra.NoFileCompletions,
	}
	var s scaffold.Skill
	cmd.Flags().StringVar(&s.Dir, "dir", "", "the collection's `DIR` (default ./skills if it exists, or else the current folder)")
	cmd.Flags().StringVar(&s.Description, "description", "", "what the skill does, and when to use it")
	cmd.Flags().StringSliceVar(&s.Professionals, "professional", nil, "the professionals that may select the skill")
	_ = cmd.MarkFlagDirname("dir") // The flag exists.
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if s.Name = args[0]; s.Dir == "" && project.Exists("skills") {
			s.Dir = "skills"
		}
		folder, files, err := s.Write()
		if err != nil {
			return err
		}
		out := cmd.OutOrStdout()
		for _, f := range files {
			say(out, "Wrote %s", filepath.Join(folder, f.Path))
		}
		collection := install.ShellWord(cmp.Or(s.Dir, folder))
		say(out, "Edit it, then run:")
		say(out, "  skillplane check %s", collection)
		say(out, "  skillplane eval %s --host HOST", install.ShellWord(folder))
		if project.FindRoot(".") != "" {
			say(out, "  skillplane add %s", collection)
		} else if len(s.Professionals) == 0 {
			say(out, "  skillplane add %s --host HOST", collection)
		} else {
			say(out, "  skillplane install --host HOST --add %s", collection)
		}
		layer, err := s.Namesake()
		if layer == source.Foundation || layer == source.Domain {
			say(cmd.ErrOrStderr(), "With --add, %s takes the place of the built-in skill of that name. Rename it to keep both.", s.Name)
		} else if layer != "" {
			say(cmd.ErrOrStderr(), "The built-in %s skill %s cannot be replaced. Rename yours, or install it with --bare.", layer, s.Name)
		}
		return err
	}
	return cmd
}
