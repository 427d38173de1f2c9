package gemini

import "github.com/skillplane/skillplane/tools/internal/host"

func (Host) Launch() host.Launch {
	return host.Launch{
		Usage: "gemini -p PROMPT --output-format stream-json",
		Args: func(host.Request) []string {
			return []string{"--output-format", "stream-json", "--approval-mode", "yolo", "--skip-trust"}
		},
		Variables: []string{"GEMINI_API_KEY", "GEMINI_MODEL", "GOOGLE_API_KEY", "GOOGLE_GENAI_USE_*", "GOOGLE_*_BASE_URL", "GOOGLE_CLOUD_PROJECT", "GOOGLE_CLOUD_LOCATION"},
		Logins: []host.Login{
			{File: "oauth_creds.json"},
			{File: "google_accounts.json"},
			{File: "settings.json", Keys: []string{"security.auth", "model.name", "privacy"}},
		},
	}
}
