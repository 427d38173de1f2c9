package qwen

import (
	"github.com/skillplane/skillplane/tools/internal/host"
	"github.com/skillplane/skillplane/tools/internal/host/claude"
)

var streamTools = host.Tools{
	"skill": {Kind: host.LoadedSkill, Name: "skill"}, "read_file": {Kind: host.ReadFile, Path: "file_path"},
	"glob": {Kind: host.Searched, Path: "path"}, "grep_search": {Kind: host.Searched, Path: "path"}, "list_directory": {Kind: host.Searched, Path: "path"},
	"edit": {Kind: host.Edited, Path: "file_path"}, "write_file": {Kind: host.Edited, Path: "file_path"},
	"run_shell_command": {Kind: host.RanShell, Text: "command"},
	"web_fetch":         {Kind: host.UsedWeb, Text: "url"}, "web_search": {Kind: host.UsedWeb, Text: "query"},
	"agent":      {Kind: host.Dispatched, Name: "subagent_type", Text: "prompt"},
	"todo_write": {Kind: host.Planned}, "tool_search": {Kind: host.Planned},
}

func (Host) Prints(l host.Line) bool { return l.Type == "system" && l.Has("qwen_code_version") }

func (Host) Transcript(lines []host.Line) host.Transcript {
	t := claude.ReadStream(lines, streamTools)
	for _, raw := range lines {
		if raw.Type == "result" {
			var l struct{ Usage host.Usage }
			raw.Decode(&l)
			t.Tokens = l.Usage.Input + l.Usage.Output
		}
	}
	return t
}
