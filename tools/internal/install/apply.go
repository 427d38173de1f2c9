package install

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"

	"github.com/skillplane/skillplane/tools/internal/manifest"
	"github.com/skillplane/skillplane/tools/internal/tree"
)

// tempName is where a file is written before it is renamed. It lies beside the file, since the
// folder may be on a disk of its own. The lock makes one name enough, so leftovers are easy to find.
const tempName = ".skillplane.tmp"

// ErrConflict is the answer to a plan that has conflicts, unless it is forced.
var ErrConflict = errors.New("files of the user's are in the way")

// Apply carries the plan out. If force is set, it first copies the files of any conflicts to a
// new folder, and passes that to saved.
//
// Before the first file changes, each manifest is made to answer for both the old and the new
// files, and every file changes by one rename. So wherever this stops, all that it wrote is
// still known as ours, and the next plan starts from there. An uninstall needs no such step,
// and therefore works on a full disk.
func (p *Plan) Apply(force bool, saved func(dir string)) error {
	if err := p.Check(force); err != nil {
		return err
	}
	if err := p.sweep(); err != nil {
		return err
	}
	if conflicts := p.Conflicts(); len(conflicts) > 0 {
		dir, err := p.backUp(conflicts)
		if err != nil {
			return fmt.Errorf("cannot save a backup: %w\nNothing was changed", err)
		}
		saved(dir)
	}
	for _, phase := range []func() error{p.begin, p.removeFiles, p.writeFiles, p.finish} {
		if err := phase(); err != nil {
			return fmt.Errorf("%w\nNothing of yours was lost. Mend the cause and run the command again: it goes on from here", err)
		}
	}
	p.recordConsent()
	return nil
}

// Check refuses a plan that has conflicts, unless it is forced, or that would stop half way at a
// folder that cannot be written.
func (p *Plan) Check(force bool) error {
	if len(p.Conflicts()) > 0 && !force {
		return ErrConflict
	}
	dirs := map[string]bool{}
	for _, s := range p.Steps {
		if s.Action != Keep {
			dirs[filepath.Dir(s.real())] = true
		}
	}
	for _, c := range p.touched() {
		dirs[c.state().real] = true
	}
	for _, dir := range slices.Sorted(maps.Keys(dirs)) {
		for !isFolder(dir) && dir != filepath.Dir(dir) {
			dir = filepath.Dir(dir)
		}
		if err := p.disk.Writable(dir); err != nil {
			return fmt.Errorf("cannot write to %s: %w\nNothing was changed. Make the folder writable, or choose another --target or --scope", dir, err)
		}
	}
	return nil
}

func (p *Plan) touched() []change {
	return slices.DeleteFunc(slices.Clone(p.changes), func(c change) bool { return !p.Touches(c.Install) })
}

// sweep removes the temporary files that a killed run left.
func (p *Plan) sweep() error {
	temps := map[string]*slot{}
	note := func(in *Install, dir string) {
		name := path.Join(dir, tempName)
		temps[in.real(name)] = &slot{in: in, name: name}
	}
	for place, s := range p.slots {
		if s.in.isBlock(s.name) {
			temps[filepath.Join(filepath.Dir(place), tempName)] = nil
		} else {
			note(s.in, path.Dir(s.name))
		}
	}
	for _, c := range p.changes {
		note(c.Install, c.state().built)
		note(c.Install, backupsDir)
	}
	for place, temp := range temps {
		info, err := os.Lstat(place)
		if err != nil {
			continue
		}
		if temp != nil {
			var found Presence
			found, err = temp.in.look(temp.name) // One behind a link is the user's.
			info = found.Info
		}
		if info != nil {
			err = p.disk.Remove(place)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (p *Plan) begin() error {
	for _, c := range p.touched() {
		if c.next != nil {
			if err := p.put(c.real(c.manifestName()), p.journal(c).File(), true); err != nil {
				return err
			}
		}
	}
	return nil
}

// journal returns the manifest that is in force while the files change. It answers for every version that
// a file may have, a neighbour's too, since that neighbour may be gone before the work is taken up again.
func (p *Plan) journal(c change) *manifest.Manifest {
	m := *c.next
	m.Unfinished = true
	seen := map[manifest.Entry]bool{}
	for _, e := range m.Files {
		seen[e] = true
	}
	for _, own := range slices.Concat(m.Files, c.entries()) {
		for _, e := range p.slot(c.Install, own.Path).written {
			if e.Path = own.Path; !seen[e] {
				seen[e], m.Earlier = true, append(m.Earlier, e)
			}
		}
	}
	return &m
}

func (p *Plan) removeFiles() error {
	for _, s := range p.Steps {
		if s.Action != Remove {
			continue
		}
		if err := s.checkUnchanged(); err != nil {
			return err
		}
		if err := p.remove(s.slot); err != nil {
			return err
		}
	}
	p.prune()
	return nil
}

func (p *Plan) writeFiles() error {
	for _, s := range p.Steps {
		if s.want == nil {
			continue
		}
		if err := s.checkUnchanged(); err != nil {
			return err
		}
		if err := p.write(s.slot); err != nil {
			return err
		}
	}
	return nil
}

func (p *Plan) finish() error {
	for _, c := range p.changes {
		var err error
		switch file := c.real(c.manifestName()); {
		case c.next != nil && p.Touches(c.Install):
			err = p.put(file, c.next.File(), true)
		case c.next == nil && c.Manifest != nil:
			err = p.disk.Remove(file)
		}
		if err != nil {
			return err
		}
		p.vacated[c.state().path] = true
	}
	p.prune()
	return nil
}

// checkUnchanged catches an editor that saved the file after the plan was made: editors take no lock.
func (s *slot) checkUnchanged() error {
	now, err := os.Lstat(s.real())
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return err
	case s.found == nil || now.Size() != s.found.Size() || !now.ModTime().Equal(s.found.ModTime()):
		return fmt.Errorf("%s changed while skillplane was running", s.in.Show(s.name))
	}
	return nil
}

// put replaces a file in one step.
func (p *Plan) put(place string, f tree.File, durable bool) error {
	return p.replace(place, f.Data, f.Mode(), durable)
}

func (p *Plan) replace(place string, data []byte, mode fs.FileMode, durable bool) error {
	if err := p.disk.MkdirAll(filepath.Dir(place)); err != nil {
		return err
	}
	temp := filepath.Join(filepath.Dir(place), tempName)
	err := p.disk.Create(temp, mode, bytes.NewReader(data), durable)
	if err == nil {
		err = p.disk.Rename(temp, place)
	}
	if err != nil {
		_ = p.disk.Remove(temp) // Failing that, the next run sweeps it up.
		return fmt.Errorf("cannot write %s: %w", place, cause(err))
	}
	return nil
}

// cause strips the name of a temporary file from an error.
func cause(err error) error {
	if inner := errors.Unwrap(err); inner != nil {
		return inner
	}
	return err
}
