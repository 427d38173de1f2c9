package source

import (
	"errors"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/skillplane/skillplane/tools/internal/diag"
	"github.com/skillplane/skillplane/tools/internal/tree"
)

// follow decides whether to read through a symlink, and returns the type of what it leads to.
func (w *walker) follow(name string, at position) (fs.FileMode, []string, bool) {
	if w.LinksAreFiles {
		return 0, at.links, true // Reading it shows whether it is one.
	}
	skill, place := at.skill, w.realPath(path.Dir(name))
	info, err := fs.Stat(w.FS, name)
	target := w.resolve(filepath.Join(place, path.Base(name)))
	links := append(slices.Clip(at.links), place)
	input := slices.IndexFunc(w.inputs, func(input string) bool { return tree.Within(input, target) })
	switch {
	case at.fixtures && skill == nil:
	case errors.Is(err, fs.ErrNotExist):
		w.report(skill, diag.Symlink, name, "remove the symlink, or restore what it led to", "the symlink leads nowhere")
	case err != nil:
		w.report(skill, diag.Unreadable, name, "remove the symlink", "the symlink loops or cannot be read: %v", errors.Unwrap(err))
	case input < 0:
		if skill != nil || info.IsDir() || inAgents(path.Join(w.Name, name)) {
			w.report(skill, diag.Symlink, name, "copy the files in, or give their folder as an input too", "the symlink leads out of the collection, so it is not followed")
		}
	case slices.ContainsFunc(links, func(place string) bool { return tree.Within(target, place) }):
		w.report(skill, diag.Unreadable, name, "remove the symlink", "the symlink loops: it leads to a folder that contains it")
	default:
		rel, _ := filepath.Rel(w.inputs[input], target) // It is within.
		if rel = filepath.ToSlash(rel); w.leadsBehind(rel, info.IsDir(), input == 0) {
			w.leave(skill, name, false)
			break
		}
		if w.followed[name] = target; skill == nil && input == 0 {
			w.aliases[path.Join(w.Name, rel)] = append(w.aliases[path.Join(w.Name, rel)], path.Join(w.Name, name))
		}
		// Outside a skill, what the link leads to is found in its own place.
		return info.Mode().Type(), links, skill != nil
	}
	return 0, nil, false
}

// leadsBehind reports whether a symlink's target would stay behind under its own name. own is set if it is in this collection.
func (w *walker) leadsBehind(target string, isDir, own bool) bool {
	lines, dir := w.ignores, "."
	for name := range strings.SplitSeq(target, "/") {
		if own {
			lines = lines.with(readIgnores(w.FS, path.Join(dir, ignoreFile)), len(w.names(dir)))
		}
		dir = path.Join(dir, name)
		folder := isDir || dir != target
		if slices.Contains(unseen, name) || folder && isLitter(name) || !folder && isDevelopmentFile(name) || own && lines.ignore(w.names(dir), folder) {
			return true
		}
	}
	return false
}

// realPath returns where a folder of the walk really is, without resolving each symlink on the way again.
func (w *walker) realPath(dir string) string {
	if target, ok := w.followed[dir]; ok {
		return target
	} else if dir == "." {
		return w.inputs[0]
	}
	return filepath.Join(w.realPath(path.Dir(dir)), path.Base(dir))
}
