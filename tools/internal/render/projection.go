package render

import (
	"bytes"
	"fmt"
	"net/url"
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/skillplane/skillplane/tools/internal/compile"
	"github.com/skillplane/skillplane/tools/internal/diag"
	"github.com/skillplane/skillplane/tools/internal/host"
	"github.com/skillplane/skillplane/tools/internal/markdown"
	"github.com/skillplane/skillplane/tools/internal/source"
	"github.com/skillplane/skillplane/tools/internal/tree"
)

// checkProjection looks at the tree itself, so that it also catches what earlier steps let through.
func (l *Layout) checkProjection() {
	files := l.Files()
	taken := map[string]bool{}
	for _, f := range files {
		for dir := path.Dir(f.Path); dir != "."; dir = path.Dir(dir) {
			taken[strings.ToLower(dir)] = true
		}
	}
	for _, f := range files {
		at := diag.At(f.Path, 1)
		if taken[strings.ToLower(f.Path)] {
			l.Findings.Add(diag.FileName, at, "rename the skill or the file that took this place", "another file or folder would be written to the same path")
		}
		taken[strings.ToLower(f.Path)] = true
		_, inSkill, _ := strings.Cut(f.Path, "/")
		if source.IsSkillFile(f.Path) && inSkill != source.SkillFile {
			l.Findings.AddAs(diag.Error, diag.NestedSkill, at, "rename it", "some hosts would list this file as a skill")
		}
	}

	// Authors' own links were settled one by one; these are the pages that the compiler wrote.
	paths := files.Paths()
	for _, s := range l.Skills {
		for _, ref := range s.Card.References {
			paths[s.Card.FilePath(ref.Path)] = true // If it is missing, the skill's own findings say so.
		}
	}
	pages := slices.DeleteFunc(slices.Clone(files), func(f tree.File) bool {
		return !strings.HasPrefix(f.Path, compile.SelectorsDir+"/") && !strings.HasPrefix(f.Path, compile.AddedDir+"/")
	})
	for _, f := range pages {
		// Users' text on these pages has its brackets escaped, so no parser is needed.
		for before, rest, ok := strings.Cut(string(f.Data), "]("); ok; before, rest, ok = strings.Cut(rest, "](") {
			link, _, _ := strings.Cut(rest, ")")
			escaped := (len(before)-len(strings.TrimRight(before, `\`)))%2 == 1
			if target, _ := url.PathUnescape(link); !escaped && !paths[markdown.Resolve(f.Path, target)] {
				line := 1 + bytes.Count(f.Data[:len(f.Data)-len(rest)], []byte("\n"))
				l.Findings.Add(diag.BuiltLink, diag.At(f.Path, line), "run Gazelle; if the link still fails, report a bug", "the link to %q fails in the built tree", target)
			}
		}
	}

	for _, s := range l.Skills {
		if s.Card.Layer == source.Professional && !paths[compile.SelectorPath(s.Card.Name)] && l.Index.Control() != nil && l.Index.Control().Name == compile.Control {
			l.Findings.Add(diag.BuiltLink, s.Card.At("/layer"), "run Gazelle, so that the library has a selector for it", "the selector of %q is not in the built tree", s.Card.Name)
		}
		for _, f := range s.Files[1:] {
			if name := strings.TrimPrefix(f.Path, s.Card.FilePath("")+"/"); source.IsSourceOnly(name) {
				l.Findings.Add(diag.SourceLeak, diag.At(f.Path, 1), "leave it out of the skill's compiled files", "%q serves only the build", name)
			}
		}
		for i, condition := range s.Card.SkipWhen {
			if m := compile.Neighbour.FindStringSubmatch(condition); m != nil && l.isAuthoring(m[1]) {
				l.Findings.Add(diag.SourceLeak, s.Card.At(fmt.Sprint("/skip_when/", i)), "name a skill that ships, or none", "the condition sends a host to the authoring skill %q", m[1])
			}
		}
	}
}

func (l *Layout) isAuthoring(name string) bool {
	c := l.Index.Card(name)
	return c != nil && c.Layer == source.Authoring
}

// checkListing warns, at the skill that tips it over, if the host would cut the listing.
func (l *Layout) checkListing(facts host.Facts) diag.List {
	var over *compile.Card
	total, listed := 0, 0
	for _, s := range l.Skills {
		if s.Card.Listed() && !s.Card.Manual {
			listed++
			if total += utf8.RuneCountInString(s.Card.Name + s.Card.Description); total > facts.ListingBudget && (over == nil || !over.Exposed && s.Card.Exposed) {
				over = s.Card
			}
		}
	}
	if over == nil || facts.ListingBudget == 0 {
		return nil
	}
	var found diag.List
	found.Add(diag.ListingBudget, over.At("description"), "shorten the descriptions, or defer some of the skills",
		"the names and descriptions of %d listed skills total %d characters; %s shows about %d", listed, total, facts.Title, facts.ListingBudget)
	return over.Judge(found)
}

// checkRouterFits warns if added professionals have grown the control skill past what a host passes on whole.
func (l *Layout) checkRouterFits(facts host.Facts) diag.List {
	const room = 200 // for the skill's folder and the host's own wrapping
	var found diag.List
	for _, s := range l.Skills {
		if s.Card.Layer != source.Control || facts.MaxSkill == 0 {
			continue
		}
		if n := utf8.RuneCount(s.Files[0].Data); n > facts.MaxSkill-room {
			found.AddAs(diag.Warning, diag.HostLimit, s.Card.At("name"), "shorten the professionals' conditions, or make some of them foundation skills",
				"with the router, the control skill has %d characters; at about %d, %s cuts the middle out", n, facts.MaxSkill-room, facts.Title)
		}
	}
	return found
}

// checkKeys reports each key that will do nothing on a host.
func (l *Layout) checkKeys(h host.Host) diag.List {
	var every diag.List
	facts := h.Facts()
	for _, s := range l.Skills {
		var found diag.List
		for _, k := range s.Keys {
			at, hint := diag.At(s.Card.At("name").File, k.Line), "make sure that the skill works there without it"
			switch {
			case !slices.Contains(source.HostKeys, k.Name) && k.Name != "allowed-tools":
			case !s.Card.Listed():
				if !slices.Contains([]string{"argument-hint", "user-invocable", source.ManualKey}, k.Name) {
					found.Add(diag.HostKey, at, "have the host list the skill if it needs the key", "no host acts on %q in a deferred skill", k.Name)
				}
			case k.Name == source.ManualKey:
				if s.Card.Manual && !keepsManual(h) {
					found.AddOn(facts.Title, diag.HostKey, at, "nothing stops the model there from using it unasked", "only its text keeps the skill manual-only, as there is no equivalent of %q", k.Name)
				}
			case !slices.Contains(facts.SkillKeys, k.Name):
				// The specification has allowed-tools, so a skill that uses it still passes a strict check.
				if found.AddOn(facts.Title, diag.HostKey, at, hint, "there is no equivalent of %q", k.Name); k.Name == "allowed-tools" {
					found[len(found)-1].Severity = diag.Note
				}
			}
		}
		every = append(every, s.Card.Judge(found)...)
	}
	return every
}
