package library

import (
	"bytes"
	"cmp"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"

	"github.com/skillplane/skillplane/tools/internal/compile"
	"github.com/skillplane/skillplane/tools/internal/diag"
	"github.com/skillplane/skillplane/tools/internal/source"
	"github.com/skillplane/skillplane/tools/internal/tree"
)

// Collection is a user's skills, and the choices made of them.
type Collection struct {
	source.Collection
	Placement compile.Placement
	// Only and Exclude choose among them, as source.Contents.Choose has it.
	Only, Exclude []string
	// Ignore lists the checks that are turned off for them.
	Ignore []string
	// Replaces is set for a source of a project file. Its skills and profiles take the place of their namesakes
	// of lower rank without a word, it may be empty, and its profiles are taken even if its Placement is Routed.
	Replaces bool
}

// ErrNoSkills says that a collection is empty, which is more likely a slip than meant.
var ErrNoSkills = errors.New("there is no SKILL.md")

// Dirs opens folders as collections of rank 1.
func Dirs(dirs []string, placement compile.Placement) ([]Collection, error) {
	out := make([]Collection, len(dirs))
	for i, dir := range dirs {
		c, err := source.Dir(dir, 1)
		if err != nil {
			return nil, err
		}
		out[i] = Collection{Collection: c, Placement: placement}
	}
	return out, nil
}

// Listing is what was chosen of a collection.
type Listing struct {
	Items   []source.Item
	Plugins []source.Plugin
	// Files are the items' files and the shared ones, with paths from the collection's root.
	Files tree.Tree
	// Shared are the paths of those that lie outside the items.
	Shared []string
}

// List reads a collection without compiling it.
func List(c Collection) (Listing, error) {
	chosen, err := source.Discover(c.Collection).Choose(c.Only, c.Exclude)
	if err != nil {
		return Listing{}, err
	}
	l := Listing{Items: chosen.Items(), Files: slices.Clone(chosen.Profiles)}
	for _, f := range chosen.Skills {
		l.Files = append(l.Files, slices.Concat(f.Files, f.Shared).Under(f.Dir)...)
		for _, shared := range f.Shared.Under(f.Dir) {
			l.Shared = append(l.Shared, chosen.Rel(shared.Path))
		}
	}
	for _, attached := range chosen.Attached {
		for _, f := range attached.Files {
			l.Files, l.Shared = append(l.Files, f), append(l.Shared, chosen.Rel(f.Path))
		}
	}
	for i, f := range l.Files {
		l.Files[i].Path = chosen.Rel(f.Path)
	}
	for _, p := range chosen.Plugins {
		if p.Dir = chosen.Rel(p.Dir); !slices.ContainsFunc(l.Plugins, func(q source.Plugin) bool { return q.Name == p.Name }) {
			l.Plugins = append(l.Plugins, p)
		}
	}
	l.Files = slices.CompactFunc(l.Files.Sorted(), func(a, b tree.File) bool { return a.Path == b.Path })
	l.Shared = slices.Compact(slices.Sorted(slices.Values(l.Shared)))
	return l, nil
}

// RootDigest identifies the skills and profiles under a library's root, whatever their line ends.
func RootDigest(root fs.FS) string {
	var lines []byte
	for _, dir := range []string{"skills", "profiles"} {
		l, _ := List(Collection{Collection: rootCollection(root, "", dir)}) // Only a choice can fail.
		for _, f := range l.Files {
			lines = fmt.Appendf(lines, "%s  %s/%s\n", tree.Digest(bytes.ReplaceAll(f.Data, []byte("\r\n"), []byte("\n"))), dir, f.Path)
		}
	}
	return tree.Digest(lines)
}

func rootCollection(root fs.FS, rootName, dir string) source.Collection {
	sub, _ := fs.Sub(root, dir) // The name is valid.
	_, embedded := root.(embed.FS)
	return source.Collection{Name: path.Join(rootName, dir), FS: sub, LinksAreFiles: true, Embedded: embedded}
}

func (p *parts) addCollections(collections []Collection) error {
	declared := make([]source.Collection, len(collections))
	for i, c := range collections {
		declared[i] = c.Collection
	}
	// Where folders overlap, the inner one says where a skill goes. Of two equals, the later does, or the one that lists it.
	collections = slices.SortedStableFunc(slices.Values(collections), func(a, b Collection) int {
		return cmp.Or(cmp.Compare(len(b.Place(".")), len(a.Place("."))), cmp.Compare(b.Rank, a.Rank), cmp.Compare(b.Placement, a.Placement))
	})
	seen := map[string]bool{}
	var left, untaken [][2]string
	for _, c := range collections {
		found, err := source.Discover(c.Collection, declared...).Choose(c.Only, c.Exclude)
		if err = cmp.Or(err, compile.CheckIgnored(c.Ignore)); err != nil {
			return err
		}
		// again reports whether a skill or profile has come before, in a folder that overlaps this one.
		again := func(name string) bool {
			place := c.Place(found.Rel(name))
			before := seen[place]
			seen[place] = place != ""
			return before
		}
		if c.Placement == compile.Routed && !c.Replaces {
			for _, f := range found.Profiles {
				untaken = append(untaken, [2]string{f.Path, c.Place(found.Rel(f.Path))})
			}
			found.Profiles = nil
		}
		if len(found.Skills)+len(found.Profiles) == 0 && !c.Replaces {
			return whyEmpty(c.Name, found)
		}
		found.Skills = slices.DeleteFunc(found.Skills, func(f source.Folder) bool {
			if len(collections) == 1 {
				return false
			}
			key := fmt.Sprint(c.Rank, " ", f.Digest(), " ", f.Name)
			copied := again(f.Dir) || seen[key]
			seen[key] = true
			return copied
		})
		found.Profiles = slices.DeleteFunc(found.Profiles, func(f tree.File) bool { return again(f.Path) })
		p.add(compileAll(found, compile.Options{Placement: c.Placement, Ignore: c.Ignore, Rank: c.Rank, Replaces: c.Replaces}))
		for _, name := range found.AllLeft() {
			if !slices.Contains(c.Ignore, diag.LeftBehind.Name) && !again(name) {
				left = append(left, [2]string{c.Name, name})
			}
		}
	}
	for _, profile := range untaken {
		if !seen[profile[1]] {
			p.findings.Add(diag.AddedProfile, diag.At(profile[0], 1), "give its folder to --expose to install it", "--add takes only skills, so this profile is left out")
		}
	}
	if len(left) > 0 {
		names := make([]string, len(left))
		for i := range left {
			names[i] = left[i][1]
		}
		p.findings = append(p.findings, source.LeftBehind(left[0][0], names)...)
	}
	return nil
}

func whyEmpty(name string, found source.Contents) error {
	switch {
	case slices.ContainsFunc(found.Findings, func(f diag.Finding) bool { return f.Severity != diag.Note }):
		return found.Findings.Raise(diag.Warning, diag.Error)
	case len(found.Left) > 0:
		return fmt.Errorf("%w under %s, apart from those %s; give a skill's own folder to take it", ErrNoSkills, name, source.LeftBehind(name, found.Left)[0].Message)
	case found.Built:
		return fmt.Errorf("%w under %s, apart from what skillplane wrote there", ErrNoSkills, name)
	}
	return fmt.Errorf("%w under %s", ErrNoSkills, name)
}
