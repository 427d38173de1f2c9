package install

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/skillplane/skillplane/tools/internal/manifest"
	"github.com/skillplane/skillplane/tools/internal/parallel"
	"github.com/skillplane/skillplane/tools/internal/tree"
)

// WriteBuilt puts each tree in the folder of its name under out, and never shows a partial one. It replaces
// an earlier build that nobody has touched, and writes nothing if any of the folders contains something else.
func WriteBuilt(out string, names []string, trees []tree.Tree) (err error) {
	if err := CheckFolder(out); err != nil {
		return err
	}
	for _, name := range names {
		if err := checkReplaceable(filepath.Join(out, name), name); err != nil {
			return err
		}
	}
	if err := os.MkdirAll(out, 0o755); err != nil {
		return err
	}
	staging, err := os.MkdirTemp(out, ".skillplane-build-")
	if err != nil {
		return err
	}
	defer func() { err = cmp.Or(err, os.RemoveAll(staging)) }()
	write := func(name string) error { return trees[slices.Index(names, name)].Write(filepath.Join(staging, name)) }
	if err := cmp.Or(parallel.Map(names, write)...); err != nil {
		return err
	}
	for _, name := range names {
		if err := os.Rename(filepath.Join(out, name), filepath.Join(staging, name+".old")); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		if err := os.Rename(filepath.Join(staging, name), filepath.Join(out, name)); err != nil {
			return err
		}
	}
	return nil
}

// CheckFolder refuses a file as the folder to write to. The folder need not exist.
func CheckFolder(dir string) error {
	if info, err := os.Stat(dir); err == nil && !info.IsDir() {
		return fmt.Errorf("%s is a file: give a folder to write to", dir)
	}
	return nil
}

func checkReplaceable(dir, name string) error {
	own := filepath.Join(dir, manifest.Path(name))
	built := map[string]string{}
	if data, err := readRegular(own); err == nil {
		m, err := manifest.Parse(own, data)
		if err != nil {
			return fmt.Errorf("%w\nmove %s away, or choose another --out", err, dir)
		}
		built[own] = tree.Digest(data)
		for _, e := range m.Files {
			built[filepath.Join(dir, e.Path)] = e.SHA256
		}
	}
	return filepath.WalkDir(dir, func(file string, entry fs.DirEntry, err error) error {
		if file == dir && errors.Is(err, fs.ErrNotExist) {
			return nil
		} else if err != nil || entry.IsDir() {
			return err
		}
		if entry.Type().IsRegular() {
			if data, err := os.ReadFile(file); err != nil || tree.Digest(data) == built[file] {
				return err
			}
		}
		return fmt.Errorf("%s is not as an earlier build left it, and would be lost: move it away, or choose another --out", file)
	})
}
