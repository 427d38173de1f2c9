package copilot

import (
	"strings"

	"github.com/skillplane/skillplane/tools/internal/host"
	"github.com/skillplane/skillplane/tools/internal/run/model"
	"github.com/skillplane/skillplane/tools/internal/source"
)

func (Host) Scripted() host.Scripted {
	return host.Scripted{
		Package: "@github/copilot", Executable: ".bin/copilot",
		// COPILOT_OFFLINE stays unset: it would take the web tool from every agent.
		Connect: func(url, _ string) host.Connection {
			return host.Connection{Env: map[string]string{"COPILOT_PROVIDER_BASE_URL": url + "/v1", "COPILOT_MODEL": "scripted", "COPILOT_AUTO_UPDATE": "false"}}
		},
		Args: func(prompt string) []string {
			return []string{"-p", prompt, "--allow-tool", "write", "--allow-tool", "shell(touch)"}
		},
		InstallPlugin: func(dir, name string) [][]string {
			return [][]string{{"plugin", "marketplace", "add", dir}, {"plugin", "install", name + "@" + name}}
		},

		Skills: func(r *model.Request) []string {
			overflow := strings.Join(host.Matches(`\(invoke by name\): (.*)`, r.Text), ", ")
			return append(host.TaggedSkills(r), host.Matches(`([^, ]+)`, overflow)...)
		},
		Agents:  func(r *model.Request) []string { return host.Matches(`(?m)^([\w:-]+)$`, r.Tools["task"]) },
		Folder:  host.BaseDirectory,
		General: "general-purpose",
		Offers: host.OffersAny(map[source.Capability][]string{
			source.Edit: {"edit", "create", "apply_patch"}, source.Execute: {"bash"}, source.Web: {"web_"}, source.Dispatch: {"task"},
		}),

		Load:   host.Calls("skill", "skill"),
		Read:   host.Calls("view", "path"),
		Create: host.Creates("create", "path", "file_text"),
		Shell:  host.Calls("bash", "command", "description"),
		Dispatch: func(c *model.Conversation, agent, label, message string) {
			c.Do(model.Call("task", model.Args{"agent_type": agent, "name": label, "description": label, "prompt": message, "mode": "sync"}))
		},
	}
}
