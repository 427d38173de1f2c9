package install

import (
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

// TestEveryWriteMayFail stops a run at each of its writes in turn. Whatever is run next must then
// end exactly as it would have after a sound run.
func TestEveryWriteMayFail(t *testing.T) {
	claude, both := []string{"claude"}, []string{"claude", "codex"}
	for _, c := range []struct {
		name     string
		hosts    []string
		from, to int
		force    bool
		next     []int
	}{
		{"first install", claude, gone, 0, false, []int{0, 1, gone}},
		{"upgrade", claude, 0, 1, false, []int{1, 0, 2, gone}},
		{"uninstall", claude, 1, gone, false, []int{gone, 1}},
		{"forced upgrade", claude, 0, 1, true, []int{1}},
		{"shared upgrade", both, 0, 2, false, []int{2, gone}},
		{"shared uninstall", both, 0, gone, false, []int{gone, 0}},
	} {
		mine := map[string]string{"mine.txt": "mine"}
		if c.force {
			mine[".claude/skills/a/SKILL.md"], mine[".claude/skills/c/SKILL.md"] = "edited", "in the way"
		}
		story := func(t *testing.T, d *faultyDisk, next int) map[string]string {
			w := newWorld(t, t.TempDir())
			if len(c.hosts) > 1 {
				w.share()
			}
			w.must(w.run(sound(), c.from, false, c.hosts...))
			for name, text := range mine {
				w.write(name, text)
			}
			if c.force {
				link := filepath.Join(w.Project, ".claude/skills/a/run.sh")
				w.must(os.Remove(link))
				w.must(os.Symlink("elsewhere", link))
			}
			if err := w.run(d, c.to, c.force, c.hosts...); err != nil && (!d.failed() || !strings.Contains(err.Error(), syscall.ENOSPC.Error())) {
				t.Fatalf("the error does not name the cause: %v", err)
			}
			w.must(w.run(sound(), next, c.force, c.hosts...))
			state := w.state()
			for name, text := range mine {
				if !has(state, name, text) {
					t.Fatalf("%s was lost", name)
				}
			}
			maps.DeleteFunc(state, func(name, _ string) bool { return strings.HasPrefix(name, backupsDir) })
			return state
		}
		for _, next := range c.next {
			t.Run(fmt.Sprint(c.name, " then ", next), func(t *testing.T) {
				t.Parallel()
				counter := sound()
				want := story(t, counter, next)
				writes := sound().n - counter.n
				if writes < 5 {
					t.Fatalf("the run made only %d writes", writes)
				}
				for n := range writes {
					if got := story(t, &faultyDisk{n: n, fatal: true}, next); !maps.Equal(got, want) {
						t.Fatalf("after a stop at write %d of %d:\n got %q\nwant %q", n, writes, got, want)
					}
				}
			})
		}
	}
}

// A host that had only begun to join a shared folder must still know the files once the other has left.
func TestNeighbourLeavesAfterAStop(t *testing.T) {
	for n := range 8 {
		w := newWorld(t, t.TempDir())
		w.share()
		w.must(w.run(sound(), 1, false, "codex"))
		if w.run(&faultyDisk{n: n, fatal: true}, 0, false, "claude", "codex") == nil {
			t.Fatalf("write %d did not fail", n)
		}
		w.must(w.run(sound(), gone, false, "codex"))
		w.must(w.run(sound(), 0, false, "claude"))
	}
}

type fullDisk struct{ realDisk }

func (fullDisk) Create(name string, _ fs.FileMode, _ io.Reader, _ bool) error {
	return &fs.PathError{Op: "write", Path: name, Err: syscall.ENOSPC}
}

func TestFullDisk(t *testing.T) {
	w := newWorld(t, t.TempDir())
	w.must(w.run(sound(), 0, false, "claude"))
	before := w.state()
	if err := w.run(fullDisk{}, 1, false, "claude"); err == nil || !maps.Equal(w.state(), before) {
		t.Errorf("an upgrade gave %v, and left %q", err, w.state())
	}
	w.must(w.run(fullDisk{}, gone, false, "claude"))
	if left := w.state(); len(left) != 1 {
		t.Errorf("an uninstall left %q", left)
	}
}

// lockedDisk has one folder that cannot be written, which modes cannot arrange for root.
type lockedDisk struct {
	realDisk
	suffix string
}

func (d lockedDisk) Writable(dir string) error {
	if strings.HasSuffix(dir, d.suffix) {
		return syscall.EACCES
	}
	return nil
}

func TestReadOnlyFolderStopsAllWrites(t *testing.T) {
	for _, version := range []int{1, gone} {
		w := newWorld(t, t.TempDir())
		w.must(w.run(sound(), 0, false, "claude"))
		before := w.state()
		err := w.run(lockedDisk{suffix: "refs"}, version, false, "claude")
		if err == nil || !strings.Contains(err.Error(), "b/refs: permission denied") || !maps.Equal(w.state(), before) {
			t.Errorf("going to version %d gave %v, and left %q", version, err, w.state())
		}
	}
}

func TestEditAfterPlanningIsKept(t *testing.T) {
	for _, name := range []string{".claude/skills/a/SKILL.md", ".claude/skills/b/refs/old.md", ".claude/skills/c/SKILL.md"} {
		w := newWorld(t, t.TempDir())
		w.must(w.run(sound(), 0, false, "claude"))
		p, err := w.plan(1, "claude")
		w.must(err)
		w.write(name, "saved just now")
		if err := p.Apply(false, nil); err == nil || !has(w.state(), name, "saved just now") {
			t.Errorf("%s: got %v, and left %q", name, err, w.state())
		}
	}
}

type onWrite func()

func (f onWrite) Write(text []byte) (int, error) {
	f()
	return len(text), nil
}

func TestLockMakesRunsTakeTurns(t *testing.T) {
	w := newWorld(t, t.TempDir())
	unlock, err := w.Lock(Project, onWrite(func() { t.Error("the first run had to wait") }))
	w.must(err)
	waited := false
	second, err := w.Lock(Project, onWrite(func() { waited = true; unlock() }))
	w.must(err)
	if second(); !waited || len(w.state()) != 1 {
		t.Errorf("waited: %v; left %q", waited, w.state())
	}
}
