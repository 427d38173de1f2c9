// Package install puts a built tree where a host looks, and takes it away again, without ever losing
// a user's file. It compares what is wanted, what is present and what was last written, makes a
// Plan from that, and applies the plan in an order that is safe to stop at any point.
package install

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/skillplane/skillplane/tools/internal/host"
	"github.com/skillplane/skillplane/tools/internal/host/all"
	"github.com/skillplane/skillplane/tools/internal/manifest"
)

// Scope says whom an install serves.
type Scope string

// The scopes.
const (
	Project Scope = "project"
	User    Scope = "user"
)

// Site is where a command runs.
type Site struct {
	// Project is the project's root, as an absolute path.
	Project string
	// Env places the user's folders. Its Home is "" if the user has none.
	Env host.Env
	// Target is the --target that a suggested command must repeat, if any.
	Target string
}

// Root returns the project's root, or the user's home.
func (s Site) Root(scope Scope) string {
	if scope == User {
		return s.Env.Home
	}
	return s.Project
}

// Dirs returns a host's folders as absolute paths. A user without a home has none.
func (s Site) Dirs(h host.CLI, scope Scope) (host.Dirs, bool) {
	dirs := h.Facts().Project
	if scope == User {
		dirs = h.User(s.Env)
	}
	dirs.AlsoScans, dirs.Instructions = slices.Clone(dirs.AlsoScans), slices.Clone(dirs.Instructions)
	for _, dir := range []*string{&dirs.Home, &dirs.Skills, &dirs.Agents, &dirs.Rules} {
		if *dir != "" {
			*dir = under(s.Project, *dir)
		}
	}
	for _, list := range [][]string{dirs.AlsoScans, dirs.Instructions} {
		for i := range list {
			list[i] = under(s.Project, list[i])
		}
	}
	return dirs, s.Root(scope) != ""
}

// Open finds a host's folders and reads its manifest, if it has one.
func (s Site) Open(h host.CLI, scope Scope) (*Install, error) {
	in, err := s.place(h, scope)
	if err != nil {
		return nil, err
	}
	return in, in.readManifest()
}

// Has reports whether a host has a manifest here, sound or not.
func (s Site) Has(h host.CLI, scope Scope) bool {
	_, err := os.Lstat(filepath.Join(s.stateParent(h, scope), manifest.Path(h.Facts().Name)))
	return err == nil && s.Root(scope) != ""
}

// stateParent returns the folder that contains manifest.Dir. At user scope it is the host's own, so
// that each value of the host's home variable has an install of its own.
func (s Site) stateParent(h host.CLI, scope Scope) string {
	if scope == Project {
		return s.Project
	}
	dirs, _ := s.Dirs(h, scope)
	return dirs.Home
}

func (s Site) place(h host.CLI, scope Scope) (*Install, error) {
	dirs, ok := s.Dirs(h, scope)
	if !ok {
		return nil, errors.New("there is no home folder: set HOME, or give --target")
	}
	in := &Install{Host: h, Scope: scope, site: s, folders: foldersOf(h.Facts().Project, dirs, scope, s.Project)}
	in.folders = append(in.folders, folder{built: manifest.Dir, path: filepath.Join(s.stateParent(h, scope), manifest.Dir), kind: stateFolder})
	for i := range in.folders {
		f := &in.folders[i]
		if f.resolve(in); f.err != nil && (i == 0 || f.kind == agentsFolder || f.kind == stateFolder) {
			return nil, f.err
		}
	}
	return in, nil
}

// places returns every install that could lie here, with no manifest read yet. The home counts as
// a project too, because a project install made there uses the folders of user scope.
func (s Site) places() []*Install {
	home := s
	home.Project = s.Env.Home
	var installs []*Install
	for _, h := range all.CLIs() {
		for _, at := range []struct {
			Site
			Scope
		}{{s, Project}, {s, User}, {home, Project}} {
			// A host whose folders cannot be reached shares none.
			if in, err := at.place(h, at.Scope); err == nil && !slices.ContainsFunc(installs, in.is) {
				installs = append(installs, in)
			}
		}
	}
	return installs
}

const maxLinks = 40

// realFolder resolves the links in the path of a folder that need not exist yet. A link may
// itself lead to such a folder: Git keeps the link, but not the empty folder behind it.
func realFolder(dir string, links int) (string, error) {
	real, err := filepath.EvalSymlinks(dir)
	if err == nil {
		if info, err := os.Stat(real); err == nil && !info.IsDir() {
			return "", fmt.Errorf("%s is a file where a folder is needed: move it away", dir)
		}
		return real, nil
	}
	if dir == filepath.Dir(dir) {
		return "", err
	}
	parent, parentErr := realFolder(filepath.Dir(dir), links)
	if parentErr != nil {
		return "", parentErr
	}
	if !errors.Is(err, fs.ErrNotExist) {
		return "", fmt.Errorf("cannot reach %s: %w", dir, err)
	}
	real = filepath.Join(parent, filepath.Base(dir))
	if target, err := os.Readlink(real); err == nil && links > 0 {
		return realFolder(under(parent, target), links-1)
	}
	return real, nil
}

// under makes a path absolute, starting from root if it is relative.
func under(root, name string) string {
	if filepath.IsAbs(name) {
		return filepath.Clean(name)
	}
	return filepath.Join(root, name)
}
