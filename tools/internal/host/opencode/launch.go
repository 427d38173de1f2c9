package opencode

import (
	"strings"

	"github.com/skillplane/skillplane/tools/internal/host"
)

func (h Host) Launch() host.Launch { return LaunchOf(h) }

// LaunchOf is the launch of OpenCode, or of a host that is built on it.
func LaunchOf(h host.CLI) host.Launch {
	name := h.Facts().Command
	own := strings.ToUpper(name)
	return host.Launch{
		Usage: name + " run --format json PROMPT",
		Args: func(r host.Request) []string {
			if r.Skill != "" {
				return []string{"run", "--format", "json", "--command", r.Skill}
			}
			return []string{"run", "--format", "json"}
		},
		InvokesByFlag: true,
		Env:           map[string]string{own + "_DISABLE_AUTOUPDATE": "1"},
		Variables:     append([]string{own + "_API_KEY", own + "_DISABLE_MODELS_FETCH", "npm_config_offline"}, host.ProviderKeys...),
		Logins: []host.Login{
			{File: name + "/auth.json", Rotates: true, Dir: func(env host.Env) string { return env.Dir("XDG_DATA_HOME", ".local/share") }},
			{File: name + ".json", Keys: []string{"model", "provider"}},
			{File: name + ".jsonc", Keys: []string{"model", "provider"}},
		},
	}
}
