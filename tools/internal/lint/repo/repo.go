// Package repo answers whether a repository still has a path, a Bazel target, a make target or an npm script.
// Where it cannot be sure that something is gone, it says that it is there.
package repo

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/go-git/go-git/v5/plumbing/format/gitignore"

	"github.com/skillplane/skillplane/tools/internal/diag"
	"github.com/skillplane/skillplane/tools/internal/yamldoc"
)

// Limits on what is read.
const (
	maxListed    = 1_000_000
	maxFileBytes = 8 << 20
	maxChoices   = 200
)

// Repo is a folder, with its Git history if it has one. It is safe for concurrent use.
type Repo struct {
	root string
	memo sync.Map
}

// Gone describes something that a repository lacks.
type Gone struct {
	// Known is set if Git shows that it was there.
	Known bool
	// Now is its new name, quoted, if Git shows one. Near is a name that it may be a misspelling of.
	Now, Near string
}

// Open returns the repository whose root is a folder.
func Open(dir string) (*Repo, error) {
	if info, err := os.Stat(dir); err != nil || !info.IsDir() {
		return nil, fmt.Errorf("%s is not a folder", dir)
	}
	return &Repo{root: resolve(dir)}, nil
}

// once computes a value the first time that a key is asked for.
func once[T any](r *Repo, key string, compute func() T) T {
	f, ok := r.memo.Load(key)
	if !ok {
		f, _ = r.memo.LoadOrStore(key, sync.OnceValue(compute))
	}
	return f.(func() T)()
}

// From returns, from the root, the path that leads from a folder on disk, and whether that is in the repository.
func (r *Repo) From(dir, name string) (string, bool) {
	rel := once(r, "from "+dir, func() string {
		rel, err := filepath.Rel(r.root, resolve(dir))
		if err != nil {
			return ".."
		}
		return filepath.ToSlash(rel)
	})
	name = path.Join(rel, name)
	return name, fs.ValidPath(rel) && fs.ValidPath(name)
}

// Has reports whether there is a file or folder at a path from the root.
func (r *Repo) Has(name string) bool {
	_, err := os.Lstat(filepath.Join(r.root, name))
	return err == nil && fs.ValidPath(path.Clean(name))
}

func (r *Repo) isDir(name string) bool {
	info, err := os.Stat(filepath.Join(r.root, name))
	return err == nil && info.IsDir()
}

// read returns a text file, or nil.
func (r *Repo) read(name string) []byte {
	file := filepath.Join(r.root, name)
	if info, err := os.Stat(file); err != nil || !info.Mode().IsRegular() || info.Size() > maxFileBytes || !fs.ValidPath(name) {
		return nil
	}
	data, _ := os.ReadFile(file) // A file that cannot be read declares nothing.
	return asText(data)
}

func asText(data []byte) []byte {
	if text, found := yamldoc.Text("", data); !found.Failed() {
		return text
	}
	return data
}

// Path looks for what may or may not be a path from the root. It returns nil unless that is one, and is gone.
func (r *Repo) Path(written string) *Gone {
	return once(r, "path "+written, func() *Gone {
		name := path.Clean(written)
		if !fs.ValidPath(name) || r.Has(name) || r.isDir(strings.TrimSuffix(name, path.Ext(name))) { // as in pkg/store.Open
			return nil
		}
		top, _, nested := strings.Cut(name, "/")
		shaped := strings.ContainsFunc(path.Ext(name), unicode.IsLetter) || strings.HasSuffix(written, "/") // unlike the branch release/1.2
		switch known := r.history().had(name); {
		case known && nested:
		case known && (shaped || r.history().files[name]) && !r.hasEnding(name):
		case !nested || !r.isDir(top) || top[0] == '.' || r.hasEnding(name): // Under .github and its like, a name is some tool's convention.
			return nil
		case r.isModule(name):
			return nil
		case r.isDir(path.Dir(name)) && (shaped || strings.Count(name, "/") > 1):
		case !shaped || r.history().complete: // Git would know of a folder that had gone.
			return nil
		}
		return r.Linked(name)
	})
}

// isModule reports whether a path is written as code has it: src/date or src/date.js for src/date.ts, or app/user.User.
func (r *Repo) isModule(name string) bool {
	stem, rest, _ := strings.Cut(path.Base(name), ".")
	if rest != "" && !unicode.IsUpper(rune(rest[0])) && !slices.Contains([]string{"js", "jsx", "mjs", "cjs"}, rest) {
		return false
	}
	return slices.ContainsFunc(r.names(path.Dir(name)), func(other string) bool { return strings.TrimSuffix(other, path.Ext(other)) == stem })
}

// Linked is Path for what is certainly a path from the root.
func (r *Repo) Linked(name string) *Gone {
	if r.Has(name) || r.ignored(name) {
		return nil
	}
	if now := r.renamed(name); now != "" {
		return &Gone{Known: true, Now: fmt.Sprintf("%q", now)}
	}
	gone := &Gone{Known: r.history().had(name)}
	names := r.names(path.Dir(name))
	if near := diag.Nearest(path.Base(name), names[:min(len(names), maxChoices)]); near != "" {
		gone.Near = path.Join(path.Dir(name), near)
	}
	return gone
}

// names returns the names in a folder.
func (r *Repo) names(dir string) []string {
	return once(r, "names "+dir, func() (names []string) {
		entries, _ := os.ReadDir(filepath.Join(r.root, dir)) // A folder that is gone has none.
		for _, e := range entries {
			names = append(names, e.Name())
		}
		return names
	})
}

// ignored reports whether a .gitignore names a path, as it does those that a build or a developer makes.
func (r *Repo) ignored(name string) bool {
	parts := strings.Split(name, "/")
	var patterns []gitignore.Pattern
	for i := range parts {
		file := path.Join(path.Join(parts[:i]...), ".gitignore")
		patterns = append(patterns, once(r, "ignore "+file, func() (own []gitignore.Pattern) {
			for line := range strings.SplitSeq(string(r.read(file)), "\n") {
				if strings.TrimSpace(line) != "" && line[0] != '#' {
					own = append(own, gitignore.ParsePattern(line, parts[:i:i]))
				}
			}
			return own
		})...)
	}
	return gitignore.NewMatcher(patterns).Match(parts, true)
}

// named returns the paths of the files and folders with a name, anywhere but among dependencies.
func (r *Repo) named(base string) []string {
	return once(r, "listing", func() map[string][]string {
		byName, n := map[string][]string{}, 0
		_ = fs.WalkDir(os.DirFS(r.root), ".", func(name string, entry fs.DirEntry, err error) error { // What cannot be read is passed over.
			if n++; n > maxListed {
				return fs.SkipAll
			} else if err != nil || entry.IsDir() && slices.Contains([]string{".git", "node_modules", ".venv"}, entry.Name()) {
				return fs.SkipDir
			}
			byName[entry.Name()] = append(byName[entry.Name()], name)
			return nil
		})
		return byName
	})[base]
}

// hasEnding reports whether a path leads to something from some other folder than the root.
func (r *Repo) hasEnding(name string) bool {
	return slices.ContainsFunc(r.named(path.Base(name)), func(other string) bool { return strings.HasSuffix(other, "/"+name) })
}
