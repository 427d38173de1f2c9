package cline

import "github.com/skillplane/skillplane/tools/internal/host"

func (Host) Launch() host.Launch {
	return host.Launch{
		Usage: "cline --act --json PROMPT",
		// It reads standard input only after a prompt of some kind.
		Args:      func(host.Request) []string { return []string{"--act", "--json", "The request follows."} },
		Variables: append([]string{"CLINE_API_KEY"}, host.ProviderKeys...),
		Logins:    []host.Login{{File: "data/settings/providers.json", Rotates: true}},
	}
}
