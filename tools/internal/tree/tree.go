// Package tree keeps a set of files in memory and writes it out.
package tree

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"syscall"
)

// File is one file. Its path is relative and uses slashes.
type File struct {
	Path       string `json:"path"`
	Data       []byte `json:"data"`
	Executable bool   `json:"executable,omitempty"`
}

// Mode returns the permissions that the file should have.
func (f File) Mode() fs.FileMode {
	if f.Executable {
		return 0o755
	}
	return 0o644
}

// Digest returns the SHA-256 of data, in hexadecimal.
func Digest(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:])
}

// Within reports whether a path is dir or lies under it. It follows no link.
func Within(dir, name string) bool {
	rel, err := filepath.Rel(dir, name)
	return err == nil && filepath.IsLocal(rel)
}

// Tree is a set of files. Trees share their files' bytes, so nothing changes Data in place.
type Tree []File

// Sorted returns the files in order of path.
func (t Tree) Sorted() Tree {
	return slices.SortedFunc(slices.Values(t), func(a, b File) int { return cmp.Compare(a.Path, b.Path) })
}

// Under returns the tree moved into a folder.
func (t Tree) Under(dir string) Tree {
	out := slices.Clone(t)
	for i := range out {
		out[i].Path = path.Join(dir, out[i].Path)
	}
	return out
}

// Find returns the file at a path, or nil.
func (t Tree) Find(name string) *File {
	if i := slices.IndexFunc(t, func(f File) bool { return f.Path == name }); i >= 0 {
		return &t[i]
	}
	return nil
}

// Paths returns the set of the tree's files and of the folders that contain them.
func (t Tree) Paths() map[string]bool {
	paths := make(map[string]bool, 2*len(t))
	for _, f := range t {
		for p := f.Path; !paths[p]; p = path.Dir(p) {
			paths[p] = true
		}
	}
	return paths
}

// Write creates the files under dir. It is not atomic: give it a folder that nothing reads yet.
func (t Tree) Write(dir string) error {
	made := map[string]bool{}
	for _, f := range t {
		if folder := path.Dir(f.Path); !made[folder] {
			// Most folders lie in one that is there by now, and then one system call makes them.
			if name := filepath.Join(dir, folder); os.Mkdir(name, 0o755) != nil {
				if err := os.MkdirAll(name, 0o755); err != nil {
					return err
				}
			}
			made[folder] = true
		}
		if err := f.write(filepath.Join(dir, f.Path)); err != nil {
			return err
		}
	}
	return nil
}

// write is os.WriteFile in half the system calls: told not to block, Go leaves the file's flags alone.
func (f File) write(name string) error {
	out, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_TRUNC|syscall.O_NONBLOCK, f.Mode())
	if err != nil {
		return err
	}
	_, err = out.Write(f.Data)
	return cmp.Or(err, out.Close())
}
