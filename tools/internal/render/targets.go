package render

import (
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/skillplane/skillplane/tools/internal/diag"
	"github.com/skillplane/skillplane/tools/internal/host"
	"github.com/skillplane/skillplane/tools/internal/manifest"
	"github.com/skillplane/skillplane/tools/internal/source"
	"github.com/skillplane/skillplane/tools/internal/tree"
)

// Host is Target for a host that has its folders to itself.
func (l *Layout) Host(h host.Host) (tree.Tree, diag.List) { return l.Target(host.Alone(h)) }

// Target returns what one host receives, laid out as in a project and with its manifest, and
// the findings that only that host gives rise to. The tree is nil if one of them is an error.
func (l *Layout) Target(t host.Target) (tree.Tree, diag.List) {
	facts := t.Host.Facts()
	found := slices.Concat(l.checkListing(facts), l.checkRouterFits(facts), l.checkKeys(t.Host))
	var files tree.Tree
	if cli, ok := t.Host.(host.CLI); ok {
		files = slices.Concat(l.skills(t.At, t.Readers, &found).Under(t.Skills), l.at(t.At).agents(cli, nil, &found).Under(facts.Project.Agents), l.rules(t))
	} else {
		files = l.archives(t.Host, &found)
	}
	if found.Failed() || l.FindingsOnly {
		return nil, found
	}
	return append(files, manifest.Of(facts.Name, files).File()).Sorted(), found
}

// skills returns the contents of a skills folder as its readers need them. See FilesFor for dir.
func (l *Layout) skills(dir string, readers []host.Reader, found *diag.List) tree.Tree {
	hosts := make([]host.Host, len(readers))
	for i, r := range readers {
		if hosts[i] = r.Host; dir != "" {
			dir = readers[0].At // Any reader's name for the folder will do, but all must choose the same.
		}
	}
	files := l.FilesFor(dir, hosts...)
	for _, r := range readers {
		files = l.markManual(r.Host, Locate(r.Host, files, r.At), found)
	}
	return files
}

func (l *Layout) markManual(h host.Host, files tree.Tree, found *diag.List) tree.Tree {
	marker, ok := h.(host.ManualMarker)
	marked := map[string]tree.File{}
	for _, s := range l.Skills {
		if !ok || !s.Card.Manual || !s.Card.Listed() {
			continue
		}
		own := slices.Clone(s.Files)
		for i := range own {
			own[i].Path = strings.TrimPrefix(own[i].Path, s.Card.Name+"/")
		}
		marks, err := marker.MarkManual(own)
		if err != nil {
			found.Add(diag.Syntax, s.Card.At("name"), "fix that file", "cannot mark the skill as manual for %s: %v", h.Facts().Title, err)
		}
		for _, mark := range marks.Under(s.Card.Name) {
			marked[mark.Path] = mark
		}
	}
	return slices.AppendSeq(slices.DeleteFunc(files, func(f tree.File) bool { return marked[f.Path].Path != "" }), maps.Values(marked))
}

// Locate tells the listed skills among files where their skills folder is, if the host needs that.
// The files' paths start from that folder; see host.Locator for dir.
func Locate(h host.Host, files tree.Tree, dir string) tree.Tree {
	locator, ok := h.(host.Locator)
	if !ok {
		return files
	}
	files = slices.Clone(files)
	for i, f := range files {
		if path.Base(f.Path) == source.SkillFile {
			files[i].Data = locator.Locate(f.Data, dir+"/"+path.Dir(f.Path))
		}
	}
	return files
}
