package trial

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/skillplane/skillplane/tools/internal/eval/capture"
	"github.com/skillplane/skillplane/tools/internal/eval/page"
	"github.com/skillplane/skillplane/tools/internal/tree"
)

// pageFile is the page's name, beside the stored runs.
const pageFile = "index.html"

// cacheDir returns where a folder's runs are stored when the user names no place.
func (f *Folder) cacheDir() (string, error) {
	cache, err := os.UserCacheDir()
	if err != nil {
		return "", fmt.Errorf("%w: give --out", err)
	}
	return filepath.Join(cache, "skillplane", "eval", capture.Digest([]byte(realPath(f.dir)))[:16]), nil
}

// checkOut refuses a place for the runs where they would become part of a skill, or the page would replace a user's file.
func (f *Folder) checkOut(out string) error {
	for _, s := range f.Skills {
		rel, err := filepath.Rel(realPath(s.Dir), realPath(out))
		if err == nil && filepath.IsLocal(rel) && !strings.HasPrefix(filepath.ToSlash(rel), EvalsDir+"/") || realPath(filepath.Join(out, s.Name)) == realPath(s.Dir) {
			return fmt.Errorf("runs in %s would be installed with %s: choose a folder of their own, such as %s", out, s.Name, filepath.Join(s.Dir, EvalsDir, "runs"))
		}
	}
	old, err := os.ReadFile(filepath.Join(out, pageFile))
	if errors.Is(err, fs.ErrNotExist) || err == nil && bytes.Contains(old, []byte(page.Mark)) {
		return nil
	} else if err != nil {
		return err
	}
	return fmt.Errorf("%s is not a page that skillplane wrote: choose another --out", filepath.Join(out, pageFile))
}

// realPath returns a path with no link in it, as far as it exists.
func realPath(name string) string {
	name, _ = filepath.Abs(name) // Without a current folder, reading the skills has failed.
	if resolved, err := filepath.EvalSymlinks(name); err == nil {
		return resolved
	} else if filepath.Dir(name) == name {
		return name
	}
	return filepath.Join(realPath(filepath.Dir(name)), filepath.Base(name))
}

// WritePage writes the page under out, and returns its path.
func (r *Report) WritePage(out string) (string, error) {
	data, err := r.HTML()
	if err != nil {
		return "", err
	}
	return filepath.Join(out, pageFile), tree.Tree{{Path: pageFile, Data: data}}.Write(out)
}
