package source

import (
	"cmp"
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/skillplane/skillplane/tools/internal/diag"
	"github.com/skillplane/skillplane/tools/internal/parallel"
	"github.com/skillplane/skillplane/tools/internal/tree"
	"github.com/skillplane/skillplane/tools/internal/yamldoc"
)

// Item is a skill or a profile of a collection, as a user chooses it.
type Item struct {
	Name, Description string
	// Path is the skill's folder, or the file of a command or a profile, from the collection's root.
	Path string
	// Plugin names the first plugin that it is part of.
	Plugin            string
	Profile, Internal bool
}

// NoMatch is the error for a name that chooses nothing.
type NoMatch struct{ Name, Where, Hint string }

func (e *NoMatch) Error() string {
	return fmt.Sprintf("%s has nothing named %q: %s", e.Where, e.Name, e.Hint)
}

// NewNoMatch suggests one of the names that there are.
func NewNoMatch(name, where string, names []string) *NoMatch {
	const shown = 20
	names = slices.Compact(slices.Sorted(slices.Values(names)))
	hint := diag.Suggest(name, names)
	if diag.Nearest(name, names) == "" {
		alike := slices.DeleteFunc(slices.Clone(names), func(n string) bool { return !strings.Contains(n, strings.ToLower(name)) })
		if len(alike) > 0 {
			names = alike
		}
		if hint = diag.Suggest(name, names[:min(len(names), shown)]); len(names) > shown {
			hint += fmt.Sprintf(", and %d more", len(names)-shown)
		}
	}
	return &NoMatch{name, where, hint}
}

// Rel returns a path of the contents from the collection's root.
func (c *Contents) Rel(name string) string {
	rel, _ := filepath.Rel(c.from.Name, name) // The name was made by joining.
	return filepath.ToSlash(rel)
}

// Items describes the skills, and then the profiles, in their order.
func (c *Contents) Items() []Item {
	items := parallel.Map(c.Skills, Folder.item)
	for _, f := range c.Profiles {
		item := Item{Name: defaultProfileName(f.Path), Path: f.Path, Profile: true}
		if p, _ := ReadProfile(f.Path, f.Data); p != nil {
			item.Name, item.Description = p.Name, p.Description
		}
		items = append(items, item)
	}
	for i, item := range items {
		if j := slices.IndexFunc(c.Plugins, func(p Plugin) bool { return p.Has(c.places(i)...) }); j >= 0 {
			items[i].Plugin = c.Plugins[j].Name
		}
		items[i].Path = c.Rel(item.Path)
	}
	return items
}

// places returns every place of one of the Items.
func (c *Contents) places(i int) []string {
	if i < len(c.Skills) {
		return append([]string{c.Skills[i].Dir}, c.Skills[i].Copies...)
	}
	file := c.Profiles[i-len(c.Skills)].Path
	return append([]string{file}, c.copies[file]...)
}

func (f Folder) item() Item {
	item := Item{Name: f.Name, Path: f.Dir}
	if main := f.main(); main != nil {
		if s, _ := ReadSkill(Folder{Dir: f.Dir, Name: f.Name, Command: f.Command, Files: tree.Tree{*main}}); s != nil {
			item.Name, item.Description, item.Internal = s.Name, s.Description, s.Internal
		}
	}
	return item
}

// Internal reports whether a skill is marked as one for its own repository alone.
func (f Folder) Internal() bool {
	main := f.main()
	if main == nil {
		return false
	}
	text, _ := yamldoc.Text(main.Path, main.Data)
	if head, _, _ := split(text); !slices.ContainsFunc(head, func(line string) bool { return strings.Contains(line, "internal") }) {
		return false
	}
	doc, _ := readDocument(main.Path, main.Data)
	return doc != nil && doc.internal()
}

// Choose keeps what only names, or else all but the internal skills, less what exclude names. A name is that
// of a skill, profile or plugin, or a path from the root. The skills gain the shared files that they use.
func (c Contents) Choose(only, exclude []string) (Contents, error) {
	var items []Item
	if len(only)+len(exclude) > 0 {
		items = c.Items()
	}
	wanted, byName, err := c.match(items, only)
	unwanted, _, err2 := c.match(items, exclude)
	if err = cmp.Or(err, err2); err != nil {
		return c, err
	}
	out := c
	out.Skills, out.Profiles, out.Plugins = nil, nil, nil
	if out.Left, out.Findings = slices.Clone(c.Left), slices.Clone(c.Findings); len(only) > 0 {
		out.Left, out.Findings = nil, slices.DeleteFunc(out.Findings, func(f diag.Finding) bool { return f.Severity != diag.Error && !slices.Contains(only, c.Rel(f.File)) })
	}
	var places []string
	for i := range len(c.Skills) + len(c.Profiles) {
		switch {
		case len(only) > 0 && !wanted[i] || unwanted[i]:
			continue
		case i >= len(c.Skills):
			out.Profiles = append(out.Profiles, c.Profiles[i-len(c.Skills)])
		case !byName[i] && c.Skills[i].Dir != c.from.Name && c.Skills[i].Internal():
			out.Left = append(out.Left, c.Skills[i].Dir)
			continue
		default:
			out.Skills = append(out.Skills, c.Skills[i])
		}
		places = append(places, c.places(i)...)
	}
	for _, p := range c.Plugins {
		if len(only)+len(exclude) == 0 || p.Has(places...) || slices.Contains(only, p.Name) {
			out.Plugins, out.Findings = append(out.Plugins, p), append(out.Findings, p.found...)
		}
	}
	out.Skills, out.Attached = c.withShared(out.Skills, out.Profiles)
	return out, nil
}

// match returns the items that some names choose, and those of them that are named themselves.
func (c *Contents) match(items []Item, names []string) (chosen, byName map[int]bool, err error) {
	chosen, byName = map[int]bool{}, map[int]bool{}
	for _, name := range names {
		at := path.Join(c.from.Name, filepath.ToSlash(name))
		plugins := slices.DeleteFunc(slices.Clone(c.Plugins), func(p Plugin) bool {
			return !strings.EqualFold(p.Name, name) && p.Dir != at && (p.Dir == c.from.Name || path.Base(p.Dir) != name)
		})
		matched := len(plugins) > 0
		for i, item := range items {
			places := c.places(i)
			named := strings.EqualFold(item.Name, name) || slices.Contains(places, at) || !item.Profile && path.Base(item.Path) == name
			if named || slices.ContainsFunc(plugins, func(p Plugin) bool { return p.Has(places...) }) ||
				strings.Contains(name, "/") && (Plugin{parts: []string{at}}).Has(places...) {
				matched, chosen[i], byName[i] = true, true, byName[i] || named
			}
		}
		if repository, ok := c.elsewhere[strings.ToLower(name)]; ok && !matched {
			return nil, nil, fmt.Errorf("%s only points to the plugin %q: add %s as a source of its own", c.from.Name, name, repository)
		} else if !matched {
			var known []string
			for _, item := range items {
				known = append(known, item.Name)
			}
			for _, p := range c.Plugins {
				known = append(known, p.Name)
			}
			return nil, nil, NewNoMatch(name, c.from.Name, known)
		}
	}
	return chosen, byName, nil
}

// AllLeft names all that stayed behind, in the skills and outside them.
func (c *Contents) AllLeft() []string {
	left := slices.Clone(c.Left)
	for _, f := range c.Skills {
		left = append(left, f.Left...)
	}
	return left
}
