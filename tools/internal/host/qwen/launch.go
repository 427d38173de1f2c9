package qwen

import "github.com/skillplane/skillplane/tools/internal/host"

func (Host) Launch() host.Launch {
	return host.Launch{
		Usage: "qwen -p PROMPT --output-format stream-json",
		Args: func(host.Request) []string {
			return []string{"--output-format", "stream-json", "--approval-mode", "yolo"}
		},
		Variables: append([]string{"DASHSCOPE_API_KEY", "BAILIAN_*_API_KEY", "OPENAI_MODEL", "QWEN_MODEL"}, host.ProviderKeys...),
		Logins: []host.Login{
			{File: "oauth_creds.json", Rotates: true},
			{File: "settings.json", Keys: []string{"security.auth", "model.name", "modelProviders", "env.*_API_KEY", "privacy"}},
		},
	}
}
