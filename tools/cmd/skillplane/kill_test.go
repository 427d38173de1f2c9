package main

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"testing"

	"github.com/skillplane/skillplane/tools/internal/manifest"
	"github.com/skillplane/skillplane/tools/internal/project"
)

// TestKill ends real runs part way. The next run must leave what a sound one does.
func TestKill(t *testing.T) {
	t.Parallel()
	command := func(dir, verb string) *exec.Cmd {
		cmd := exec.Command("skillplane", verb, "--host", "codex", "--target", dir)
		cmd.Env = []string{"HOME=" + t.TempDir()}
		return cmd
	}
	finish := func(dir, verb string) string {
		t.Helper()
		if out, err := command(dir, verb).CombinedOutput(); err != nil {
			t.Fatalf("%s: %v\n%s", verb, err, out)
		}
		state, err := describe(dir, false)
		if err != nil {
			t.Fatal(err)
		}
		return state
	}
	dir := t.TempDir()
	want := map[string]string{"uninstall": finish(dir, "uninstall"), "install": finish(dir, "install")}
	record := filepath.Join(dir, manifest.Path("codex"))
	data, _ := os.ReadFile(record) // Parse fails without it.
	m, err := manifest.Parse(record, data)
	if err != nil {
		t.Fatal(err)
	}

	// kill ends a run once it has reached a file, and reports whether its work was left half done.
	kill := func(verb, file string) bool {
		cmd := command(dir, verb)
		if err := cmd.Start(); err != nil {
			t.Fatal(err)
		}
		done := make(chan error, 1)
		go func() { done <- cmd.Wait() }()
		for len(done) == 0 && project.Exists(filepath.Join(dir, file)) != (verb == "install") {
			runtime.Gosched()
		}
		_ = cmd.Process.Kill() // It may have ended by itself.
		<-done
		data, _ := os.ReadFile(record) // It may have gone.
		return bytes.Contains(data, []byte(`"unfinished"`)) || data != nil && verb == "uninstall"
	}
	stories := []struct{ before, killed, next string }{
		{"uninstall", "install", "install"}, {"uninstall", "install", "uninstall"},
		{"install", "uninstall", "uninstall"}, {"install", "uninstall", "install"},
	}
	caught := false
	// A busy machine may let a run end before the kill arrives, so go on until one has not.
	for round := 0; round < 20 && !caught; round++ {
		for i, s := range stories {
			finish(dir, s.before)
			file := m.Files[i*len(m.Files)/len(stories)].Path
			caught = kill(s.killed, file) || caught
			if finish(dir, s.next) != want[s.next] {
				t.Fatalf("%s did not recover from an %s that was killed at %s", s.next, s.killed, file)
			}
		}
	}
	if !caught {
		t.Error("no run was caught half done")
	}
}
