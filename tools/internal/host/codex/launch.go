package codex

import (
	"fmt"

	"github.com/skillplane/skillplane/tools/internal/host"
)

func (Host) Launch() host.Launch {
	return host.Launch{
		Usage: "codex exec --json PROMPT",
		Args: func(r host.Request) []string {
			trust := fmt.Sprintf(`projects={%q={trust_level="trusted"}}`, r.Project) // Otherwise its agents do not load.
			mode := "workspace-write"
			if r.Confined { // Not every system lets Codex make its own sandbox inside ours.
				mode = "danger-full-access"
			}
			return []string{"exec", "--json", "--sandbox", mode, "-c", trust}
		},
		Variables: []string{"CODEX_API_KEY", "OPENAI_API_KEY", "OPENAI_BASE_URL", "OPENAI_ORGANIZATION", "OPENAI_PROJECT", "AZURE_OPENAI_API_KEY"},
		Logins: []host.Login{
			{File: "auth.json", Rotates: true},
			{File: "config.toml", Keys: []string{"model", "model_provider", "model_providers", "*_base_url"}},
		},
	}
}
