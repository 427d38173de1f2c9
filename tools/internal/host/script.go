package host

import (
	"regexp"
	"runtime"
	"strings"

	"github.com/skillplane/skillplane/tools/internal/run/model"
	"github.com/skillplane/skillplane/tools/internal/source"
	"github.com/skillplane/skillplane/tools/internal/tree"
)

// Scripted is how a scripted model works a CLI: what its tools are called, and where its requests say things.
type Scripted struct {
	// Package is the CLI's on npm, and Executable its path from node_modules.
	Package, Executable string
	// Connect says how to make the CLI, in a project, use the model at an address.
	Connect func(url, project string) Connection
	// Args returns the arguments for one headless prompt. They permit the workspace's files to be
	// edited and `touch` to be run, and no read outside the workspace.
	Args func(prompt string) []string
	// InstallPlugin returns the arguments of each command that checks and installs a plugin from a marketplace's folder.
	InstallPlugin func(dir, name string) [][]string

	// Skills and Agents return the names that a request lists.
	Skills, Agents func(*model.Request) []string
	// Folder matches a loaded skill's folder, and WorkingDir the folder from which a relative one starts.
	Folder, WorkingDir *regexp.Regexp
	// General is the built-in agent that stands in for a profile that did not load.
	General string
	// Offers reports whether a request offers a tool that edits, executes, dispatches or uses the web.
	Offers func(*model.Request, source.Capability) bool

	// Load calls the host's skill tool, if it has one.
	Load   func(skill string) model.Reply
	Read   func(file string) model.Reply
	Create func(file, text string) model.Reply
	Shell  func(command string) model.Reply
	// Dispatch starts an agent under a label that is new to the run, and waits for it to end.
	Dispatch func(c *model.Conversation, agent, label, message string)
	// LoadsToRead says that the files of a skill outside the project can be read only once it is loaded.
	LoadsToRead bool
	// Finish is the call with which a worker must end, if text does not end it.
	Finish model.Reply
}

// Connection points a CLI at a model.
type Connection struct {
	Env map[string]string
	// Files have paths from the host's own folder at user scope.
	Files tree.Tree
	// Args, if any, are those of a command to run first.
	Args []string
}

// Calls makes a Scripted.Load, Read or Shell from a tool's name and the arguments that take the value.
func Calls(tool string, keys ...string) func(string) model.Reply {
	return func(value string) model.Reply {
		args := model.Args{}
		for _, key := range keys {
			args[key] = value
		}
		return model.Call(tool, args)
	}
}

// Creates makes a Scripted.Create from the names of a tool and of its two arguments.
func Creates(tool, fileKey, textKey string) func(file, text string) model.Reply {
	return func(file, text string) model.Reply { return model.Call(tool, model.Args{fileKey: file, textKey: text}) }
}

// OffersAny makes a Scripted.Offers from the names that the tools have in a request.
func OffersAny(tools map[source.Capability][]string) func(*model.Request, source.Capability) bool {
	return func(r *model.Request, c source.Capability) bool {
		for offered := range r.Tools {
			for _, prefix := range tools[c] {
				if strings.HasPrefix(offered, prefix) {
					return true
				}
			}
		}
		return false
	}
}

// Matches returns the first group of each match.
func Matches(pattern, text string) []string {
	var found []string
	for _, m := range regexp.MustCompile(pattern).FindAllStringSubmatch(text, -1) {
		found = append(found, m[1])
	}
	return found
}

// Bullets returns the names in the list of "- name: ..." lines that follows a heading.
func Bullets(text, heading string) []string {
	lists := Matches(regexp.QuoteMeta(heading)+`.*\n+((?:.+\n)+)`, text)
	return Matches(`(?m)^- (\S+?)(?::? \(|: | -> |:?$)`, strings.Join(lists, ""))
}

// TaggedSkills returns the names in a listing of <skill> elements.
func TaggedSkills(r *model.Request) []string {
	return Matches(`<skill>\s*<name>(.*?)</name>\s*<description>`, r.Text)
}

// BaseDirectory is how several hosts give a loaded skill's folder.
var BaseDirectory = regexp.MustCompile(`Base directory for this skill: (.+)`)

// NPMArch is this processor's name in the packages that contain a CLI's binary.
var NPMArch = strings.Replace(runtime.GOARCH, "amd64", "x64", 1)
