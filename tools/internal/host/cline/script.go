package cline

import (
	"regexp"
	"strings"

	"github.com/skillplane/skillplane/tools/internal/host"
	"github.com/skillplane/skillplane/tools/internal/run/model"
	"github.com/skillplane/skillplane/tools/internal/source"
)

func (Host) Scripted() host.Scripted {
	return host.Scripted{
		Package: "cline", Executable: ".bin/cline",
		Connect: func(url, _ string) host.Connection {
			return host.Connection{Args: []string{"auth", "-p", "openai-compatible", "-k", "dummy", "-m", "scripted", "-b", url + "/v1"}}
		},
		// Without --act there are no subagents, and a reply in text makes Cline ask again without end.
		Args: func(prompt string) []string { return []string{"--act", prompt} },

		Skills: func(r *model.Request) []string {
			return host.Matches(`([^, ]+)`, strings.Join(host.Matches(`Available skills: (.*)\.`, r.Tools["skills"]), ", "))
		},
		Agents: func(r *model.Request) (names []string) {
			for tool := range r.Tools {
				if name, ok := strings.CutPrefix(tool, "subagent_"); ok {
					names = append(names, strings.ReplaceAll(name, "_", "-"))
				}
			}
			return names
		},
		Folder:     regexp.MustCompile(`This skill's folder is: (.+)`),
		WorkingDir: regexp.MustCompile(`Working Directory: (.+)`),
		Offers: host.OffersAny(map[source.Capability][]string{
			source.Edit: {"editor", "apply_patch"}, source.Execute: {"run_commands"}, source.Web: {"fetch_web_content"},
			source.Dispatch: {"subagent_", "spawn_agent", "team_"},
		}),

		Load: host.Calls("skills", "skill"),
		Read: func(file string) model.Reply {
			return model.Call("read_files", model.Args{"files": []model.Args{{"path": file}}})
		},
		Create: host.Creates("editor", "path", "new_text"),
		Shell: func(command string) model.Reply {
			return model.Call("run_commands", model.Args{"commands": []string{command}})
		},
		Dispatch: func(c *model.Conversation, agent, _, message string) {
			c.Do(model.Call("subagent_"+strings.ReplaceAll(agent, "-", "_"), model.Args{"prompt": message}))
		},
	}
}
