package copilot

import "github.com/skillplane/skillplane/tools/internal/host"

func (Host) Launch() host.Launch {
	return host.Launch{
		Usage: "copilot -p PROMPT --output-format json",
		Args: func(host.Request) []string {
			// Its built-in server would act on GitHub as the user.
			return []string{"--output-format", "json", "--allow-all-tools", "--no-ask-user", "--disable-builtin-mcps"}
		},
		Env:       map[string]string{"COPILOT_AUTO_UPDATE": "false"},
		Variables: []string{"COPILOT_GITHUB_TOKEN", "GH_TOKEN", "GITHUB_TOKEN", "GH_HOST", "COPILOT_PROVIDER_*", "COPILOT_MODEL", "COPILOT_OFFLINE"},
		Logins:    []host.Login{{File: "config.json", Keys: []string{"*[tT]okens", "*[lL]ogged*"}}},
	}
}
