package install

import (
	"bytes"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"

	"github.com/skillplane/skillplane/tools/internal/manifest"
	"github.com/skillplane/skillplane/tools/internal/parallel"
	"github.com/skillplane/skillplane/tools/internal/tree"
)

// slot is one real place on disk, which several hosts may know by different names.
type slot struct {
	in   *Install
	name string
	// want is the file that should be there, if any, and entry describes it.
	want  *tree.File
	entry manifest.Entry
	// written are the versions that any manifest records.
	written []manifest.Entry
	// settled is set if the wanted file is there, and is ours.
	settled bool
	// shared is set if an install outside the plan still needs the file.
	shared bool
	// inTheWay is set if a wanted file needs the place for a folder, or a folder above it for itself.
	inTheWay bool
	found    fs.FileInfo
	// document is set if only a block in the file is ours.
	document *document
}

func (s *slot) real() string { return s.in.real(s.name) }

func (p *Plan) slot(in *Install, name string) *slot {
	place := in.real(name)
	if p.slots[place] == nil {
		p.slots[place] = &slot{in: in, name: name}
	}
	return p.slots[place]
}

func (p *Plan) want(g Goal) error {
	for _, e := range g.entries() {
		s := p.slot(g.Install, e.Path)
		s.written = append(s.written, e)
	}
	if g.Built == nil {
		if g.Manifest != nil {
			p.vacate(g.Install, g.manifestName())
		}
		p.changes = append(p.changes, change{g.Install, nil})
		return nil
	}
	next := manifest.Of(g.Name(), g.Built)
	next.Options = g.Options
	for i, e := range next.Files {
		s := p.slot(g.Install, e.Path)
		if s.want != nil && s.entry.SHA256 != e.SHA256 {
			return disagreement(s, g.Install)
		}
		s.want, s.entry = &g.Built[i], e
	}
	p.changes = append(p.changes, change{g.Install, next})
	return nil
}

// respect keeps the plan off the files that a neighbour needs.
func (p *Plan) respect(other *Install) error {
	for i, e := range other.entries() {
		s := p.slots[other.real(e.Path)]
		if p.neighbourly[other.real(e.Path)] = true; s == nil {
			continue
		}
		if s.written = append(s.written, e); i >= len(other.Manifest.Files) {
			continue
		}
		if s.shared = true; s.inTheWay || s.want != nil && s.entry.SHA256 != e.SHA256 {
			return disagreement(s, other)
		}
	}
	return nil
}

func disagreement(s *slot, other *Install) error {
	remedy := fmt.Sprintf("Remove one with `%s`", other.Command("uninstall"))
	if s.in.Scope == other.Scope && s.in.Name() != other.Name() {
		remedy = fmt.Sprintf("Install them together, with the same options: `%s`", s.in.site.Command("install", s.in.Name()+","+other.Name(), other.Scope))
	}
	return fmt.Errorf("%s (%s scope) and %s (%s scope) share %s, and need different text in it.\nNothing was changed. %s",
		s.in.Name(), s.in.Scope, other.Name(), other.Scope, s.in.Show(s.name), remedy)
}

// findSettled marks the files of ours that are already right, which on most runs is nearly all. It reads
// them side by side, and the other steps then pass them over.
func (p *Plan) findSettled() {
	parallel.Map(slices.Collect(maps.Values(p.slots)), func(s *slot) bool {
		if s.want != nil && len(s.written) > 0 && !s.in.isBlock(s.name) {
			found, _ := s.in.Inspect(s.name) // decide meets any error again.
			s.settled = found.Data != nil && bytes.Equal(found.Data, s.want.Data) && found.HasMode(s.entry)
		}
		return s.settled
	})
}

// findObstacles marks what must go before a wanted file can be written.
func (p *Plan) findObstacles() error {
	for _, s := range slices.Collect(maps.Values(p.slots)) {
		if s.want == nil || s.settled || s.in.isBlock(s.name) {
			continue
		}
		found, err := s.in.look(s.name)
		switch {
		case err != nil:
		case found.Obstacle != "":
			p.slot(s.in, found.Obstacle).inTheWay = true
		case found.Info != nil && found.Info.IsDir():
			err = fs.WalkDir(os.DirFS(s.real()), ".", func(name string, entry fs.DirEntry, err error) error {
				if err == nil && entry.IsDir() {
					p.vacated[s.in.real(path.Join(s.name, name))] = true
				} else if err == nil {
					p.slot(s.in, path.Join(s.name, name)).inTheWay = true
				}
				return err
			})
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// decide compares one place's wanted, present and last written states.
func (p *Plan) decide(s *slot) error {
	if s.settled || path.Base(s.name) == tempName { // A temporary file is nobody's, and is swept up.
		return nil
	}
	found, err := s.in.Inspect(s.name)
	if err != nil {
		return err
	}
	if s.want == nil && found.Obstacle == "" {
		p.vacate(s.in, s.name)
	}
	if found.Info != nil && !found.Info.IsDir() {
		s.found = found.Info
	}
	present := s.found != nil
	if s.document = found.document; s.document != nil {
		s.found = s.document.file
	}
	step := Step{Action: Update, Host: s.in.Name(), Path: s.in.Show(s.name), Block: s.document != nil, slot: s}
	if present && len(s.written) == 0 {
		step.Claim = Foreign
	} else if present && !found.Is(s.written...) && !found.Is(s.entry) {
		step.Claim = Edited
	}
	switch {
	case s.want == nil && (!present || s.shared):
		return nil
	case s.want == nil && step.Claim != "" && p.uninstalls(s.in):
		step.Action = Keep
	case s.want == nil:
		step.Action = Remove
	case !present:
		step.Action = Add
	case step.Claim == "" && found.Is(s.entry) && !s.needsMode(found):
		return nil
	}
	p.Steps = append(p.Steps, step)
	return nil
}

// needsMode takes the right to run a file away only if an install gave it: some file systems show every file with it.
func (s *slot) needsMode(found Presence) bool {
	return !found.HasMode(s.entry) && (s.entry.Executable() || slices.ContainsFunc(s.written, manifest.Entry.Executable))
}

func (p *Plan) uninstalls(in *Install) bool { return slices.Contains(p.changes, change{in, nil}) }
