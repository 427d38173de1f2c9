package run

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/expand"
	"mvdan.cc/sh/v3/syntax"

	"github.com/skillplane/skillplane/tools/internal/host"
	"github.com/skillplane/skillplane/tools/internal/sandbox"
	"github.com/skillplane/skillplane/tools/internal/tree"
)

var (
	// networkVariables lead to the network, and certificateVariables name files that must be readable to get there.
	networkVariables     = []string{"HTTP_PROXY", "HTTPS_PROXY", "ALL_PROXY", "NO_PROXY", "http_proxy", "https_proxy", "all_proxy", "no_proxy"}
	certificateVariables = []string{"SSL_CERT_FILE", "SSL_CERT_DIR", "NODE_EXTRA_CA_CERTS"}
)

func (a Agent) path() string { return cmp.Or(a.Path, os.Getenv("PATH")) }

// inBox calls use with a new box that has the user's programs, and with the one that starts the agent.
func (a Agent) inBox(use func(box *sandbox.Box, program string) error) error {
	box, err := sandbox.Scratch("skillplane-run-", a.path())
	if err != nil {
		return err
	}
	defer box.Remove() //nolint:errcheck // A leftover folder does not change a run.
	box.Unconfined, box.Env["LANG"] = a.NoSandbox, "C.UTF-8"
	program, err := a.furnish(box)
	if err != nil {
		return err
	}
	return use(box, program)
}

func (a Agent) furnish(box *sandbox.Box) (program string, err error) {
	box.Read, box.Hide = slices.Clone(a.Read), a.Hide
	box.AllowPath()
	needed := []string{"git", "sh"}
	if a.Host != nil {
		needed[1] = a.Host.Facts().Command
	}
	for _, name := range needed {
		if program, err = box.Allow(name); err != nil {
			return "", fmt.Errorf("running the agent needs %s on PATH: %w", name, err)
		}
	}
	_, err = syntax.NewParser().Parse(strings.NewReader(a.Command), "--command")
	return program, err
}

// connect gives the agent its model.
func (a Agent) connect(ctx context.Context, box *sandbox.Box) ([]loan, error) {
	variables := a.Pass
	if box.Network = a.Script == nil; box.Network {
		variables = slices.Concat(variables, networkVariables, certificateVariables)
		for _, name := range certificateVariables {
			if file := os.Getenv(name); file != "" {
				box.Read = append(box.Read, file)
			}
		}
	}
	if a.Host == nil {
		pass(box, slices.Concat(variables, allowCommand(box, a.Command)))
		return nil, nil
	}
	launch := a.Host.Launch()
	maps.Copy(box.Env, launch.Env)
	if a.Script != nil {
		pass(box, variables)
		return nil, Connect(ctx, a.Host, box)
	}
	pass(box, slices.Concat(variables, launch.Variables))
	return login(a.Host, box)
}

// pass lets in the user's variables whose names match some patterns.
func pass(box *sandbox.Box, patterns []string) {
	for _, entry := range os.Environ() {
		name, value, _ := strings.Cut(entry, "=")
		if _, own := box.Env[name]; !own && name != "PWD" && matchesAny(patterns, name) {
			box.Env[name] = value
		}
	}
}

func matchesAny(patterns []string, name string) bool {
	return slices.ContainsFunc(patterns, func(pattern string) bool {
		matched, _ := path.Match(pattern, name) // A malformed pattern matches nothing.
		return matched
	})
}

// allowCommand makes readable the programs and the absolute paths that a shell command names, and returns its variables.
func allowCommand(box *sandbox.Box, command string) (variables []string) {
	file, _ := syntax.NewParser().Parse(strings.NewReader(command), "") // furnish has parsed it.
	syntax.Walk(file, func(node syntax.Node) bool {
		switch n := node.(type) {
		case *syntax.ParamExp:
			if n.Param != nil && syntax.ValidName(n.Param.Value) {
				variables = append(variables, n.Param.Value)
			}
		case *syntax.Word:
			// Inside, HOME and PWD are the box's, so a path that is made from them is too.
			word, err := expand.Literal(&expand.Config{Env: expand.FuncEnviron(func(name string) string {
				return cmp.Or(box.Env[name], map[string]string{"PWD": box.Project}[name], os.Getenv(name))
			})}, n)
			if _, value, ok := strings.Cut(word, "="); ok && strings.HasPrefix(word, "-") {
				word = value
			}
			if err != nil || strings.HasPrefix(word, filepath.Dir(box.Project)) || filepath.IsAbs(word) && box.Hides(word) && !IsProgram(word) {
				break
			}
			if filepath.IsAbs(word) || filepath.Base(word) == word {
				_, _ = box.Allow(word) // Most words are no program.
			}
			if info, err := os.Stat(word); err == nil && filepath.IsAbs(word) && (info.Mode().IsRegular() || info.IsDir() && !sandbox.IsPersonal(word)) {
				box.Read = append(box.Read, word)
			}
		}
		return true
	})
	return variables
}

// IsProgram reports whether a path is that of an executable file or a script.
func IsProgram(name string) bool {
	info, err := os.Stat(name)
	return err == nil && info.Mode().IsRegular() &&
		(info.Mode()&0o100 != 0 || slices.Contains([]string{".sh", ".bash", ".py", ".js", ".cjs", ".mjs", ".ts", ".rb", ".pl"}, filepath.Ext(name)))
}

// UserEnv is the environment that places a host's folders in a box.
func UserEnv(box *sandbox.Box) host.Env {
	return host.Env{Home: box.Home, Get: func(name string) string { return box.Env[name] }}
}

// Connect points the CLI in a box at the scripted model.
func Connect(ctx context.Context, h host.Runnable, box *sandbox.Box) error {
	c := h.Scripted().Connect(sandbox.ModelURL, box.Project)
	maps.Copy(box.Env, c.Env)
	if err := c.Files.Write(h.User(UserEnv(box)).Home); err != nil || c.Args == nil {
		return err
	}
	if output, err := box.Run(ctx, nil, append([]string{h.Facts().Command}, c.Args...)...); err != nil {
		return fmt.Errorf("%w\n%s", err, output)
	}
	return nil
}

// NewRepository commits files to a new repository in a box's project, so that an agent can see its own diff.
func NewRepository(ctx context.Context, box *sandbox.Box, files tree.Tree) error {
	identity := tree.Tree{{Path: ".gitconfig", Data: []byte("[user]\n\tname = skillplane\n\temail = skillplane@example.com\n")}}
	if err := cmp.Or(files.Write(box.Project), identity.Write(box.Home)); err != nil {
		return err
	}
	commands := [][]string{{"git", "init", "-q"}}
	if files.Find(".git/HEAD") == nil {
		commands = append(commands, []string{"git", "add", "-A"}, []string{"git", "commit", "-q", "--allow-empty", "-m", "Start"})
	}
	for _, args := range commands {
		if output, err := box.Run(ctx, nil, args...); err != nil {
			return fmt.Errorf("cannot make the scratch repository: %w: %s", err, output)
		}
	}
	return nil
}
