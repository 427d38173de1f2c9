package repo

import (
	"cmp"
	"os"
	"path/filepath"

	"github.com/skillplane/skillplane/tools/internal/tree"
)

// Checkout returns the root of the Git checkout that a file or folder is in, with links resolved, or "".
func Checkout(name string) string {
	for dir := resolve(name); ; dir = filepath.Dir(dir) {
		if _, err := os.Lstat(filepath.Join(dir, ".git")); err == nil {
			return dir
		} else if dir == filepath.Dir(dir) {
			return ""
		}
	}
}

// resolve returns an absolute path, through no link if it exists.
func resolve(name string) string {
	absolute, _ := filepath.Abs(name) // It fails only if the current folder is gone, and then so does all else.
	if resolved, err := filepath.EvalSymlinks(absolute); err == nil {
		return resolved
	}
	return absolute
}

// FromRoot returns a function that gives a file's path from the root of its Git checkout. Outside any
// checkout, the path is from root if that is given and the file is in it, and is otherwise left as it is.
func FromRoot(root string) func(file string) string {
	dirs := map[string]string{}
	return func(file string) string {
		dir := filepath.Dir(file)
		if _, ok := dirs[dir]; !ok {
			dirs[dir] = dir
			if _, err := os.Stat(dir); err == nil && cmp.Or(Checkout(dir), root) != "" {
				if rel, err := filepath.Rel(resolve(cmp.Or(Checkout(dir), root)), resolve(dir)); err == nil && filepath.IsLocal(rel) {
					dirs[dir] = rel
				}
			}
		}
		return filepath.ToSlash(filepath.Join(dirs[dir], filepath.Base(file)))
	}
}

// Within reports whether a file or folder is dir, or lies under it.
func Within(dir, name string) bool {
	_, err := os.Lstat(name)
	return err == nil && tree.Within(resolve(dir), resolve(name))
}
