package fetch

import (
	"archive/zip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"slices"
	"strings"
)

// Snapshot is a commit's files, as Git stores them. A symlink is followed only to another of them.
type Snapshot struct {
	root *node
	// Submodules are the folders that are empty because a submodule is never fetched.
	Submodules []string
}

var (
	_ fs.ReadLinkFS = (*Snapshot)(nil)
	_ fs.StatFS     = (*Snapshot)(nil)
	_ fs.SubFS      = (*Snapshot)(nil)
)

// Open reads a commit from a zip: the cache's, or one from `git archive`. It leaves the archive open for as long as the snapshot is in use.
func Open(file string) (*Snapshot, error) {
	archive, err := zip.OpenReader(file)
	if err != nil {
		return nil, err
	}
	s := &Snapshot{root: newFolder(".")}
	for _, f := range archive.File {
		if f.Mode().IsDir() {
			continue
		}
		n := &node{FileInfo: f.FileInfo(), file: f}
		if f.Mode() == submodule {
			n, s.Submodules = newFolder(f.Name), append(s.Submodules, f.Name)
		}
		if err := s.root.add(f.Name, n); err != nil {
			return nil, errors.Join(err, archive.Close())
		}
	}
	return s, nil
}

// node is a file, a symlink or a folder.
type node struct {
	fs.FileInfo
	file *zip.File
	// children is nil unless it is a folder.
	children map[string]*node
}

func newFolder(name string) *node {
	header := &zip.FileHeader{Name: name}
	header.SetMode(fs.ModeDir | 0o755)
	return &node{FileInfo: header.FileInfo(), children: map[string]*node{}}
}

// add refuses the paths that Git itself would not check out.
func (n *node) add(name string, leaf *node) error {
	steps := strings.Split(name, "/")
	for i, step := range steps {
		child, last := n.children[step], i == len(steps)-1
		switch {
		case step == "" || step == "." || step == ".." || strings.EqualFold(step, ".git"):
			return fmt.Errorf("it has the path %q, which Git does not allow", name)
		case child != nil && (last || child.children == nil):
			return fmt.Errorf("it has two things at %q", strings.Join(steps[:i+1], "/"))
		case last:
			child = leaf
		case child == nil:
			child = newFolder(step)
		}
		n.children[step], n = child, child
	}
	return nil
}

func (n *node) target() (string, error) {
	const longestPath = 4096
	r, err := n.file.Open()
	if err != nil {
		return "", err
	}
	text, err := io.ReadAll(io.LimitReader(r, longestPath))
	return string(text), errors.Join(err, r.Close())
}

// find walks to a name as a system would, with the snapshot's root as the end of the world.
func (s *Snapshot) find(op, name string, follow bool) (*node, error) {
	fail := func(err error) (*node, error) { return nil, &fs.PathError{Op: op, Path: name, Err: err} }
	if !fs.ValidPath(name) {
		return fail(fs.ErrInvalid)
	}
	trail, steps := []*node{s.root}, strings.Split(name, "/")
	for links := 0; len(steps) > 0; {
		step := steps[0]
		steps = steps[1:]
		child := trail[len(trail)-1].children[step]
		switch {
		case step == "." || step == "":
		case step == ".." && len(trail) > 1:
			trail = trail[:len(trail)-1]
		case child == nil:
			return fail(fs.ErrNotExist)
		case child.Mode()&fs.ModeSymlink == 0 || !follow && len(steps) == 0:
			trail = append(trail, child)
		default:
			target, err := child.target()
			if links++; err != nil {
				return fail(err)
			} else if links > 40 {
				return fail(errors.New("too many levels of symbolic links"))
			} else if strings.HasPrefix(target, "/") {
				return fail(fs.ErrNotExist)
			}
			steps = append(strings.Split(target, "/"), steps...)
		}
	}
	return trail[len(trail)-1], nil
}

// Stat implements fs.StatFS.
func (s *Snapshot) Stat(name string) (fs.FileInfo, error) { return asInfo(s.find("stat", name, true)) }

// Lstat implements fs.ReadLinkFS.
func (s *Snapshot) Lstat(name string) (fs.FileInfo, error) {
	return asInfo(s.find("lstat", name, false))
}

func asInfo(n *node, err error) (fs.FileInfo, error) {
	if err != nil {
		return nil, err
	}
	return n, nil
}

// ReadLink implements fs.ReadLinkFS.
func (s *Snapshot) ReadLink(name string) (string, error) {
	n, err := s.find("readlink", name, false)
	if err != nil {
		return "", err
	} else if n.Mode()&fs.ModeSymlink == 0 {
		return "", &fs.PathError{Op: "readlink", Path: name, Err: fs.ErrInvalid}
	}
	return n.target()
}

// Sub implements fs.SubFS. No symlink leads out of what it returns.
func (s *Snapshot) Sub(dir string) (fs.FS, error) {
	n, err := s.find("sub", dir, true)
	if err != nil {
		return nil, err
	} else if !n.IsDir() {
		return nil, &fs.PathError{Op: "sub", Path: dir, Err: errors.New("not a folder")}
	}
	return &Snapshot{root: n}, nil
}

// Open implements fs.FS.
func (s *Snapshot) Open(name string) (fs.File, error) {
	n, err := s.find("open", name, true)
	if err != nil {
		return nil, err
	} else if n.IsDir() {
		return &openFolder{n, slices.Sorted(maps.Keys(n.children))}, nil
	}
	r, err := n.file.Open()
	return openFile{r, n}, err
}

type openFile struct {
	io.ReadCloser
	node *node
}

func (f openFile) Stat() (fs.FileInfo, error) { return f.node, nil }

type openFolder struct {
	node   *node
	unread []string
}

func (f *openFolder) Stat() (fs.FileInfo, error) { return f.node, nil }
func (f *openFolder) Close() error               { return nil }

func (f *openFolder) Read([]byte) (int, error) {
	return 0, &fs.PathError{Op: "read", Path: f.node.Name(), Err: errors.New("is a folder")}
}

func (f *openFolder) ReadDir(count int) ([]fs.DirEntry, error) {
	if count > 0 && len(f.unread) == 0 {
		return nil, io.EOF
	} else if count <= 0 || count > len(f.unread) {
		count = len(f.unread)
	}
	entries := make([]fs.DirEntry, count)
	for i, name := range f.unread[:count] {
		entries[i] = fs.FileInfoToDirEntry(f.node.children[name])
	}
	f.unread = f.unread[count:]
	return entries, nil
}
