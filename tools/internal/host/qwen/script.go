package qwen

import (
	"strings"

	"github.com/skillplane/skillplane/tools/internal/host"
	"github.com/skillplane/skillplane/tools/internal/run/model"
	"github.com/skillplane/skillplane/tools/internal/source"
	"github.com/skillplane/skillplane/tools/internal/tree"
)

const scriptedSettings = `{"security": {"auth": {"selectedType": "openai"}}, "privacy": {"usageStatisticsEnabled": false}}`

func (Host) Scripted() host.Scripted {
	offers := host.OffersAny(map[source.Capability][]string{
		source.Edit: {"edit", "write_file"}, source.Execute: {"run_shell_command"}, source.Web: {"web_"}, source.Dispatch: {"agent"},
	})
	return host.Scripted{
		Package: "@qwen-code/qwen-code", Executable: ".bin/qwen",
		Connect: func(url, _ string) host.Connection {
			return host.Connection{
				Env:   map[string]string{"OPENAI_BASE_URL": url + "/v1", "OPENAI_API_KEY": "dummy", "OPENAI_MODEL": "scripted"},
				Files: tree.Tree{{Path: "settings.json", Data: []byte(scriptedSettings)}},
			}
		},
		Args: func(prompt string) []string {
			return []string{"-p", prompt, "--approval-mode", "auto-edit", "--allowed-tools", "skill,web_fetch,run_shell_command(touch)"}
		},

		Skills:  func(r *model.Request) []string { return host.Matches(`<skill>\s*<name>\s*(.*?)\s*</name>`, r.Text) },
		Agents:  func(r *model.Request) []string { return host.Matches(`(?m)^- \*\*([\w:-]+)\*\*`, r.Text) },
		Folder:  host.BaseDirectory,
		General: "general-purpose",
		Offers: func(r *model.Request, c source.Capability) bool {
			// Its web tool is named in the text, to be loaded on demand.
			return offers(r, c) || c == source.Web && strings.Contains(r.Text, `- "web_fetch":`)
		},

		Load:   host.Calls("skill", "skill"),
		Read:   host.Calls("read_file", "file_path"),
		Create: host.Creates("write_file", "file_path", "content"),
		Shell:  host.Calls("run_shell_command", "command"),
		Dispatch: func(c *model.Conversation, agent, label, message string) {
			c.Do(model.Call("agent", model.Args{"subagent_type": agent, "description": label, "prompt": message, "run_in_background": false}))
		},
	}
}
