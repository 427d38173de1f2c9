package install

import (
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"

	"github.com/skillplane/skillplane/tools/internal/tree"
)

// vacate notes the folders above a file that is to go, up to the project's root or the user's home.
func (p *Plan) vacate(in *Install, name string) {
	f, rest := in.split(name)
	for dir := path.Dir(rest); dir != "."; dir = path.Dir(dir) {
		p.vacated[filepath.Join(f.real, dir)] = true
	}
	root := in.site.Root(in.Scope)
	if !tree.Within(root, f.path) {
		root = filepath.Dir(f.path)
	}
	for dir := f.path; dir != root && !p.vacated[dir]; dir = filepath.Dir(dir) {
		p.vacated[dir] = true
	}
}

// spareFolders keeps the folders that some host reaches through a link, which would otherwise dangle.
func (p *Plan) spareFolders(places []*Install) {
	var linked []os.FileInfo
	for _, in := range places {
		for _, f := range in.folders {
			for _, dir := range []string{f.path, filepath.Dir(f.path)} {
				if target, err := os.Stat(dir); err == nil && f.kind < instructionsFile && !isFolder(dir) {
					linked = append(linked, target)
				}
			}
		}
	}
	maps.DeleteFunc(p.vacated, func(dir string, _ bool) bool {
		info, err := os.Stat(dir)
		return err == nil && slices.ContainsFunc(linked, func(target os.FileInfo) bool { return os.SameFile(info, target) })
	})
}

// prune removes the vacated folders that are empty, deepest first.
func (p *Plan) prune() {
	dirs := slices.Collect(maps.Keys(p.vacated))
	slices.SortFunc(dirs, func(a, b string) int { return len(b) - len(a) })
	for _, dir := range dirs {
		if entries, err := os.ReadDir(dir); err == nil && len(entries) == 0 && isFolder(dir) {
			_ = p.disk.Remove(dir) // One that must stay, such as a mount point, does no harm.
		}
	}
}

// isFolder reports whether a path is a folder, and not a link to one.
func isFolder(dir string) bool {
	info, err := os.Lstat(dir)
	return err == nil && info.IsDir()
}
