package install

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/skillplane/skillplane/tools/internal/manifest"
	"github.com/skillplane/skillplane/tools/internal/source"
)

// Notes says what will not work as the user may expect, once the plan is applied.
func (p *Plan) Notes() []string {
	var notes []string
	if kept := slices.Compact(slices.Sorted(slices.Values(p.kept))); len(kept) > 0 {
		notes = append(notes, "the last good copy of "+Some(kept)+" stays installed. Mend the source, or delete it to remove the copy.")
	}
	for _, c := range p.changes {
		if c.next == nil {
			continue
		}
		own := slices.Concat(c.unclonedNotes(), c.hiddenSkills(c.next))
		for _, e := range c.next.Files {
			if s := p.slots[c.real(e.Path)]; s.document != nil {
				own = append(own, c.hiddenInstructions(e.Path, s.document)...)
				if problem, remedy := c.IgnoredRules(e.Path, len(s.document.With(s.want.Data))); problem != "" {
					own = append(own, problem+": "+remedy+".")
				}
			}
		}
		for _, note := range own {
			if !slices.Contains(notes, note) {
				notes = append(notes, note)
			}
		}
	}
	return notes
}

// hiddenSkills tells of skills that are in both scopes, on a host where the project's then do not load.
func (in *Install) hiddenSkills(m *manifest.Manifest) []string {
	facts := in.Host.Facts()
	otherScope := map[Scope]Scope{Project: User, User: Project}[in.Scope]
	other, err := in.site.place(in.Host, otherScope)
	if err != nil || !facts.UserSkillsWin && !facts.NeedsUniqueNames || other.skills().real == in.skills().real {
		return nil
	}
	var names []string
	for _, e := range m.Files {
		if skill, ok := in.Skill(e.Path); ok && exists(filepath.Join(other.skills().path, skill, source.SkillFile)) {
			names = append(names, skill)
		}
	}
	if len(names) == 0 {
		return nil
	}
	user := in
	if in.Scope == Project {
		user = other
	}
	remedy := "Remove them from there"
	if user == in || in.site.Has(in.Host, User) {
		remedy = "To use the project's, run `" + user.Command("uninstall") + "`"
	}
	effect := "takes the user's copy, which hides the project's and all that is behind it"
	if facts.NeedsUniqueNames {
		effect = "cannot invoke a skill that it finds twice"
	}
	return []string{fmt.Sprintf("the project and user scope (%s) both have %s. %s %s. %s.", user.skills().path, Some(names), facts.Title, effect, remedy)}
}

// hiddenInstructions tells of files that the host will stop reading once the block's file is created.
func (in *Install) hiddenInstructions(name string, d *document) (notes []string) {
	facts := in.Host.Facts()
	for _, fallback := range facts.Fallbacks {
		if d.file == nil && exists(filepath.Join(filepath.Dir(in.Path(name)), fallback)) {
			notes = append(notes, fmt.Sprintf("%s reads %s only while there is no %s, which the rules need: put that file's text into %[3]s too.", facts.Title, fallback, in.Show(name)))
		}
	}
	return notes
}

// IgnoredRules says why the host will not get all of the block in an instructions file of some size, if it will not.
func (in *Install) IgnoredRules(name string, size int) (problem, remedy string) {
	facts := in.Host.Facts()
	for _, override := range facts.Overrides {
		if exists(filepath.Join(filepath.Dir(in.Path(name)), override)) {
			return fmt.Sprintf("%s reads %s in place of %s, and so misses the rules", facts.Title, override, in.Show(name)), "move that file's text into " + in.Show(name)
		}
	}
	if limit := facts.MaxInstructions; limit > 0 && size > limit {
		return fmt.Sprintf("%s has %d bytes, and by default %s reads only the first %d", in.Show(name), size, facts.Title, limit), "shorten it, or make some of the rules skills"
	}
	return "", ""
}

// Some names the first few of a list.
func Some(names []string) string {
	const few = 3
	if len(names) <= few {
		return strings.Join(names, ", ")
	}
	return fmt.Sprintf("%s and %d more", strings.Join(names[:few], ", "), len(names)-few)
}

func exists(name string) bool {
	_, err := os.Stat(name)
	return err == nil
}
