package project

import (
	"bytes"
	"cmp"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/skillplane/skillplane/tools/internal/fetch"
	"github.com/skillplane/skillplane/tools/internal/install"
	"github.com/skillplane/skillplane/tools/internal/library"
	"github.com/skillplane/skillplane/tools/internal/project/spec"
	"github.com/skillplane/skillplane/tools/internal/source"
)

// pin gives a Git source its commit, which is the lock's unless it has none or is to move, and its content.
func (p *Project) pin(i int, pin *spec.Pin, move bool) (files source.Collection, err error) {
	s, earlier := p.File.Sources[i], p.earlier(pin)
	switch {
	case earlier == nil || move:
		earlier = nil
		pin.Commit, err = p.latest(s)
	case earlier.Ref != s.Ref && !strings.EqualFold(s.Ref, earlier.Commit):
		err = fmt.Errorf("%s now has the ref %s, and %s pins it at %s of %s\nOnly update moves a pin: run `skillplane update %s`",
			pin.Name, refName(s.Ref), spec.LockName, fetch.Short(earlier.Commit), refName(earlier.Ref), install.ShellWord(pin.Name))
	case len(s.Ref) == len(earlier.Commit) && strings.Trim(s.Ref, "0123456789abcdef") == "" && s.Ref != earlier.Commit:
		err = mismatch(fmt.Errorf("%s names the commit %s, and %s has %s", pin.Name, fetch.Short(s.Ref), spec.LockName, fetch.Short(earlier.Commit)), pin)
	default:
		pin.Commit, err = earlier.Commit, p.verify(s, earlier)
	}
	if err == nil {
		files, err = p.files(s, pin)
	}
	if err != nil {
		return files, err
	}
	files.Rank = i + 1
	listing, err := library.List(collection(s, files))
	if err != nil {
		return files, err
	}
	pin.Content = content(listing, files.FS)
	if earlier != nil && earlier.Path == s.Path && slices.Equal(earlier.Only, s.Only) && slices.Equal(earlier.Exclude, s.Exclude) {
		if slices.Equal(pin.Paths(), earlier.Paths()) {
			pin.Content = earlier.Content
			return files, nil
		}
		// The digest speaks only for the paths beside it.
		for _, item := range listing.Items {
			if !slices.Contains(earlier.Paths(), item.Path) {
				return files, mismatch(fmt.Errorf("%s at %s does not match %s, which does not list %s", pin.Name, fetch.Short(pin.Commit), spec.LockName, item.Path), pin)
			}
		}
	}
	p.noteGaps(pin, listing)
	return files, pin.Measure(files.FS)
}

func refName(ref string) string { return cmp.Or(ref, "the default branch") }

// pinOf returns the lock's pin for an entry of the file, or nil.
func (p *Project) pinOf(i int) *spec.Pin { return p.earlier(&p.File.Unpinned().Sources[i]) }

// earlier finds the lock's entry for a source, which may since have been reordered, split, renumbered or given a mirror's URL.
func (p *Project) earlier(now *spec.Pin) *spec.Pin {
	if p.Lock == nil {
		return nil
	}
	sameRef := func(was spec.Pin) bool { return was.Git == now.Git && was.Ref == now.Ref }
	orphan := func(was spec.Pin) bool {
		return !slices.ContainsFunc(p.File.Sources, func(s spec.Source) bool { return fetch.Redact(s.Git) == was.Git && s.Ref == was.Ref })
	}
	for _, match := range []func(spec.Pin) bool{
		func(was spec.Pin) bool { return spec.Same(was.Source, now.Source) },
		func(was spec.Pin) bool { return sameRef(was) && was.Name == now.Name },
		func(was spec.Pin) bool { return sameRef(was) && was.Path == now.Path },
		sameRef,
		func(was spec.Pin) bool {
			return was.Git != "" && orphan(was) && (was.Git == now.Git || was.Source.Name() == now.Source.Name())
		},
	} {
		if i := slices.IndexFunc(p.Lock.Sources, match); i >= 0 {
			return &p.Lock.Sources[i]
		}
	}
	return nil
}

// verify refuses content that does not match its pin. It first fetches again, in case the cache is at fault.
func (p *Project) verify(s spec.Source, pin *spec.Pin) error {
	check := func() error {
		files, err := p.files(s, pin)
		if err != nil {
			return err
		}
		return pin.Verify(files.FS)
	}
	if _, err := p.snapshot(s, pin.Commit, (*fetch.Cache).Get); err != nil {
		return fmt.Errorf("%w\nNothing was changed. If the pinned commit is gone for good, run `skillplane update %s`", err, install.ShellWord(pin.Name))
	}
	err := check()
	if err != nil {
		delete(p.snapshots, pin.Commit)
		if _, again := p.snapshot(s, pin.Commit, (*fetch.Cache).Refetch); again == nil {
			err = check()
		}
	}
	if err != nil {
		return mismatch(err, pin)
	}
	return nil
}

func mismatch(err error, pin *spec.Pin) error {
	return fmt.Errorf("%w\nNothing was changed. Restore the lock from version control, or review the source with `skillplane update %s --dry-run`", err, install.ShellWord(pin.Name))
}

// remote returns the cache, and the URL to give to git.
func (p *Project) remote(s spec.Source) (*fetch.Cache, string, error) {
	url := cmp.Or(p.typed[s.Git], s.Git)
	if s.InProject() {
		if _, err := p.stat(s.Git); err != nil {
			return nil, "", err
		}
		url = filepath.Join(p.Root, s.Git)
	}
	cache, err := fetch.UserCache(p.Progress)
	return cache, url, err
}

func (p *Project) latest(s spec.Source) (string, error) {
	cache, url, err := p.remote(s)
	if err != nil {
		return "", err
	}
	return cache.Resolve(url, s.Ref)
}

func (p *Project) snapshot(s spec.Source, commit string, get func(*fetch.Cache, string, string) (*fetch.Snapshot, error)) (*fetch.Snapshot, error) {
	if p.snapshots[commit] == nil {
		cache, url, err := p.remote(s)
		if err != nil {
			return nil, err
		}
		got, err := get(cache, url, commit)
		if err != nil {
			return nil, err
		}
		if p.snapshots == nil {
			p.snapshots = map[string]*fetch.Snapshot{}
		}
		p.snapshots[commit] = got
	}
	return p.snapshots[commit], nil
}

// files returns a pin's folder at its commit, fetched from where the source now is.
func (p *Project) files(s spec.Source, pin *spec.Pin) (source.Collection, error) {
	snapshot, err := p.snapshot(s, pin.Commit, (*fetch.Cache).Get)
	if err != nil {
		return source.Collection{}, err
	}
	folder, err := snapshot.Sub(cmp.Or(pin.Path, "."))
	if err != nil {
		return source.Collection{}, fmt.Errorf("%s has no folder %s at %s", pin.Git, pin.Path, fetch.Short(pin.Commit))
	}
	// A skill at the root is named after the last part of this name.
	return source.Collection{Name: "git:" + pin.Source.Name(), FS: folder}, nil
}

// content gives the paths of what was chosen. A file that a symlink leads to lies elsewhere, so it counts as shared.
func content(listing library.Listing, fsys fs.FS) spec.Content {
	c, chosen := spec.Content{Skills: map[string]string{}, Profiles: map[string]string{}}, map[string]bool{}
	for _, item := range listing.Items {
		places := c.Skills
		if item.Profile {
			places = c.Profiles
		}
		if _, again := places[item.Name]; !again {
			places[item.Name], chosen[item.Path] = item.Path, true
		}
	}
	isLink := func(name string) bool {
		info, err := fs.Lstat(fsys, name)
		return err == nil && info.Mode()&fs.ModeSymlink != 0
	}
	for _, f := range listing.Files {
		owner := f.Path
		for !chosen[owner] && owner != "." && !isLink(owner) {
			owner = path.Dir(owner)
		}
		if !chosen[owner] {
			c.Shared = append(c.Shared, f.Path)
		}
	}
	return c
}

// noteGaps names what a source has by way of Git LFS or a submodule, neither of which is fetched.
func (p *Project) noteGaps(pin *spec.Pin, listing library.Listing) {
	var gaps []string
	for _, f := range listing.Files {
		if bytes.HasPrefix(f.Data, []byte("version https://git-lfs.")) {
			gaps = append(gaps, f.Path+" (only its Git LFS pointer)")
		}
	}
	for _, name := range p.snapshots[pin.Commit].Submodules {
		if pin.Path == "" || strings.HasPrefix(name, pin.Path+"/") {
			gaps = append(gaps, name+" (a submodule)")
		}
	}
	if len(gaps) > 0 {
		p.note("Not fetched from %s: %s", pin.Name, Few(gaps))
	}
}

// Few lists names on one line, however many there are.
func Few(names []string) string {
	const shown = 8
	if len(names) > shown {
		return fmt.Sprintf("%s and %d more", strings.Join(names[:shown-1], ", "), len(names)-shown+1)
	}
	return strings.Join(names, ", ")
}
