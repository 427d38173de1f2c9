package lint

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/skillplane/skillplane/tools/internal/compile"
	"github.com/skillplane/skillplane/tools/internal/host"
	"github.com/skillplane/skillplane/tools/internal/source"
	"github.com/skillplane/skillplane/tools/internal/tree"
)

// skill returns a skill in skills/demo whose body starts on line 5, unless it has more keys. more are pairs of a name and a text.
func skill(placement compile.Placement, keys, body string, more ...string) *Subject {
	folder := source.Folder{Dir: "skills/demo", Name: "demo", Files: tree.Tree{{Path: "SKILL.md", Data: []byte("---\nname: demo\ndescription: d\n" + keys + "---\n" + body + "\n")}}}
	for pair := range slices.Chunk(more, 2) {
		folder.Files = append(folder.Files, tree.File{Path: pair[0], Data: []byte(pair[1])})
	}
	return Skill(compile.Skill(folder, compile.Options{Placement: placement}), Reader(folder))
}

func TestTraps(t *testing.T) {
	trapped := host.Facts{Title: "Host", Traps: host.Traps{Expands: true, ReadsOpenAIYAML: true}}
	for _, c := range []struct {
		keys, body string
		more       []string
		want       string
	}{
		{"", "It costs $5.\r\nOr $6.", nil, "argument-placeholder 5:10 argument-placeholder 6:4"},
		{"", `It costs \$5, says $ARGUMENTS or $HOME.`, nil, ""},
		{"argument-hint: file\n", "Open $1.", nil, ""},
		{"argument-hint: file\n", "Open $1 for $1.50.", nil, "argument-placeholder 6:13"},
		{"", "It costs $5. <!-- skillplane-ignore: argument-placeholder -->", nil, ""},
		{"metadata: {skillplane-ignore: argument-placeholder}\n", "It costs $5.", nil, ""},
		{"", "See the notes.", []string{"notes.md", "It costs $5: !`ls`"}, ""},
		{"", "Now: !`date`", nil, "inline-command 5:6"},
		{"", "```!\ndate\n```", nil, "inline-command 5:1"},
		{"", "```js\nsay(`Hello!`)\n```\nUse `!=` or `!x`!", nil, ""},
		{"", "Run `python ${CLAUDE_SKILL_DIR}/run.py -v`.", nil, "missing-file 5:6"},
		{"", "Run `./scripts/a.sh`, `scripts/b.sh` and `tools/c.sh`.", []string{"scripts/a.sh", "x"}, "missing-file 5:24"},
		{"", "Use `forms/b.txt`.", []string{"forms/a.txt", "x"}, "missing-file 5:6"},
		{"", "Save it as `assets/out.png`. Show `assets/out.png`, or `references/<topic>.md`.", nil, ""},
		{"", "x", []string{"agents/openai.yaml", "\ufeffpolicy:\r\n  allow_implicit_invocation: false\r\nnew_key: 1\r\n"}, ""},
		{"", "x", []string{"agents/openai.yaml", "interface:\n  display_name: [a]\n"}, "openai-yaml 2:3"},
		{"metadata: {a: '1', internal: false}\nallowed-tools: Read Grep\n", "x", nil, ""},
		{"metadata: {a: [b]}\nallowed-tools: [Read]\ncompatibility: ''\n", "x", nil, "spec-value 4:1 spec-value 5:1 spec-value 6:1"},
		{"", "x", []string{"run.py", "#!/bin/sh\n\xff \u202e"}, "hidden-character 2:3"},
		{"", "x", []string{"a.png", "\x89\x00\u202e"}, ""},
	} {
		var got []string
		for _, f := range Run(slices.Concat(Always, Traps), skill(compile.Exposed, c.keys, c.body, c.more...), trapped).Sorted() {
			got = append(got, fmt.Sprintf("%s %d:%d", f.Check, f.Line, f.Column))
		}
		if strings.Join(got, " ") != c.want {
			t.Errorf("%q %q %q: got %q, want %q", c.keys, c.body, c.more, got, c.want)
		}
	}
	const body = "It costs $5: !`ls`"
	if found := append(Run(Traps, skill(compile.Routed, "", body), trapped), Run(Traps, skill(compile.Exposed, "", body), host.Facts{})...); len(found) > 0 {
		t.Errorf("a deferred skill, or a host without the trap, has %v", found)
	}
}

func TestAKeyInTheTextIsRefusedAndNotQuoted(t *testing.T) {
	key := "MC4CAQAwBQYDK2VwBCIEI" + strings.Repeat("A", 43)
	text := []byte("Sign with:\n-----BEGIN " + `PRIVATE KEY-----\n` + key + `\n-----END PRIVATE KEY-----`)
	for _, s := range []*Subject{skill(compile.Exposed, "", string(text)), Page("rule.md", text)} {
		found := Run(Always, s)
		found.Quote(func(string) []byte { return s.Files[0].Text })
		if !found.Failed() || strings.Contains(found.Error(), key) {
			t.Errorf("got %q", found.Error())
		}
	}
}
