package claude

import (
	"slices"
	"strings"

	"github.com/skillplane/skillplane/tools/internal/host"
	"github.com/skillplane/skillplane/tools/internal/run/model"
	"github.com/skillplane/skillplane/tools/internal/source"
)

func (Host) Scripted() host.Scripted {
	tools := map[source.Capability][]string{
		source.Edit: {"Edit", "Write", "NotebookEdit"}, source.Execute: {"Bash"}, source.Web: {"WebFetch", "WebSearch"}, source.Dispatch: {"Agent"},
	}
	return host.Scripted{
		Package: "@anthropic-ai/claude-code", Executable: "@anthropic-ai/claude-code-linux-" + host.NPMArch + "/claude",
		Connect: func(url, _ string) host.Connection {
			return host.Connection{Env: map[string]string{"ANTHROPIC_BASE_URL": url, "ANTHROPIC_API_KEY": "dummy", "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": "1"}}
		},
		Args: func(prompt string) []string { return []string{"-p", prompt, "--permission-mode", "acceptEdits"} },
		InstallPlugin: func(dir, name string) [][]string {
			return [][]string{
				{"plugin", "validate", "--strict", dir},
				{"plugin", "validate", "--strict", dir + "/claude"},
				{"plugin", "marketplace", "add", dir},
				{"plugin", "install", name + "@" + name},
			}
		},

		Skills: func(r *model.Request) []string {
			return host.Bullets(r.Text, "skills are available for use with the Skill tool")
		},
		Agents: func(r *model.Request) []string {
			return host.Bullets(r.Text, "Available agent types for the Agent tool")
		},
		Folder:  host.BaseDirectory,
		General: "general-purpose",
		Offers: func(r *model.Request, c source.Capability) bool {
			deferred := strings.Join(host.Matches(`deferred tools are now available.*\n((?:.+\n)+)`, r.Text), "")
			return slices.ContainsFunc(tools[c], func(tool string) bool { return r.Tools[tool] != "" || slices.Contains(strings.Fields(deferred), tool) })
		},

		Load:   host.Calls("Skill", "skill"),
		Read:   host.Calls("Read", "file_path"),
		Create: host.Creates("Write", "file_path", "content"),
		Shell:  host.Calls("Bash", "command"),
		Dispatch: func(c *model.Conversation, agent, label, message string) {
			c.Do(model.Call("Agent", model.Args{"subagent_type": agent, "description": label, "prompt": message, "run_in_background": false}))
		},
	}
}
