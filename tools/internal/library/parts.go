package library

import (
	"cmp"
	"path"
	"slices"

	"github.com/skillplane/skillplane/tools/internal/budget"
	"github.com/skillplane/skillplane/tools/internal/compile"
	"github.com/skillplane/skillplane/tools/internal/diag"
	"github.com/skillplane/skillplane/tools/internal/render"
	"github.com/skillplane/skillplane/tools/internal/source"
)

// parts are the pieces of a library, each compiled alone.
type parts struct {
	units    []*compile.Unit
	profiles []compile.Profile
	// findings belong to none of those, or to one that was dropped.
	findings diag.List
	skipped  []string
	// files are the sources, by the names that findings give them.
	files    map[string][]byte
	contract *budget.Contract
	// ignored gives the checks that are turned off for each profile's file.
	ignored map[string][]string
	opts    Options
}

// compiled is what came of one collection.
type compiled struct {
	from     source.Contents
	opts     compile.Options
	units    []*compile.Unit
	profiles []compile.Profile
}

func compileAll(from source.Contents, opts compile.Options) compiled {
	units, profiles := compile.Collection(from, opts)
	return compiled{from, opts, units, profiles}
}

func (p *parts) add(c compiled) {
	p.findings, p.units = append(p.findings, c.opts.Judge(c.from.Findings)...), append(p.units, c.units...)
	for i, read := range c.profiles {
		p.files[read.File], p.profiles = c.from.Profiles[i].Data, append(p.profiles, read)
		p.ignored[read.File] = c.opts.Ignore
	}
	for _, folder := range c.from.Skills {
		for _, f := range slices.Concat(folder.Files, folder.Shared) {
			p.files[path.Join(folder.Dir, f.Path)] = f.Data
		}
	}
}

func (p parts) cards() []*compile.Card {
	cards := make([]*compile.Card, len(p.units))
	for i, u := range p.units {
		cards[i] = &u.Card
	}
	return cards
}

// judge drops the findings about profiles that their collections ignore.
func (p parts) judge(found diag.List) diag.List {
	return slices.DeleteFunc(found, func(f diag.Finding) bool { return len(diag.List{f}.Without(p.ignored[f.File])) == 0 })
}

// extendsAnother reports whether the skills are routed, or deferred, but have no control skill of their own.
func (p parts) extendsAnother() bool {
	return slices.ContainsFunc(p.units, func(u *compile.Unit) bool { return u.Card.Name != "" && !u.Card.Exposed }) &&
		!slices.ContainsFunc(p.units, func(u *compile.Unit) bool { return u.Card.Layer == source.Control })
}

// ownFindings are those that were made before the pieces were put together.
func (p parts) ownFindings() diag.List {
	found := slices.Clone(p.findings)
	for _, u := range p.units {
		found = append(found, u.Findings...)
	}
	for _, profile := range p.profiles {
		found = append(found, profile.Findings...)
	}
	return found
}

func (p parts) lay() *Library {
	in := render.Input{Flow: p.opts.Flow, Rules: p.opts.Rules}
	in.Index = compile.NewIndex(p.cards(), p.contract.Authoring[budget.Selector].Soft, p.opts.Exclude...)
	in.Units = slices.DeleteFunc(slices.Clone(p.units), func(u *compile.Unit) bool {
		return u.Card.Name != "" && u.Card.Rank == 0 && in.Index.Card(u.Card.Name) == nil
	})
	in.Selectors = in.Index.Selectors(nil)
	in.Profiles = compile.ResolveProfiles(p.profiles)
	counts := map[int]int{}
	for _, profile := range p.profiles {
		counts[profile.Rank]++
	}
	layout := render.Lay(in)
	lib := &Library{layout, p.contract, p.judge(slices.Concat(p.ownFindings(), in.Index.Findings, layout.Findings)), counts, p.skipped, p}
	lib.Findings.Quote(lib.Read)
	return lib
}

// settle lays the parts out, without those that the whole shows to be invalid.
func (p parts) settle() *Library {
	for {
		lib, changed := p.lay(), false
		if p, changed = p.withoutInvalid(lib.Findings); !changed {
			return lib
		}
	}
}

// withoutInvalid leaves out the added skills and profiles that have errors, if that was asked for, and reports whether there were any.
func (p parts) withoutInvalid(found diag.List) (parts, bool) {
	if !p.opts.SkipInvalid || !found.Failed() {
		return p, false
	}
	// names has each skill's folder and each profile's file; the name is "" for those that are never skipped.
	names := map[string]string{}
	for _, u := range p.units {
		if names[u.Card.Dir] = ""; u.Card.Rank > 0 {
			names[u.Card.Dir] = cmp.Or(u.Card.Name, path.Base(u.Card.Dir))
		}
	}
	for _, profile := range p.profiles {
		if names[profile.File] = ""; profile.Rank > 0 {
			names[profile.File] = profile.Name
		}
	}
	invalid := map[string]bool{}
	p.findings, p.skipped = slices.Clip(p.findings), slices.Clip(p.skipped)
	for _, f := range found {
		owner := f.File
		for _, known := names[owner]; !known && owner != path.Dir(owner); _, known = names[owner] {
			owner = path.Dir(owner)
		}
		if f.Severity == diag.Error && names[owner] != "" {
			if !invalid[owner] {
				p.skipped = append(p.skipped, names[owner])
			}
			f.Severity, f.Message = diag.Warning, "skipped "+owner+": "+f.Message
			invalid[owner], p.findings = true, append(p.findings, f)
		}
	}
	p.units = slices.DeleteFunc(slices.Clone(p.units), func(u *compile.Unit) bool { return invalid[u.Card.Dir] })
	p.profiles = slices.DeleteFunc(slices.Clone(p.profiles), func(profile compile.Profile) bool { return invalid[profile.File] })
	return p, len(invalid) > 0
}

// Read returns a file of a skill or a profile, as a finding names it, for diag.List.Quote.
func (l *Library) Read(file string) []byte { return l.parts.files[file] }
