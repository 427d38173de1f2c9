// Package scaffold writes the first files of a new skill.
package scaffold

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/skillplane/skillplane/tools/internal/cli"
	"github.com/skillplane/skillplane/tools/internal/compile"
	"github.com/skillplane/skillplane/tools/internal/diag"
	"github.com/skillplane/skillplane/tools/internal/eval/trial"
	"github.com/skillplane/skillplane/tools/internal/install"
	"github.com/skillplane/skillplane/tools/internal/library"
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

// Skill is one that is to be started.
type Skill struct {
	Name, Description string
	// Dir is the collection's folder, or "" for the current one.
	Dir           string
	Professionals []string
}

// Write makes the skill's folder, unless that exists or the skill would fail a strict check.
func (s Skill) Write() (folder string, files tree.Tree, err error) {
	if !source.ValidName(s.Name) {
		return "", nil, cli.Usagef("%q cannot be a skill's name: use up to %d lower-case letters, digits and single hyphens", s.Name, source.MaxName)
	}
	dir := cmp.Or(s.Dir, ".")
	folder, files = filepath.Join(dir, s.Name), s.files()
	draft := compile.Skill(source.Folder{Dir: filepath.ToSlash(folder), Name: s.Name, Files: files}, compile.Options{Placement: compile.AsFound, Strict: true})
	if err := cmp.Or(checkProfessionals(s.Professionals, dir), draft.Findings.Err(), install.CheckFolder(dir)); err != nil {
		return "", nil, err
	} else if project.Exists(folder) {
		return "", nil, fmt.Errorf("%s is already there: choose another name or --dir", folder)
	} else if err := files.Write(folder); err != nil {
		return "", nil, errors.Join(err, os.RemoveAll(folder))
	}
	return folder, files, nil
}

func (s Skill) files() tree.Tree {
	subject := strings.ReplaceAll(s.Name, "-", " ")
	description := cmp.Or(s.Description, "Use when the work concerns "+subject+".")
	text := source.FrontMatter(s.Name, description, nil) + fmt.Sprintf(skillBody, strings.ToUpper(subject[:1])+subject[1:])
	files := tree.Tree{{Path: source.SkillFile, Data: []byte(text)}}
	var words []string
	for _, name := range s.Professionals {
		words = append(words, yamldoc.Word(name))
	}
	if words != nil {
		files = append(files, tree.File{Path: source.RoutingFile, Data: fmt.Appendf(nil, routingText, strings.Join(words, ", "), "the work concerns "+subject)})
	}
	return append(files, trial.Starter(s.Name, subject)...)
}

// checkProfessionals accepts those of the built-in library, and those of the collection in dir.
func checkProfessionals(names []string, dir string) error {
	if len(names) == 0 {
		return nil
	}
	opts := project.BuiltIn()
	opts.Collections, _ = library.Dirs([]string{dir}, compile.Routed) // The folder need not exist yet.
	lib, err := library.Load(opts)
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

// Namesake returns the layer of the built-in skill of the same name, or "" if there is none.
func (s Skill) Namesake() (source.Layer, error) {
	lib, err := library.Load(project.BuiltIn())
	if err != nil {
		return "", err
	}
	for _, u := range lib.Units {
		if u.Card.Name == s.Name {
			return u.Card.Layer, nil
		}
	}
	return "", nil
}
