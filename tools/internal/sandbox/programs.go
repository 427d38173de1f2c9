package sandbox

import (
	"bufio"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/skillplane/skillplane/tools/internal/tree"
)

// Allow lets commands run a program, a path or a name on the box's PATH, and returns its path.
// It makes readable the installation that the program belongs to, and its interpreter's.
func (b *Box) Allow(program string) (string, error) {
	path, err := b.lookPath(program, ".")
	if err != nil {
		return "", err
	}
	if slices.Contains(b.Read, path) {
		return path, nil
	}
	target, err := realPath(path)
	if err != nil {
		return "", err
	}
	b.Read = append(b.Read, path, target)
	b.allowInstallation(filepath.Dir(path))
	b.allowInstallation(filepath.Dir(target))
	if name := interpreter(target); name != "" {
		_, _ = b.Allow(name) // Running the program says that it is missing.
	}
	return path, nil
}

// AllowPath lets commands run the programs in every folder of the box's PATH.
func (b *Box) AllowPath() {
	for _, dir := range filepath.SplitList(b.Env["PATH"]) {
		if filepath.IsAbs(dir) && !IsPersonal(dir) {
			b.Read = append(b.Read, dir)
			b.allowInstallation(dir)
		}
	}
}

// allowInstallation makes readable what the programs in a folder load: their npm packages,
// their version manager's files, or the prefix that has their lib folder.
func (b *Box) allowInstallation(dir string) {
	prefix := filepath.Dir(dir)
	const packages = string(filepath.Separator) + "node_modules"
	if before, _, ok := strings.Cut(dir, packages); ok {
		b.Read = append(b.Read, before+packages)
	} else if IsPersonal(prefix) {
		return
	} else if filepath.Base(dir) == "shims" || filepath.Base(dir) == "bin" && exists(prefix, "lib") && !exists(prefix, ".git") {
		b.Read = append(b.Read, prefix)
	}
}

// Hides reports whether a path lies in one that the box keeps out of sight.
func (b *Box) Hides(name string) bool {
	name, err := realPath(name)
	return err == nil && slices.ContainsFunc(b.Hide, func(hidden string) bool { return tree.Within(hidden, name) })
}

// IsPersonal reports whether a folder has the user's files at large: it contains the home, its
// ~/.local or the temporary folder.
func IsPersonal(dir string) bool {
	home, _ := os.UserHomeDir() // Without one, only the root contains it.
	dir, err := realPath(dir)
	return err != nil || slices.ContainsFunc([]string{home, filepath.Join(home, ".local"), os.TempDir()}, func(own string) bool {
		own, _ = realPath(own)
		return tree.Within(dir, own)
	})
}

// interpreter returns the program that a script's first line names, or "".
func interpreter(file string) string {
	f, err := os.Open(file)
	if err != nil {
		return ""
	}
	defer f.Close() //nolint:errcheck // It was only read.
	line, _ := bufio.NewReader(io.LimitReader(f, 256)).ReadString('\n')
	if rest, ok := strings.CutPrefix(line, "#!"); ok {
		return Interpreter(strings.Fields(rest))
	}
	return ""
}

// Interpreter returns the program that the words of a #! line name, past env and its flags, or "".
func Interpreter(words []string) string {
	for _, word := range words {
		if filepath.Base(word) != "env" && !strings.HasPrefix(word, "-") {
			return word
		}
	}
	return ""
}

// lookPath finds a program as a shell in the box would, in the folder dir.
func (b *Box) lookPath(program, dir string) (string, error) {
	if filepath.IsAbs(program) {
		return exec.LookPath(program)
	} else if filepath.Base(program) != program {
		path, err := filepath.Abs(filepath.Join(dir, program))
		if err != nil {
			return "", err
		}
		return exec.LookPath(path)
	}
	for _, folder := range filepath.SplitList(b.Env["PATH"]) {
		if path, err := exec.LookPath(filepath.Join(folder, program)); err == nil && filepath.IsAbs(path) {
			return path, nil
		}
	}
	return "", &exec.Error{Name: program, Err: exec.ErrNotFound}
}

func realPath(name string) (string, error) {
	absolute, err := filepath.Abs(name)
	if err != nil {
		return "", err
	}
	return filepath.EvalSymlinks(absolute)
}

func exists(parts ...string) bool {
	_, err := os.Stat(filepath.Join(parts...))
	return err == nil
}
