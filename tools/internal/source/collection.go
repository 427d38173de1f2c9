package source

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/skillplane/skillplane/tools/internal/tree"
)

// Collection is a file system of skills and profiles. A symlink in it is followed only to somewhere inside it.
type Collection struct {
	// Name is how findings name its root.
	Name string
	FS   fs.FS
	// Rank is higher for a collection that extends another.
	Rank int
	// LinksAreFiles is set where any file may be a symlink to its content, as under Bazel.
	LinksAreFiles bool
	// Embedded is set for files that are part of the program, and so are known to fit their schemas.
	Embedded bool
	// root is the real path of a collection that is a folder of the user's.
	root string
	// above is the root's path in its repository, and ignores are the patterns of the folders on that path.
	above   []string
	ignores ignoreLines
	// only, if set, is the folder of the one skill.
	only string
}

// Dir opens a folder as a collection.
func Dir(dir string, rank int) (Collection, error) {
	if info, err := os.Stat(dir); err != nil {
		return Collection{}, fmt.Errorf("cannot read the folder %s: %w", dir, errors.Unwrap(err))
	} else if !info.IsDir() {
		return Collection{}, fmt.Errorf("%s is a file: give the folder that has the skills", dir)
	}
	root, err := filepath.Abs(dir)
	if err == nil {
		root, err = filepath.EvalSymlinks(root)
	}
	c := Collection{Name: filepath.ToSlash(filepath.Clean(dir)), FS: os.DirFS(dir), Rank: rank, root: root}
	c.inheritFromRepository()
	return c, err
}

// Files makes a collection of the files under dir. Of the others, only the .gitignore files above dir count.
func Files(dir string, files tree.Tree) (Collection, error) {
	var inside tree.Tree
	ignores := map[string][]byte{}
	for _, f := range files {
		if rel, err := filepath.Rel(dir, f.Path); err == nil && filepath.IsLocal(rel) {
			f.Path = filepath.ToSlash(rel)
			inside = append(inside, f)
		} else {
			ignores[f.Path] = f.Data
		}
	}
	fsys, err := slices.CompactFunc(inside.Sorted(), func(a, b tree.File) bool { return a.Path == b.Path }).FS()
	c := Collection{Name: dir, FS: fsys}
	if dir != "." {
		c.inherit(strings.Split(dir, "/"), func(file string) []byte { return ignores[file] })
	}
	return c, err
}

// Skill returns the one skill at dir, a path as findings name it, with its shared files.
func (c Collection) Skill(dir string) (Folder, error) {
	only, err := filepath.Rel(c.Name, dir)
	c.only = filepath.ToSlash(only)
	found := Discover(c)
	if i := slices.IndexFunc(found.Skills, func(f Folder) bool { return f.Dir == dir }); i >= 0 && err == nil {
		skills, _ := found.withShared(found.Skills[i:i+1], nil)
		return skills[0], nil
	}
	return Folder{}, fmt.Errorf("%s has no %s that may ship", dir, SkillFile)
}

// Place returns where a file or folder of the collection lies on disk, or "" if the collection is no folder.
func (c Collection) Place(name string) string {
	if c.root == "" {
		return ""
	}
	return filepath.Join(c.root, name)
}

// resolve follows every symlink in an absolute path. In a collection that is no folder, such
// a path starts at the collection's root, and the result is "" if it leaves that.
func (c Collection) resolve(name string) string {
	if c.root != "" {
		resolved, _ := filepath.EvalSymlinks(name)
		return resolved
	}
	done, rest := ".", strings.Split(filepath.ToSlash(name), "/")
	for links := 0; len(rest) > 0; {
		next := path.Join(done, rest[0])
		target, err := fs.ReadLink(c.FS, next)
		if rest = rest[1:]; err != nil {
			done = next
		} else {
			links, rest = links+1, append(strings.Split(target, "/"), rest...)
		}
		if !fs.ValidPath(done) || path.IsAbs(target) || links > MaxNesting {
			return ""
		}
	}
	return filepath.Join("/", done)
}
