package project

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/skillplane/skillplane/tools/internal/diag"
	"github.com/skillplane/skillplane/tools/internal/host"
	"github.com/skillplane/skillplane/tools/internal/library"
	"github.com/skillplane/skillplane/tools/internal/project/changes"
	"github.com/skillplane/skillplane/tools/internal/project/spec"
	"github.com/skillplane/skillplane/tools/internal/source"
)

// Addition is what a command line asks add for.
type Addition struct {
	Source, Ref string
	Skills      []string
	// Defer is nil unless it was given.
	Defer *bool
}

// Offer lists what a source has, without adding it. Names narrow the list.
func (p *Project) Offer(a Addition) (library.Listing, error) {
	s, err := p.address(a.Source, a.Ref)
	if err != nil && !errors.Is(err, errOutside) {
		return library.Listing{}, err
	}
	s.Only = a.Skills
	var files source.Collection
	if pin := (&spec.Pin{Source: s}); s.Git == "" && filepath.IsAbs(s.Path) {
		files, err = source.Dir(s.Path, 1)
	} else if s.Git == "" {
		files, err = source.Dir(p.Show(s.Path), 1)
	} else if pin.Commit, err = p.latest(s); err == nil {
		files, err = p.files(s, pin)
	}
	if err != nil {
		return library.Listing{}, err
	}
	return library.List(collection(s, files))
}

// Added says what add did.
type Added struct {
	Name, Commit string
	// New names what was not taken before, and Excluded what the file still leaves out of the source.
	New, Excluded []string
	// Concerns are about the new files of a Git source.
	Concerns []changes.Concern
}

// AddHosts names further hosts in the file.
func (p *Project) AddHosts(hosts []host.CLI) {
	for _, h := range hosts {
		if !slices.Contains(p.Hosts, h) {
			p.Hosts, p.File.Hosts = append(p.Hosts, h), append(p.File.Hosts, h.Facts().Name)
		}
	}
}

// Add puts a source into the file, or widens the entry that it has, and pins it. Nothing is saved yet.
func (p *Project) Add(a Addition) (Added, error) {
	if a.Source == BuiltinName && !Exists(a.Source) {
		if a.Ref != "" || a.Defer != nil || p.File.Builtin.Off && len(a.Skills) > 0 {
			return Added{}, fmt.Errorf("the built-in library is added whole: choose from it with `skillplane remove NAME`, or with exclude in %s", spec.FileName)
		}
		for _, name := range without(a.Skills, p.File.Builtin.Exclude...) {
			if known, _, err := builtinNames(); err != nil || !has(known, name) {
				return Added{}, cmp.Or[error](err, source.NewNoMatch(name, "the built-in library", known))
			}
		}
		p.File.Builtin.Off, p.File.Builtin.Exclude = false, without(p.File.Builtin.Exclude, a.Skills...)
		return Added{Name: BuiltinName, Excluded: p.File.Builtin.Exclude}, nil
	}
	s, err := p.address(a.Source, a.Ref)
	if err != nil {
		return Added{}, err
	}
	var before library.Listing
	for _, name := range a.Skills {
		s.Only = with(s.Only, name)
	}
	s.Defer = a.Defer != nil && *a.Defer
	i := p.entryFor(s, a.Defer != nil)
	var move []string
	if i < 0 {
		if j := slices.IndexFunc(p.File.Sources, s.SamePlace); j >= 0 && s.Ref == "" {
			// The new entry shares the pin of the earlier skills.
			s.Git, s.Ref, s.Ignore = p.File.Sources[j].Git, p.File.Sources[j].Ref, p.File.Sources[j].Ignore
		}
		i, p.File.Sources = len(p.File.Sources), append(p.File.Sources, s)
	} else {
		before, _ = p.chosen(i) // If that cannot be read, all counts as new.
		ref := p.File.Sources[i].Ref
		widen(&p.File.Sources[i], s, a.Defer != nil)
		for j, entry := range p.File.Sources {
			if s.Ref != "" && s.Ref != ref && (j == i || s.SamePlace(entry) && entry.Ref == ref) {
				p.File.Sources[j].Ref, move = s.Ref, append(move, p.File.Names()[j])
			}
		}
	}
	opts, err := p.resolve(move)
	if err == nil && len(s.Only) > 0 { // An entry that takes everything would not notice a misspelling.
		_, err = library.List(collection(s, opts.Collections[i].Collection))
	}
	if _, miss := errors.AsType[*source.NoMatch](err); miss && s.Git != "" && p.pinOf(i) != nil {
		return Added{}, fmt.Errorf("%w\nIf it is newer than the pinned commit, run `skillplane update` first", err)
	} else if err != nil {
		return Added{}, err
	}
	after, err := library.List(opts.Collections[i])
	if err == nil && len(after.Items) == 0 {
		err = fmt.Errorf("%s has no skill or profile\n%s", p.Lock.Sources[i].Name, whyEmpty(opts.Collections[i].Collection))
	}
	return gained(p.Lock.Sources[i], before, after), err
}

// whyEmpty says what a source has in place of skills, as a marketplace has whose plugins all lie in other repositories.
func whyEmpty(files source.Collection) string {
	for _, f := range source.Discover(files).Findings {
		if f.Check == diag.NotInstalled.Name {
			return fmt.Sprintf("Note: %s; %s", f.Message, f.Hint)
		}
	}
	return "If it has rules, name it under `rules` in " + spec.FileName
}

// gained compares what was taken from a source with what is taken now.
func gained(pin spec.Pin, before, after library.Listing) Added {
	added := Added{Name: pin.Name, Commit: pin.Commit, Excluded: pin.Exclude}
	for _, item := range after.Items {
		if !slices.ContainsFunc(before.Items, func(was source.Item) bool { return was.Name == item.Name }) {
			added.New = append(added.New, item.Name)
		}
	}
	if pin.Commit != "" {
		concerns := changes.Concerns(changes.Between(before.Files, after.Files))
		added.Concerns = slices.DeleteFunc(concerns, func(c changes.Concern) bool { return c.Kind == changes.Description })
	}
	return added
}

// entryFor returns the entry that an addition joins, or -1. Skills that are to be placed otherwise than
// the earlier ones get an entry of their own, which replaces them where both have them.
func (p *Project) entryFor(s spec.Source, placed bool) int {
	if !placed { // Whatever the first entry gains, the later ones still place their own skills.
		return slices.IndexFunc(p.File.Sources, s.SamePlace)
	}
	for i, entry := range slices.Backward(p.File.Sources) {
		all := len(s.Only) == 0 || len(entry.Only) > 0 && len(without(entry.Only, s.Only...)) == 0
		switch {
		case !s.SamePlace(entry):
		case entry.Defer == s.Defer || all:
			return i
		case len(entry.Only) == 0 || len(without(entry.Only, s.Only...)) < len(entry.Only):
			return -1 // This entry would overrule an earlier one.
		}
	}
	return -1
}

func widen(entry *spec.Source, s spec.Source, placed bool) {
	if len(s.Only) == 0 && !placed && cmp.Or(s.Ref, entry.Ref) == entry.Ref {
		entry.Only = nil // Nothing else was asked for, so the whole source is meant.
	}
	for _, name := range s.Only {
		if entry.Exclude = without(entry.Exclude, name); len(entry.Only) > 0 {
			entry.Only = with(entry.Only, name)
		}
	}
	if placed {
		entry.Defer = s.Defer
	}
}

// chosen lists what the lock takes from an entry, without moving or making a pin.
func (p *Project) chosen(i int) (library.Listing, error) {
	if pin := p.pinOf(i); pin != nil && pin.Git != "" {
		return p.choose(i, pin.Source)
	}
	return p.choose(i, p.File.Sources[i])
}

// choose lists what a choice would take from an entry's files. A Git source that has no pin has none yet.
func (p *Project) choose(i int, choice spec.Source) (_ library.Listing, err error) {
	var files source.Collection
	if s := p.File.Sources[i]; s.Git == "" {
		files, err = p.local(i)
	} else if pin := p.pinOf(i); pin != nil {
		files, err = p.files(s, pin)
	}
	if err != nil || files.FS == nil {
		return library.Listing{}, err
	}
	return library.List(collection(choice, files))
}

func has(names []string, name string) bool {
	return slices.ContainsFunc(names, func(n string) bool { return strings.EqualFold(n, name) })
}

func with(names []string, name string) []string {
	if has(names, name) {
		return names
	}
	return append(slices.Clip(names), name)
}

func without(names []string, unwanted ...string) []string {
	return slices.DeleteFunc(slices.Clone(names), func(name string) bool { return has(unwanted, name) })
}
