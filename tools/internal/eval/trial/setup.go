package trial

import (
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"

	"github.com/skillplane/skillplane/tools/internal/eval/capture"
	"github.com/skillplane/skillplane/tools/internal/host"
	"github.com/skillplane/skillplane/tools/internal/host/all"
	"github.com/skillplane/skillplane/tools/internal/lazy"
	"github.com/skillplane/skillplane/tools/internal/run"
)

// Setup says how skills are to be tried.
type Setup struct {
	// Agent names the agent to people, and AgentID is the digest of all that sets it apart.
	Agent   string `json:"agent"`
	AgentID string `json:"agent_id"`
	// Events says that the agent tells which skills it loads.
	Events  bool   `json:"events"`
	Against string `json:"against"`
	// Runs is zero if the user gave no number.
	Runs int `json:"runs,omitempty"`
	// host is the one that the skills are built for.
	host host.Host
}

// newSetup describes an agent. One that has neither a host nor a command stands for the model of prepared runs.
func newSetup(a run.Agent, against string, runs int) Setup {
	s := Setup{Agent: a.Name(), Events: a.Host != nil, Against: against, Runs: runs, host: a.Host}
	if a.Host == nil {
		hosts := all.Hosts()
		s.host = hosts[slices.IndexFunc(hosts, func(h host.Host) bool { return h.Facts().Project.Skills == host.SharedSkills })]
	}
	if !a.Usable() {
		s.Agent = "prepared folders"
	}
	s.AgentID = identify(a).Sum()
	return s
}

var absolutePath = lazy.Regexp(`"/[^"]+"|'/[^']+'|/[^\s'";|&<>()]+`)

// identify digests an agent with the files and variables that it is given, so that an edit to one makes it another agent.
func identify(a run.Agent) capture.Digests {
	if !a.Usable() {
		return nil
	}
	id := capture.Digests{"name": a.Name(), "model": a.Model, "command": os.ExpandEnv(a.Command)}
	files := slices.Concat(absolutePath().FindAllString(id["command"], -1), a.Read)
	for _, word := range files {
		files = append(files, absolutePath().FindAllString(strings.Trim(word, `"'`), -1)...)
	}
	if words := strings.Fields(a.Command); len(words) > 0 {
		program, _ := exec.LookPath(words[0]) // It may be no program.
		files = append(files, program)
	}
	for _, name := range files {
		name = strings.Trim(name, `"'`)
		// With no sandbox, a file that is no program may be the agent's log.
		if info, err := os.Stat(name); err == nil && info.Mode().IsRegular() && (!a.NoSandbox || run.IsProgram(name)) {
			if info.Size() > maxKept { // Such as a model's weights.
				id[name] = fmt.Sprint(info.Size())
			} else if data, err := os.ReadFile(name); err == nil {
				id[name] = capture.Digest(data)
			}
		}
	}
	for _, name := range a.Pass {
		if !run.IsSecret(name) {
			id["$"+name] = os.Getenv(name)
		}
	}
	return id
}
