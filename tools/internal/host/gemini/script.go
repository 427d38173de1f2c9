package gemini

import (
	"regexp"

	"github.com/skillplane/skillplane/tools/internal/host"
	"github.com/skillplane/skillplane/tools/internal/run/model"
	"github.com/skillplane/skillplane/tools/internal/source"
	"github.com/skillplane/skillplane/tools/internal/tree"
)

const scriptedSettings = `{"security": {"auth": {"selectedType": "gemini-api-key"}}, "privacy": {"usageStatisticsEnabled": false}}`

func (Host) Scripted() host.Scripted {
	return host.Scripted{
		Package: "@google/gemini-cli", Executable: ".bin/gemini",
		Connect: func(url, _ string) host.Connection {
			return host.Connection{
				Env: map[string]string{
					"GOOGLE_GEMINI_BASE_URL": url, "GEMINI_API_KEY": "dummy", "GEMINI_CLI_TRUST_WORKSPACE": "true", "GEMINI_CLI_NO_RELAUNCH": "true",
					"GEMINI_MODEL": "gemini-2.5-pro", // Its default first asks a model which to use.
				},
				Files: tree.Tree{{Path: "settings.json", Data: []byte(scriptedSettings)}},
			}
		},
		// Headless, Gemini drops each tool that it would have asked about.
		Args: func(prompt string) []string {
			return []string{
				"-p", prompt, "--approval-mode", "auto_edit",
				"--allowed-tools", "activate_skill,web_fetch,run_shell_command(touch)",
			}
		},
		InstallPlugin: func(dir, _ string) [][]string {
			return [][]string{{"extensions", "validate", dir + "/gemini"}, {"extensions", "install", dir + "/gemini", "--consent"}}
		},

		Skills:  host.TaggedSkills,
		Agents:  func(r *model.Request) []string { return host.Bullets(r.Text, "sub-agents are available") },
		Folder:  regexp.MustCompile(`<location>(.+/engineering-control-plane)/SKILL\.md</location>`),
		General: "generalist",
		Offers: host.OffersAny(map[source.Capability][]string{
			source.Edit: {"replace", "write_file"}, source.Execute: {"run_shell_command"},
			source.Web: {"web_fetch", "google_web_search"}, source.Dispatch: {"invoke_agent"},
		}),

		Load:   host.Calls("activate_skill", "name"),
		Read:   host.Calls("read_file", "file_path"),
		Create: host.Creates("write_file", "file_path", "content"),
		Shell:  host.Calls("run_shell_command", "command"),
		Dispatch: func(c *model.Conversation, agent, _, message string) {
			c.Do(model.Call("invoke_agent", model.Args{"agent_name": agent, "prompt": message}))
		},
		LoadsToRead: true,
		Finish:      model.Call("complete_task", model.Args{"result": "Done."}),
	}
}
