package main

import (
	"bytes"
	"io"
	"net/http"
	"net/http/cgi"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/skillplane/skillplane/tools/internal/project"
)

// replace FILE PATTERN TEXT edits a file as a user would by hand.
func replace(ts *testscript.TestScript, _ bool, args []string) {
	pattern, text := regexp.MustCompile(args[1]), ts.ReadFile(args[0])
	if !pattern.MatchString(text) {
		ts.Fatalf("%s has no %s", args[0], args[1])
	}
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(pattern.ReplaceAllString(text, args[2])), 0o644))
}

// demo is a copy of examples/team-project, and a user with no Git settings and a cold cache.
type demo struct {
	*testing.T
	dir, home string
}

func newDemo(t *testing.T) demo {
	const example = "../../../examples/team-project"
	if _, err := exec.LookPath("git"); err != nil || !project.Exists("../../../go.mod") {
		t.Skip("this needs git and the checkout")
	}
	d := demo{t, t.TempDir(), t.TempDir()}
	if err := os.CopyFS(d.dir, os.DirFS(example)); err != nil {
		t.Fatal(err)
	}
	return d
}

func (d demo) command(args ...string) *exec.Cmd {
	cmd := exec.Command(args[0], args[1:]...)
	cmd.Dir, cmd.Env = d.dir, []string{"PATH=" + os.Getenv("PATH"), "HOME=" + d.home, "GIT_CONFIG_NOSYSTEM=1", "GIT_TERMINAL_PROMPT=0"}
	return cmd
}

func (d demo) run(status int, args ...string) string {
	d.Helper()
	cmd := d.command(args...)
	out, _ := cmd.CombinedOutput() // The status says it.
	if got := cmd.ProcessState.ExitCode(); got != status {
		d.Fatalf("%s exited with %d, want %d:\n%s", args, got, status, out)
	}
	return string(out)
}

func (d demo) read(name string) string {
	d.Helper()
	data, err := os.ReadFile(filepath.Join(d.dir, name))
	if err != nil {
		d.Fatal(err)
	}
	return string(data)
}

// TestDemoProject runs the commands of the demo's README, each of which must succeed.
func TestDemoProject(t *testing.T) {
	d := newDemo(t)
	file, lock := d.read("skillplane.yaml"), d.read("skillplane.lock")
	d.run(1, "skillplane", "install", "--check")
	commands := regexp.MustCompile(`(?m)^skillplane [^#\n]+`).FindAllString(d.read("README.md"), -1)
	if len(commands) == 0 {
		t.Fatal("the README has no command")
	}
	for _, line := range commands {
		d.run(0, strings.Fields(line)...)
	}
	if d.read("skillplane.yaml") != file || d.read("skillplane.lock") != lock {
		t.Errorf("the tour did not end with the committed files:\n%s%s", d.read("skillplane.yaml"), d.read("skillplane.lock"))
	}
	if !strings.Contains(d.read(".claude/skills/release-notes/SKILL.md"), "release") || !strings.Contains(d.read("AGENTS.md"), "cents") {
		t.Error("the pinned skill or the rule did not arrive")
	}
}

// TestAddFromServer follows a link to a folder on a private server, after a first try that is killed as it fetches.
func TestAddFromServer(t *testing.T) {
	d := newDemo(t)
	d.run(0, "git", "clone", "-q", "--bare", "third_party/acme-skills.bundle", filepath.Join(d.home, "acme/skills.git"))
	git, _ := exec.LookPath("git")
	backend := &cgi.Handler{Path: git, Args: []string{"http-backend"}, Env: []string{"GIT_PROJECT_ROOT=" + d.home, "GIT_HTTP_EXPORT_ALL=1"}}
	var victim atomic.Pointer[os.Process]
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body) // Git reports a request that was cut short.
		r.Body = io.NopCloser(bytes.NewReader(body))
		if _, password, _ := r.BasicAuth(); password != "dummy-token" {
			w.Header().Set("WWW-Authenticate", "Basic")
			w.WriteHeader(http.StatusUnauthorized)
		} else if p := victim.Load(); p != nil && bytes.Contains(body, []byte("want ")) {
			_ = p.Kill() // The test fails below if it has ended by itself.
			w.WriteHeader(http.StatusServiceUnavailable)
		} else {
			backend.ServeHTTP(w, r)
		}
	}))
	defer server.Close()
	add := []string{"skillplane", "add", strings.Replace(server.URL, "//", "//me:dummy-token@", 1) + "/acme/skills.git/tree/main/skills/triage"}

	before, _ := describe(d.dir, true)
	killed := d.command(add...)
	if err := killed.Start(); err != nil {
		t.Fatal(err)
	}
	victim.Store(killed.Process)
	_ = killed.Wait() // The state says how it ended.
	if after, _ := describe(d.dir, true); killed.ProcessState.Exited() || after != before {
		t.Fatalf("the run ended with %v, and left:\n%s", killed.ProcessState, after)
	}
	victim.Store(nil)

	said := d.run(0, add...) + d.read("skillplane.yaml") + d.read("skillplane.lock") + d.read(".claude/skills/triage/SKILL.md")
	if strings.Contains(said, "dummy-token") || !strings.Contains(said, "path: skills/triage") {
		t.Errorf("the credential was kept, or the folder was not:\n%s", said)
	}
	server.Close()
	d.run(0, "skillplane", "install", "--check")
}
