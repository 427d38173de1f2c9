// Package sandbox runs code that nobody has read. It can write in a scratch folder, read the
// system and the programs that it needs, and see neither the user's files nor their environment.
//
// On Linux the program starts itself again to prepare namespaces; importing the package is all that takes.
package sandbox

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"sync"
	"time"
)

// address can be fixed, because each run has a network of its own.
const address = "127.0.0.1:8642"

// ModelURL is where a command in a box finds the model.
const ModelURL = "http://" + address

// Box is a scratch project and home.
type Box struct {
	Project, Home string
	// Env is a command's whole environment.
	Env map[string]string
	// Read and Write are the paths, beyond the system's, that a command sees. Hide covers paths inside them.
	Read, Write, Hide []string
	// Network gives a command the machine's network, in place of a loopback of its own.
	Network bool
	// Unconfined keeps only the environment and the scratch folders.
	Unconfined bool
	dir        string
}

// New makes a box in dir. path is the PATH of its commands.
func New(dir, path string) (*Box, error) {
	for _, folder := range []string{"project", "home", "tmp"} {
		if err := os.MkdirAll(filepath.Join(dir, folder), 0o700); err != nil {
			return nil, err
		}
	}
	dir, err := realPath(dir) // A host trusts a project by its real path.
	if err != nil {
		return nil, err
	}
	b := &Box{Project: filepath.Join(dir, "project"), Home: filepath.Join(dir, "home"), dir: dir}
	// Several hosts let a model read all of the temporary folder, so the home must lie outside it.
	tmp := filepath.Join(dir, "tmp")
	b.Env, b.Write = map[string]string{"PATH": path, "HOME": b.Home, "TMPDIR": tmp}, []string{b.Project, b.Home, tmp}
	if runtime.GOOS == "windows" {
		b.Env["USERPROFILE"], b.Env["TMP"], b.Env["SYSTEMROOT"] = b.Home, tmp, os.Getenv("SYSTEMROOT")
	}
	return b, nil
}

// Scratch makes a box in a new temporary folder, whose name starts with prefix.
func Scratch(prefix, path string) (*Box, error) {
	dir, err := os.MkdirTemp("", prefix)
	if err != nil {
		return nil, err
	}
	b, err := New(dir, path)
	if err != nil {
		return nil, errors.Join(err, RemoveAll(dir))
	}
	return b, nil
}

// Remove deletes the box's folder.
func (b *Box) Remove() error { return RemoveAll(b.dir) }

// Command is a program to run in a box.
type Command struct {
	// Args start with the program: a path, or a name on the box's PATH.
	Args []string
	// Dir is the box's project if it is empty.
	Dir            string
	Stdin          io.Reader
	Stdout, Stderr io.Writer
	// Model, if set, answers at ModelURL. The box must have a loopback of its own.
	Model http.Handler
}

// Exec runs a command, and leaves none of its processes behind. Its error is an *exec.ExitError if
// the command ran and failed, and the context's cause if that stopped it.
func (b *Box) Exec(ctx context.Context, c Command) error {
	if !b.Unconfined {
		if err := Available(); err != nil {
			return err
		}
	}
	return b.exec(ctx, c)
}

func (b *Box) exec(ctx context.Context, c Command) error {
	if c.Model != nil && (b.Unconfined || b.Network || runtime.GOOS != "linux") {
		return errors.New("a scripted model needs a network of its own, which takes Linux namespaces")
	}
	dir := cmp.Or(c.Dir, b.Project)
	program, err := b.lookPath(c.Args[0], dir)
	if err != nil {
		return err
	}
	cmd := exec.CommandContext(ctx, program, c.Args[1:]...)
	cmd.Dir, cmd.Stdin, cmd.Stdout, cmd.Stderr = dir, c.Stdin, c.Stdout, c.Stderr
	cmd.WaitDelay = time.Second // A stray child may keep the output open.
	cmd.Env = []string{"PWD=" + dir}
	for name, value := range b.Env {
		cmd.Env = append(cmd.Env, name+"="+value)
	}
	if b.Unconfined {
		err = runGroup(cmd)
	} else {
		err = b.confine(cmd, c.Model)
	}
	if errors.Is(err, exec.ErrWaitDelay) {
		return nil
	} else if err != nil && ctx.Err() != nil {
		return context.Cause(ctx)
	}
	return err
}

// Run runs a command in the project, with no input, and returns the end of what it printed. The model may be nil.
func (b *Box) Run(ctx context.Context, model http.Handler, args ...string) (string, error) {
	output := Tail{Limit: 1 << 20}
	if err := b.Exec(ctx, Command{Args: args, Stdout: &output, Stderr: &output, Model: model}); err != nil {
		return output.String(), fmt.Errorf("%s: %w", args[0], err)
	}
	return output.String(), nil
}

// Attempt is what came of a program that did start.
type Attempt struct {
	// Output is the end of what it printed.
	Output string
	// Failure is nil if it exited with 0 in time.
	Failure  error
	TimedOut bool
}

// Try runs a program in the project for a limited time, and keeps so many bytes of its output.
// Its error says that the program could not start, or that ctx ended.
func (b *Box) Try(ctx context.Context, limit time.Duration, keep int, args ...string) (Attempt, error) {
	late := fmt.Errorf("stopped at its time limit of %g s", limit.Seconds())
	limited, cancel := context.WithTimeoutCause(ctx, limit, late)
	defer cancel()
	output := Tail{Limit: keep}
	err := b.Exec(limited, Command{Args: args, Stdout: &output, Stderr: &output})
	a := Attempt{output.String(), err, errors.Is(err, late)}
	if _, exited := errors.AsType[*exec.ExitError](err); exited || a.TimedOut {
		err = nil
	}
	return a, cmp.Or(ctx.Err(), err)
}

// Available returns why this machine has no sandbox, or nil.
func Available() error { return available() }

var available = sync.OnceValue(func() (err error) {
	b, err := Scratch("skillplane-sandbox-", "/usr/bin:/bin")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, b.Remove()) }()
	if err := b.exec(context.Background(), Command{Args: []string{"true"}}); err != nil {
		return fmt.Errorf("this machine has no sandbox: %w\nGive --no-sandbox to run with all of your own access to files and the network", err)
	}
	return nil
})

// Tail keeps the end of a program's output, however much the program prints.
type Tail struct {
	Limit int
	// Cut is set once some output has been dropped.
	Cut  bool
	data []byte
}

func (t *Tail) Write(p []byte) (int, error) {
	t.data = append(t.data, p...)
	if over := len(t.data) - t.Limit; over > 0 {
		t.data, t.Cut = t.data[over:], true
	}
	return len(p), nil
}

func (t *Tail) String() string { return string(t.data) }
