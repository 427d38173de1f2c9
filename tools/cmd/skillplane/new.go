package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/skillplane/skillplane/tools/internal/cli"
	"github.com/skillplane/skillplane/tools/internal/compile"
	"github.com/skillplane/skillplane/tools/internal/diag"
	"github.com/skillplane/skillplane/tools/internal/eval/trial"
	"github.com/skillplane/skillplane/tools/internal/install"
	"github.com/skillplane/skillplane/tools/internal/library"
	"github.com/skillplane/skillplane/tools/internal/manifest"
	"github.com/skillplane/skillplane/tools/internal/project"
	"github.com/skillplane/skillplane/tools/internal/source"
	"github.com/skillplane/skillplane/tools/internal/tree"
	"github.com/skillplane/skillplane/tools/internal/yamldoc"
)

const skillBody = `
# %s

Replace this with what a capable engineer would get wrong without it: the decisions to make, the
traps, and how to check the result. Leave out what any model already knows.
`

const routingText = `layer: foundation
topic: team
roles: [task, analysis, review]
professionals: [%s]
use_when:
  - %s
`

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
	dir := cmd.Flags().String("dir", "", "the collection's `DIR` (default ./skills if it exists, or else the current folder)")
	description := cmd.Flags().String("description", "", "what the skill does, and when to use it")
	professionals := cmd.Flags().StringSlice("professional", nil, "the professionals that may select the skill")
	_ = cmd.MarkFlagDirname("dir") // The flag exists.
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		name := args[0]
		if !source.ValidName(name) {
			return cli.Usagef("%q cannot be a skill's name: use up to %d lower-case letters, digits and single hyphens", name, source.MaxName)
		}
		if *dir == "" && project.Exists("skills") {
			*dir = "skills"
		}
		if err := checkProfessionals(*professionals, cmp.Or(*dir, ".")); err != nil {
			return err
		}
		files := scaffold(name, *description, *professionals)
		folder := filepath.Join(*dir, name)
		draft := source.Folder{Dir: filepath.ToSlash(folder), Name: name, Files: files}
		if err := compile.Skill(draft, compile.Options{Placement: compile.AsFound, Strict: true}).Findings.Err(); err != nil {
			return err
		}
		if err := install.CheckFolder(cmp.Or(*dir, ".")); err != nil {
			return err
		}
		if project.Exists(folder) {
			return fmt.Errorf("%s is already there: choose another name or --dir", folder)
		}
		if err := files.Write(folder); err != nil {
			return errors.Join(err, os.RemoveAll(folder))
		}
		out := cmd.OutOrStdout()
		for _, f := range files {
			say(out, "Wrote %s", filepath.Join(folder, f.Path))
		}
		collection := install.ShellWord(cmp.Or(*dir, folder))
		say(out, "Edit it, then run:")
		say(out, "  skillplane check %s", collection)
		say(out, "  skillplane eval %s --host HOST", install.ShellWord(folder))
		if project.FindRoot(".") != "" {
			say(out, "  skillplane add %s", collection)
		} else {
			say(out, "  skillplane install --host HOST --add %s", collection)
		}
		return noteNamesake(cmd.ErrOrStderr(), name)
	}
	return cmd
}

// noteNamesake says what an install will do if the built-in library has a skill of the same name.
func noteNamesake(w io.Writer, name string) error {
	lib, err := library.Load(project.BuiltIn())
	if err != nil {
		return err
	}
	for _, u := range lib.Units {
		switch c := u.Card; {
		case c.Name != name:
		case c.Layer == source.Foundation || c.Layer == source.Domain:
			say(w, "With --add, %s takes the place of the built-in skill of that name. Rename it to keep both.", name)
		default:
			say(w, "The built-in %s skill %s cannot be replaced. Rename yours, or install it with --bare.", c.Layer, name)
		}
	}
	return nil
}

// checkProfessionals accepts those of the built-in library, and those of the collection in dir.
func checkProfessionals(names []string, dir string) error {
	if len(names) == 0 {
		return nil
	}
	lib, err := project.Load(manifest.Options{Add: []string{dir}})
	if err != nil { // The collection may be about to get its first skill.
		if lib, err = library.Load(project.BuiltIn()); err != nil {
			return err
		}
	}
	var known []string
	for _, c := range lib.Index.Professionals() {
		known = append(known, c.Name)
	}
	for _, name := range names {
		if !slices.Contains(known, name) {
			return cli.Usagef("unknown professional %q: %s", name, diag.Suggest(name, known))
		}
	}
	return nil
}

func scaffold(name, description string, professionals []string) tree.Tree {
	subject := strings.ReplaceAll(name, "-", " ")
	if description == "" {
		description = "Use when the work concerns " + subject + "."
	}
	text := source.FrontMatter(name, description, nil) + fmt.Sprintf(skillBody, strings.ToUpper(subject[:1])+subject[1:])
	files := tree.Tree{{Path: source.SkillFile, Data: []byte(text)}}
	if len(professionals) > 0 {
		words := slices.Clone(professionals)
		for i := range words {
			words[i] = yamldoc.Word(words[i])
		}
		files = append(files, tree.File{Path: source.RoutingFile, Data: fmt.Appendf(nil, routingText, strings.Join(words, ", "), "the work concerns "+subject)})
	}
	return append(files, trial.Starter(name, subject)...)
}
