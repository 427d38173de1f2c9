package opencode

import (
	"fmt"
	"strings"

	"github.com/skillplane/skillplane/tools/internal/host"
	"github.com/skillplane/skillplane/tools/internal/run/model"
	"github.com/skillplane/skillplane/tools/internal/source"
	"github.com/skillplane/skillplane/tools/internal/tree"
)

const scriptedConfig = `{"model": "scripted/scripted", "snapshot": false, "enabled_providers": ["scripted"], "provider": {"scripted": {
	"npm": "@ai-sdk/openai-compatible", "models": {"scripted": {}},
	"options": {"baseURL": "%s/v1", "apiKey": "dummy"}}}}`

func (h Host) Scripted() host.Scripted {
	return ScriptedOf(h, "opencode-ai", "opencode-linux-"+host.NPMArch+"/bin/opencode")
}

// ScriptedOf works OpenCode, or a host that is built on it.
func ScriptedOf(h host.CLI, pkg, executable string) host.Scripted {
	name := h.Facts().Command
	own := strings.ToUpper(name)
	return host.Scripted{
		Package: pkg, Executable: executable,
		Connect: func(url, _ string) host.Connection {
			return host.Connection{Env: map[string]string{
				own + "_DISABLE_MODELS_FETCH": "1", own + "_DISABLE_AUTOUPDATE": "1", own + "_TELEMETRY_LEVEL": "off",
				"npm_config_offline": "true", // It installs packages as it starts, and would wait to retry.
			}, Files: tree.Tree{{Path: name + ".json", Data: fmt.Appendf(nil, scriptedConfig, url)}}}
		},
		// Headless, a slash command is a flag.
		Args: func(prompt string) []string {
			if command, rest, _ := strings.Cut(prompt, " "); strings.HasPrefix(command, "/") {
				return []string{"run", "--command", command[1:], rest}
			}
			return []string{"run", prompt}
		},

		Skills:  host.TaggedSkills,
		Agents:  func(r *model.Request) []string { return host.Bullets(r.Tools["task"], "Available agent types") },
		Folder:  host.BaseDirectory,
		General: "general",
		Offers: host.OffersAny(map[source.Capability][]string{
			source.Edit: {"edit", "write", "apply_patch"}, source.Execute: {"bash"}, source.Web: {"web"}, source.Dispatch: {"task"},
		}),

		Load:   host.Calls("skill", "name"),
		Read:   host.Calls("read", "filePath"),
		Create: host.Creates("write", "filePath", "content"),
		Shell:  host.Calls("bash", "command", "description"),
		Dispatch: func(c *model.Conversation, agent, label, message string) {
			c.Do(model.Call("task", model.Args{"subagent_type": agent, "description": label, "prompt": message}))
		},
	}
}
