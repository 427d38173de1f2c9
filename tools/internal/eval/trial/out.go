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
	"github.com/skillplane/skillplane/tools/internal/sandbox"
	"github.com/skillplane/skillplane/tools/internal/tree"
)

// pageFile is the page's name, beside the stored runs.
const pageFile = "index.html"

// CacheDir returns where a folder's runs are stored when the user names no place.
func (f *Folder) CacheDir() (string, error) {
	cache, err := os.UserCacheDir()
	if err != nil {
		return "", fmt.Errorf("%w: give --out", err)
	}
	return filepath.Join(cache, "skillplane", "eval", capture.Digest([]byte(Real(f.dir)))[:16]), nil
}

// CheckOut refuses a place for the runs where they would become part of a skill, or the page would replace a user's file.
func (f *Folder) CheckOut(out string) error {
	for _, s := range f.Skills {
		rel, err := filepath.Rel(Real(s.Dir), Real(out))
		if err == nil && filepath.IsLocal(rel) && !strings.HasPrefix(filepath.ToSlash(rel), EvalsDir+"/") || Real(filepath.Join(out, s.Name)) == Real(s.Dir) {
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

// CheckPrepared refuses a place for prepared runs where their copies of the skills would be found as skills.
func (f *Folder) CheckPrepared(dir string) error {
	if sandbox.Within(Real(f.dir), Real(dir)) {
		return fmt.Errorf("a model in %s would be next to the cases: prepare the runs outside %s", dir, f.dir)
	}
	return nil
}

// Real returns a path with no link in it, as far as it exists.
func Real(name string) string {
	name, _ = filepath.Abs(name) // Without a current folder, reading the skills has failed.
	if resolved, err := filepath.EvalSymlinks(name); err == nil {
		return resolved
	} else if filepath.Dir(name) == name {
		return name
	}
	return filepath.Join(Real(filepath.Dir(name)), filepath.Base(name))
}

// WritePage writes the page under out, and returns its path.
func (r *Report) WritePage(out string) (string, error) {
	data, err := r.HTML()
	if err != nil {
		return "", err
	}
	return filepath.Join(out, pageFile), tree.Tree{{Path: pageFile, Data: data}}.Write(out)
}
