// Package devtest serves this project's own tests: it runs Bazel in a scratch copy of the checkout, and grows a library to any size.
package devtest

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/skillplane/skillplane/tools/internal/tree"
)

// Clone is a copy of the checkout.
type Clone struct{ Dir string }

// Checkout returns the root of the checkout that the program was started in.
func Checkout() (string, error) {
	out, err := exec.Command("git", "-C", cmp.Or(os.Getenv("BUILD_WORKSPACE_DIRECTORY"), "."), "rev-parse", "--show-toplevel").Output()
	if err != nil {
		return "", fmt.Errorf("finding the checkout with git: %w", err)
	}
	return strings.TrimSpace(string(out)), nil
}

// CacheDir returns a folder beside bazelw's own, for what is worth keeping between runs.
func CacheDir(name string) (string, error) {
	user, err := os.UserCacheDir()
	if err != nil {
		return "", err
	}
	dir := filepath.Join(cmp.Or(os.Getenv("SKILLPLANE_CACHE"), filepath.Join(user, "skillplane")), name)
	return dir, os.MkdirAll(dir, 0o755)
}

// New replaces all that is in dir with the checkout's files, uncommitted changes included.
// Bazel keys its state by the path, so a dir that was used before starts warm.
func New(dir string) (*Clone, error) {
	root, err := Checkout()
	if err != nil {
		return nil, err
	}
	listing, err := exec.Command("git", "-C", root, "ls-files", "-z", "--cached", "--others", "--exclude-standard").Output()
	if err != nil {
		return nil, fmt.Errorf("listing the checkout with git: %w", err)
	}
	if err := os.RemoveAll(dir); err != nil {
		return nil, err
	}
	var files tree.Tree
	for name := range strings.SplitSeq(strings.TrimSuffix(string(listing), "\x00"), "\x00") {
		info, err := os.Stat(filepath.Join(root, name))
		if errors.Is(err, fs.ErrNotExist) {
			continue // It is deleted, and git has not been told yet.
		} else if err != nil {
			return nil, err
		}
		data, err := os.ReadFile(filepath.Join(root, name))
		if err != nil {
			return nil, err
		}
		files = append(files, tree.File{Path: name, Data: data, Executable: info.Mode()&0o100 != 0})
	}
	return &Clone{dir}, files.Write(dir)
}

// Command returns a call of the clone's bazelw.
func (c *Clone) Command(args ...string) *exec.Cmd {
	cmd := exec.Command(filepath.Join(c.Dir, "bazelw"), args...)
	cmd.Dir = c.Dir
	return cmd
}

// Bazel runs one command. Its error has the output.
func (c *Clone) Bazel(args ...string) ([]byte, error) {
	out, err := c.Command(args...).CombinedOutput()
	if err != nil {
		err = fmt.Errorf("bazel %s: %w\n%s", strings.Join(args, " "), err, out)
	}
	return out, err
}

// Spawn is an action or a test that was not up to date.
type Spawn struct {
	Mnemonic string `json:"mnemonic"`
	Label    string `json:"targetLabel"`
	Runner   string `json:"runner"`
	// CacheHit says that a disk or remote cache had its outputs, so that it did not run.
	CacheHit bool `json:"cacheHit"`
}

func (s Spawn) String() string { return s.Mnemonic + " " + s.Label }

// Spawns runs a build or test command, and returns its execution log.
func (c *Clone) Spawns(args ...string) ([]Spawn, error) {
	file := filepath.Join(c.Dir, "execution.log")
	if _, err := c.Bazel(append(args, "--execution_log_json_file="+file, "--noexecution_log_sort")...); err != nil {
		return nil, err
	}
	log, err := os.ReadFile(file)
	if err != nil {
		return nil, err
	}
	var spawns []Spawn
	for dec := json.NewDecoder(bytes.NewReader(log)); ; {
		var s Spawn
		if err := dec.Decode(&s); errors.Is(err, io.EOF) {
			return spawns, os.Remove(file)
		} else if err != nil {
			return nil, fmt.Errorf("reading the execution log: %w", err)
		}
		s.Label = strings.TrimLeft(s.Label, "@")
		spawns = append(spawns, s)
	}
}

// Edit replaces the first occurrence of some text in a file, and returns a function that undoes that.
func (c *Clone) Edit(name, old, text string) (undo func() error, err error) {
	file := filepath.Join(c.Dir, name)
	before, err := os.ReadFile(file)
	if err != nil {
		return nil, err
	} else if !bytes.Contains(before, []byte(old)) {
		return nil, fmt.Errorf("%s does not contain %q", name, old)
	}
	return func() error { return os.WriteFile(file, before, 0o644) }, os.WriteFile(file, bytes.Replace(before, []byte(old), []byte(text), 1), 0o644)
}
