package claude

import (
	"strconv"

	"github.com/skillplane/skillplane/tools/internal/host"
)

func (Host) Launch() host.Launch {
	settings := []string{"apiKeyHelper"}
	for _, name := range variables {
		settings = append(settings, "env."+name)
	}
	return host.Launch{
		Usage: "claude -p PROMPT --output-format stream-json --verbose",
		Args: func(r host.Request) []string {
			args := []string{
				"-p", "--output-format", "stream-json", "--verbose", "--no-session-persistence",
				"--permission-mode", "acceptEdits", "--allowedTools", "Bash,Skill",
				"--strict-mcp-config", // A login brings the servers of the user's account.
			}
			if r.MaxTurns > 0 {
				args = append(args, "--max-turns", strconv.Itoa(r.MaxTurns))
			}
			return args
		},
		Env:       map[string]string{"DISABLE_AUTOUPDATER": "1"},
		Variables: variables,
		Logins: []host.Login{
			{File: ".credentials.json", Keys: []string{"claudeAiOauth"}, Rotates: true},
			{File: "settings.json", Keys: settings},
			{File: ".claude.json", Keys: []string{"primaryApiKey", "oauthAccount"}, Dir: func(env host.Env) string { return env.Dir("CLAUDE_CONFIG_DIR", "") }},
		},
	}
}

var variables = []string{
	"ANTHROPIC_*", "CLAUDE_CODE_OAUTH_TOKEN", "CLAUDE_CODE_USE_*", "CLAUDE_CODE_SKIP_*_AUTH", "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC",
	"AWS_BEARER_TOKEN_BEDROCK", "AWS_REGION", "CLOUD_ML_REGION",
}
