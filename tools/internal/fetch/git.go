package fetch

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"

	"golang.org/x/term"

	"github.com/skillplane/skillplane/tools/internal/diag"
	"github.com/skillplane/skillplane/tools/internal/lazy"
)

// repository is a bare repository that lasts for one fetch.
type repository struct {
	dir, url string
	progress io.Writer
}

func (r *repository) remove() { _ = os.RemoveAll(r.dir) } // Failing that, a later run sweeps it up.

func (r *repository) announce(format string, args ...any) {
	if r.progress != nil {
		fmt.Fprintln(r.progress, diag.Printable(fmt.Sprintf(format, args...)))
	}
}

// otherRepository are the variables by which a Git hook that runs skillplane would point git at the user's repository.
var otherRepository = []string{
	"GIT_ALTERNATE_OBJECT_DIRECTORIES", "GIT_COMMON_DIR", "GIT_DIR", "GIT_GRAFT_FILE", "GIT_INDEX_FILE", "GIT_NAMESPACE",
	"GIT_OBJECT_DIRECTORY", "GIT_PREFIX", "GIT_QUARANTINE_PATH", "GIT_SHALLOW_FILE", "GIT_WORK_TREE",
}

// command keeps the user's credentials, proxies and URL rewrites, and turns off all that would run a program of the source's.
func (r *repository) command(args ...string) *exec.Cmd {
	cmd := exec.Command("git", append([]string{
		"--git-dir=" + r.dir, "-c", "core.hooksPath=" + os.DevNull, "-c", "protocol.ext.allow=never", "-c", "gc.auto=0", "-c", "maintenance.auto=false",
	}, args...)...)
	cmd.Dir = r.dir
	cmd.Env = append(slices.DeleteFunc(os.Environ(), func(variable string) bool {
		name, _, _ := strings.Cut(variable, "=")
		return slices.Contains(otherRepository, name)
	}), "LC_ALL=C", "GIT_DEFAULT_HASH=sha1", "GIT_NO_LAZY_FETCH=1", "GIT_NO_REPLACE_OBJECTS=1")
	return cmd
}

func (r *repository) output(args ...string) (string, error) {
	var stderr bytes.Buffer
	cmd := r.command(args...)
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	return string(out), r.explain(err, stderr.String())
}

// explain turns a failure into git's own words, less any credential.
func (r *repository) explain(err error, stderr string) error {
	if err == nil {
		return nil
	} else if errors.Is(err, exec.ErrNotFound) {
		return errors.New("git is not on the PATH: install it")
	}
	var lines []string
	for _, line := range strings.FieldsFunc(stderr, func(r rune) bool { return r == '\n' || r == '\r' }) {
		if !meter().MatchString(line) {
			lines = append(lines, strings.TrimPrefix(line, "fatal: "))
		}
	}
	return errors.New(cmp.Or(scrub(strings.Join(lines[max(len(lines)-10, 0):], "\n"), r.url), err.Error()))
}

// terminal returns where progress goes, if a person is watching it.
func (r *repository) terminal() io.Writer {
	if f, ok := r.progress.(*os.File); ok && term.IsTerminal(int(f.Fd())) {
		return f
	}
	return nil
}

// fetch takes one option and any number of things to fetch.
func (r *repository) fetch(option string, wanted ...string) error {
	var stderr bytes.Buffer
	verbosity, sink := "--quiet", io.Writer(&stderr)
	if f := r.terminal(); f != nil {
		verbosity, sink = "--progress", io.MultiWriter(&stderr, meterOnly{f})
		defer fmt.Fprint(f, clearLine)
	}
	cmd := r.command(append([]string{"fetch", verbosity, option, "--no-tags", "--no-recurse-submodules", "--", r.url}, wanted...)...)
	cmd.Stderr = sink
	err := cmd.Run()
	return r.explain(err, stderr.String())
}

func (r *repository) fetchHistory() error {
	return r.fetch("--force", "refs/heads/*:refs/heads/*", "refs/tags/*:refs/tags/*")
}

// commitOf takes hexadecimal digits, which git cannot read as an option.
func (r *repository) commitOf(digits string) (string, error) {
	out, err := r.output("rev-parse", "--verify", "--quiet", digits+"^{commit}")
	return strings.TrimSpace(out), err
}

const clearLine = "\r\x1b[K"

var meter = lazy.Regexp(`(Counting|Compressing|Receiving|Resolving|Unpacking) (objects|deltas): +\d+% \(\d+/\d+\)[\w ,.|/]*`)

// meterOnly passes on git's progress meter and nothing else, since the rest may have a credential or a server's escape codes.
type meterOnly struct{ terminal io.Writer }

func (m meterOnly) Write(text []byte) (int, error) {
	if all := meter().FindAll(text, -1); all != nil {
		fmt.Fprintf(m.terminal, "%s  %s", clearLine, all[len(all)-1])
	}
	return len(text), nil
}
