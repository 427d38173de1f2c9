package install

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/skillplane/skillplane/tools/internal/tree"
)

// Remember returns how the manifest names a collection's folder: from the project's root, so that
// it is right in every clone, or in full at user scope.
func (in *Install) Remember(dir string) (string, error) {
	full, err := filepath.Abs(dir)
	if err != nil {
		return "", err
	}
	real, err := filepath.EvalSymlinks(full)
	if err != nil {
		return "", fmt.Errorf("cannot read %s: %w", dir, cause(err))
	}
	if in.overlaps(real, false) {
		return "", fmt.Errorf("%s overlaps the folders that %s is installed to, so the install would feed on itself\nKeep the collection in a folder of its own, outside %s",
			dir, in.Name(), in.Show(in.skills().built))
	}
	in.named = append(in.named, real)
	root := in.site.Project
	if in.Scope == User {
		return filepath.ToSlash(full), nil
	} else if !tree.Within(root, full) {
		root, full = in.realRoot(), real
	}
	rel, err := filepath.Rel(root, full)
	if err != nil {
		return "", fmt.Errorf("%s cannot be named from the project's root: move it into the project, or use --scope user", dir)
	}
	return filepath.ToSlash(rel), nil
}

// Recall returns the folder that Remember named, unless it is one that a manifest may not ask for.
func (in *Install) Recall(name string) (string, error) {
	dir := under(in.realRoot(), filepath.FromSlash(name))
	real, err := filepath.EvalSymlinks(dir)
	if err != nil {
		return "", fmt.Errorf("%s was installed with the skills in %s: %w\nPut that folder back, or run `%s --reset` with the options that you still want",
			in.Name(), name, cause(err), in.Command("install"))
	}
	if err := in.mayRead(name, real); err != nil {
		return "", err
	}
	if here, err := os.Getwd(); err == nil && tree.Within(here, dir) {
		return filepath.Rel(here, dir) // Findings are easier to read with the short name.
	}
	return dir, nil
}

// realRoot is the folder from which ".." leads where the system would lead.
func (in *Install) realRoot() string {
	if real, err := filepath.EvalSymlinks(in.site.Project); err == nil {
		return real
	}
	return in.site.Project
}
