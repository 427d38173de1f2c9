package project

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/skillplane/skillplane/tools/internal/diag"
	"github.com/skillplane/skillplane/tools/internal/fetch"
	"github.com/skillplane/skillplane/tools/internal/host"
	"github.com/skillplane/skillplane/tools/internal/host/all"
	"github.com/skillplane/skillplane/tools/internal/project/spec"
	"github.com/skillplane/skillplane/tools/internal/source"
	"github.com/skillplane/skillplane/tools/internal/tree"
)

// Project is a folder that has a project file, or is about to.
type Project struct {
	// Root is absolute.
	Root string
	// File is what the project file says, with any edits that are not saved yet.
	File *spec.File
	// Lock is nil if there is none. Resolving replaces it, and Save writes it.
	Lock  *spec.Lock
	Hosts []host.CLI
	// Progress, if set, is told of fetches, and of what a user should know about a source.
	Progress io.Writer

	// text is the project file before those edits. savedLock is nil if there is no lock on disk.
	text      []byte
	savedLock *spec.Lock
	isNew     bool
	// typed gives, for a URL without its credential, the form in which the command line had it.
	typed     map[string]string
	snapshots map[string]*fetch.Snapshot
}

// FindRoot returns the nearest folder at or above dir that has a project file, or "". It stops at the
// root of a Git checkout, since a file above that is another project's.
func FindRoot(dir string) string {
	dir, _ = filepath.Abs(dir) // Without a current folder, there is no project.
	for ; !Exists(filepath.Join(dir, spec.FileName)); dir = filepath.Dir(dir) {
		if dir == filepath.Dir(dir) || Exists(filepath.Join(dir, ".git")) {
			return ""
		}
	}
	return dir
}

// Find opens the project that the current folder is in, and returns nil if it is in none.
func Find(progress io.Writer) (*Project, error) { return Open(cmp.Or(FindRoot("."), "."), progress) }

// Open reads the project file and the lock in a folder, and returns nil if it has no project file.
func Open(root string, progress io.Writer) (*Project, error) {
	root, err := filepath.Abs(root)
	if err != nil {
		return nil, err
	}
	p := &Project{Root: root, Progress: progress}
	if !Exists(filepath.Join(root, spec.FileName)) {
		if Exists(filepath.Join(root, "skillplane.yml")) {
			return nil, fmt.Errorf("%s is not read: rename it to %s", p.Show("skillplane.yml"), spec.FileName)
		}
		return nil, nil
	}
	if p.text, err = p.read(spec.FileName); err != nil {
		return nil, err
	} else if err := p.parse(); err != nil {
		return nil, err
	}
	data, err := p.read(spec.LockName)
	if errors.Is(err, fs.ErrNotExist) {
		return p, nil
	} else if err != nil {
		return nil, err
	}
	p.Lock, err = spec.ParseLock(p.Show(spec.LockName), data)
	p.savedLock = p.Lock
	return p, err
}

func (p *Project) parse() (err error) {
	if p.File, err = spec.Parse(p.Show(spec.FileName), p.text); err != nil {
		return err
	}
	for i, name := range p.File.Hosts {
		if _, err := host.Select(all.CLIs(), name); err != nil {
			return p.fault(p.File.Pos("/hosts/%d", i), "`skillplane install --help` lists the hosts", "%v", err)
		}
	}
	p.Hosts, err = host.Select(all.CLIs(), p.File.Hosts...)
	return err
}

// fault is an error at a place in the project file.
func (p *Project) fault(at diag.Pos, hint, format string, args ...any) error {
	var found diag.List
	found.Add(diag.Schema, at, hint, format, args...)
	found.Quote(func(string) []byte { return []byte(fetch.Redact(string(p.text))) })
	return found
}

// Show names a file of the project from the current folder.
func (p *Project) Show(name string) string {
	here, root := realPath("."), realPath(p.Root) // From a folder that was reached through a link, ".." leads elsewhere.
	if rel, err := filepath.Rel(here, root); err == nil && tree.Within(root, here) {
		return filepath.Join(rel, name)
	}
	return filepath.Join(p.Root, name)
}

// realPath resolves links, as far as the name exists.
func realPath(name string) string {
	name, _ = filepath.Abs(name) // Without a current folder, the name is in no project.
	resolved, err := filepath.EvalSymlinks(name)
	if err != nil && name != filepath.Dir(name) {
		return filepath.Join(realPath(filepath.Dir(name)), filepath.Base(name))
	}
	return cmp.Or(resolved, name)
}

// stat finds a file or folder that the project names. Whoever can commit to the project chooses
// those names and its links, so none may lead to the other files of whoever installs.
func (p *Project) stat(name string) (fs.FileInfo, error) {
	full := filepath.Join(p.Root, name)
	info, err := os.Stat(full)
	switch {
	case err != nil:
		return nil, fmt.Errorf("cannot read %s: %w", name, errors.Unwrap(err))
	case !tree.Within(realPath(p.Root), realPath(full)):
		return nil, fmt.Errorf("%s is a link that leads out of the project", name)
	}
	return info, nil
}

func (p *Project) read(name string) ([]byte, error) {
	info, err := p.stat(name)
	if err != nil {
		return nil, err
	} else if !info.Mode().IsRegular() || info.Size() > source.MaxFileBytes {
		return nil, fmt.Errorf("%s is not a file of at most %d bytes", name, source.MaxFileBytes)
	}
	return os.ReadFile(filepath.Join(p.Root, name))
}

func (p *Project) note(format string, args ...any) {
	if p.Progress != nil {
		fmt.Fprintln(p.Progress, diag.Printable(fmt.Sprintf(format, args...)))
	}
}

// Unsaved returns the project file and the lock, or whichever of them differs from what is on disk.
func (p *Project) Unsaved() (tree.Tree, error) {
	var files tree.Tree
	// The lock goes first: after a kill between the two, the next install drops a pin that it does not need.
	if p.Lock != nil && !spec.Same(p.Lock, p.savedLock) {
		files = append(files, tree.File{Path: spec.LockName, Data: p.Lock.Bytes()})
	}
	if was, err := spec.Parse(spec.FileName, p.text); err == nil && spec.Same(was, p.File) && !p.isNew {
		return files, nil
	}
	text, err := spec.Rewrite(p.Show(spec.FileName), p.text, p.File)
	return append(files, tree.File{Path: spec.FileName, Data: text}), err
}

// Save writes what Unsaved returns. Each file changes by one rename, once both are written.
func (p *Project) Save() error {
	files, err := p.Unsaved()
	if err != nil {
		return err
	}
	if now, _ := p.read(spec.FileName); len(files) > 0 && !p.isNew && !bytes.Equal(now, p.text) {
		return fmt.Errorf("%s changed while skillplane was running. Nothing was changed: run the command again", spec.FileName)
	}
	moves := make([][2]string, len(files))
	for i, f := range files {
		place := realPath(filepath.Join(p.Root, f.Path))
		moves[i] = [2]string{filepath.Join(filepath.Dir(place), "."+f.Path+".tmp"), place}
		defer func() { _ = os.Remove(moves[i][0]) }() // After the rename, there is nothing to remove.
		if err := stage(moves[i][0], place, f.Data); err != nil {
			return fmt.Errorf("cannot write %s: %w\nNothing was changed", p.Show(f.Path), err)
		}
	}
	for _, move := range moves {
		if err := os.Rename(move[0], move[1]); err != nil {
			return err
		}
	}
	return nil
}

// stage writes a file's next version to a new file, with the permissions that it has now.
func stage(temp, place string, data []byte) error {
	_ = os.Remove(temp) // A killed run may have left it, or a commit may have made it a link.
	f, err := os.OpenFile(temp, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	if err != nil {
		return err
	}
	if info, err := os.Stat(place); err == nil {
		_ = f.Chmod(info.Mode().Perm()) // Some file systems have no permissions.
	}
	_, err = f.Write(data)
	return cmp.Or(err, f.Sync(), f.Close())
}
