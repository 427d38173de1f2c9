// Skilllaunch is the executable of every Bazel test and `bazel run` target of these rules. Started
// through a link named NAME, it runs the commands in the runfile NAME.json, which launcher.bzl writes.
package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/bazelbuild/rules_go/go/runfiles"
)

type plan struct {
	Commands [][]struct{ Kind, Value string }
	// Checkout is one source file, as a runfile and as a path from its repository's root.
	Checkout *struct{ Runfile, Path string }
	Advice   string
}

func main() {
	signal.Notify(make(chan os.Signal, 1), os.Interrupt) // The command gets it too, and may need time to stop.
	err := launch(filepath.Base(os.Args[0]), os.Args[1:])
	if exit, ok := errors.AsType[*exec.ExitError](err); ok && exit.ExitCode() > 0 {
		os.Exit(exit.ExitCode())
	} else if err != nil {
		fmt.Fprintln(os.Stderr, "skilllaunch:", err)
		os.Exit(1)
	}
}

func launch(name string, extra []string) error {
	// A folder is in no manifest, so the tree of links is preferred where there is one.
	options := []runfiles.Option{runfiles.SourceRepo("")}
	if dir := cmp.Or(os.Getenv("TEST_SRCDIR"), os.Args[0]+".runfiles"); runtime.GOOS != "windows" {
		options = append(options, runfiles.Directory(dir))
	}
	files, err := runfiles.New(options...)
	if err != nil {
		return err
	}
	file, err := files.Rlocation(name + ".json")
	if err != nil {
		return err
	}
	data, err := os.ReadFile(file)
	if err != nil {
		return err
	}
	var p plan
	if err := json.Unmarshal(data, &p); err != nil {
		return fmt.Errorf("%s: %w", file, err)
	}
	dir, err := p.root(files)
	if err != nil {
		return err
	}
	for _, command := range p.Commands {
		args := make([]string, len(command))
		for i, arg := range command {
			if args[i], err = resolve(files, arg.Kind, arg.Value); err != nil {
				return err
			}
		}
		cmd := exec.Command(args[0], append(args[1:], extra...)...)
		cmd.Dir, cmd.Stdin, cmd.Stdout, cmd.Stderr, extra = dir, os.Stdin, os.Stdout, os.Stderr, nil
		if err := cmd.Run(); err != nil {
			if p.Advice != "" {
				fmt.Fprintf(os.Stderr, "\n%s\n", p.Advice)
			}
			return err
		}
	}
	return nil
}

func resolve(files *runfiles.Runfiles, kind, value string) (string, error) {
	switch kind {
	case "text":
		return value, nil
	case "output":
		return filepath.Join(os.Getenv("TEST_UNDECLARED_OUTPUTS_DIR"), value), nil
	}
	file, err := files.Rlocation(value)
	if err != nil {
		return "", err
	}
	return filepath.Abs(file)
}

// root returns the folder to run in. A test is not told where the checkout is, but its runfiles link there.
func (p *plan) root(files *runfiles.Runfiles) (string, error) {
	if p.Checkout == nil {
		return "", nil
	}
	file, err := resolve(files, "runfile", p.Checkout.Runfile)
	if err != nil {
		return "", err
	}
	if file, err = filepath.EvalSymlinks(file); err != nil {
		return "", err
	}
	root, ok := strings.CutSuffix(file, filepath.FromSlash("/"+p.Checkout.Path))
	if !ok || strings.Contains(root, ".runfiles"+string(filepath.Separator)) {
		return "", fmt.Errorf("%s does not lead to the checkout: this target must run locally, and that file must not be a link", p.Checkout.Path)
	}
	return root, nil
}
