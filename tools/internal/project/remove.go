package project

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/skillplane/skillplane/tools/internal/diag"
	"github.com/skillplane/skillplane/tools/internal/fetch"
	"github.com/skillplane/skillplane/tools/internal/library"
	"github.com/skillplane/skillplane/tools/internal/project/spec"
	"github.com/skillplane/skillplane/tools/internal/source"
)

// named is what a name on the command line stands for.
type named struct {
	// source is an index into the file's sources, or -1 for the built-in library.
	source int
	// item is "" if the whole source is meant.
	item string
}

// lookup takes a source by its name or as it was added, then a skill, profile or plugin, then the end of a source's name.
func (p *Project) lookup(name string) (named, error) {
	names := p.File.Names()
	if i := slices.Index(names, strings.TrimRight(name, "/")); i >= 0 {
		return named{source: i}, nil
	} else if name == BuiltinName && !p.File.Builtin.Off {
		return named{source: -1}, nil
	}
	if Exists(name) || strings.ContainsAny(name, "/:") {
		quiet := Project{Root: p.Root}
		s, err := quiet.address(name, "")
		if i := slices.IndexFunc(p.File.Sources, s.SamePlace); err == nil && i >= 0 {
			return named{source: i}, nil
		}
	}
	known := slices.Clone(names)
	var unread error
	for i, s := range slices.Backward(p.File.Sources) {
		var items []string
		listing, err := p.choose(i, s)
		if pin := p.pinOf(i); err != nil && pin != nil {
			// The lock still knows the names, as it must when the commit is gone.
			items = slices.AppendSeq(slices.Collect(maps.Keys(pin.Skills)), maps.Keys(pin.Profiles))
		}
		if err != nil && len(items) == 0 {
			unread = fmt.Errorf("%q may be in the source %s, which cannot be read: fix that source, or give its own name", fetch.Redact(name), names[i])
		}
		for _, item := range listing.Items {
			if items = append(items, item.Name); item.Plugin != "" {
				known = append(known, item.Plugin)
			}
		}
		if has(items, name) || has(s.Only, name) || has(known[len(names):], name) {
			return named{i, name}, nil
		}
		known = append(known, items...)
	}
	ends := slices.DeleteFunc(slices.Clone(names), func(n string) bool {
		return !strings.Contains("/"+n+"/", "/"+strings.TrimSuffix(name, ".git")+"/")
	})
	if len(ends) == 1 {
		return named{source: slices.Index(names, ends[0])}, nil
	} else if len(ends) > 1 {
		return named{}, fmt.Errorf("%q could be any of the sources %s: give one in full", name, strings.Join(ends, ", "))
	}
	if !p.File.Builtin.Off {
		builtin, fixed, err := builtinNames()
		if builtin = without(builtin, p.File.Builtin.Exclude...); err != nil || has(builtin, name) || has(fixed, name) {
			return named{source: -1, item: strings.ToLower(name)}, err
		}
		known, names = append(append(known, builtin...), BuiltinName), append(names, BuiltinName)
	}
	if unread != nil {
		return named{}, unread
	}
	hint := "the sources are " + Few(names)
	if near := diag.Nearest(name, known); near != "" {
		hint = fmt.Sprintf("did you mean %q?", near)
	} else if len(names) == 0 {
		hint = "it has no source"
	}
	return named{}, fmt.Errorf("%s takes no source, skill or profile %q: %s", spec.FileName, fetch.Redact(name), hint)
}

// builtinNames returns the names that exclude takes, and those of the control skill and the roles, which it does not.
func builtinNames() (names, fixed []string, err error) {
	lib, err := library.Load(BuiltIn())
	if err != nil {
		return nil, nil, err
	}
	for _, u := range lib.Units {
		if u.Card.Layer == source.Control {
			fixed = append(fixed, u.Card.Name)
		} else {
			names = append(names, u.Card.Name, cmp.Or(u.Card.Topic, u.Card.Name))
		}
	}
	for _, profile := range lib.Profiles {
		fixed = append(fixed, profile.Name)
	}
	return names, fixed, nil
}

// Remove takes a source, or one thing of a source's, out of the file, and says which. Nothing is saved yet.
func (p *Project) Remove(name string) (string, error) {
	n, err := p.lookup(name)
	switch builtin := &p.File.Builtin; {
	case err != nil:
		return "", err
	case n.source < 0 && n.item == "":
		*builtin = spec.Builtin{Off: true}
		return "the built-in library", nil
	case n.source < 0:
		builtin.Exclude = with(builtin.Exclude, n.item)
		return n.item + " of the built-in library", nil
	}
	s, from := p.File.Sources[n.source], p.File.Names()[n.source]
	what := "the source " + from
	switch {
	case n.item == "" && from == s.Name(): // Its skills may be spread over several entries.
		p.File.Sources = slices.DeleteFunc(p.File.Sources, s.SamePlace)
	case n.item == "" || !p.narrow(n.source, n.item):
		p.File.Sources = slices.Delete(p.File.Sources, n.source, n.source+1)
	default:
		what = n.item + " of " + from
	}
	if next, err := p.lookup(name); n.item != "" && err == nil && next.item != "" {
		if next.source < 0 {
			what += " (the built-in library's " + name + " takes its place)"
		} else if next.source != n.source {
			what += " (" + name + " of " + p.File.Names()[next.source] + " takes its place)"
		}
	}
	return what, nil
}

// narrow takes a skill, profile or plugin out of an entry, and reports whether the entry has anything left.
// If the source cannot be read, only the entry's own lists count, and the install that follows says why.
func (p *Project) narrow(i int, name string) bool {
	s := &p.File.Sources[i]
	listed, names := has(s.Only, name), []string{name}
	meant := func(item source.Item) bool {
		return strings.EqualFold(item.Name, name) || !listed && strings.EqualFold(item.Plugin, name)
	}
	before, _ := p.choose(i, *s)
	for _, item := range before.Items {
		if meant(item) {
			names = append(names, item.Name)
		}
	}
	if len(s.Only) > 0 {
		if s.Only = without(s.Only, names...); len(s.Only) == 0 {
			return false
		}
	}
	left, _ := p.choose(i, *s)
	if slices.ContainsFunc(left.Items, meant) || !listed && len(before.Items) == 0 {
		s.Exclude = with(s.Exclude, name)
	}
	return len(before.Items) == 0 || len(slices.DeleteFunc(left.Items, meant)) > 0
}
