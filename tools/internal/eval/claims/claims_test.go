package claims

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/skillplane/skillplane/tools/internal/eval"
	"github.com/skillplane/skillplane/tools/internal/sandbox"
	"github.com/skillplane/skillplane/tools/internal/tree"
)

const skillText = `---
name: shell
description: Writes shell scripts.
---
# Pipelines

Mind the status. Without ` + "`pipefail`" + `, only the **last** command
decides a pipeline’s [status](references/status.md). It is unsafe to retry.

> A quoted line that
> wraps. You can't.

管道的状态由最后一个命令决定。
`

// lay writes a skill with one claim, in a repository that is the current folder.
func lay(t *testing.T, claim string, more map[string]string) {
	t.Helper()
	t.Chdir(t.TempDir())
	files := map[string]string{
		"shell/SKILL.md": skillText, "shell/references/status.md": "Zero means success.\n", "shell/claims/notes.md": "Words of the test.\n",
		"shell/claims.yaml": "version: 1\nclaims:\n  - " + claim + "\n", "shell/claims/ok.sh": "#!/bin/sh\nexit 0\n", "VERSION": "3\n",
	}
	var all tree.Tree
	for name, text := range more {
		files[name] = text
	}
	for name, text := range files {
		all = append(all, tree.File{Path: name, Data: []byte(text)})
	}
	if err := all.Write("."); err != nil {
		t.Fatal(err)
	}
}

func TestWords(t *testing.T) {
	for says, want := range map[string]string{
		"only the last command decides a pipeline's status": "shell/SKILL.md:7:38 Without `pipefail`, only the **last** command decides a pipeline’s [status](references/status.md).",
		"without pipefail":                 "shell/SKILL.md:7:18 ",
		"a quoted line that wraps":         "shell/SKILL.md:10:3 ",
		"zero means success":               "shell/references/status.md:1:1 Zero means success.",
		"最后一个命令":                           "shell/SKILL.md:13:7 ",
		"safe to retry":                    "no longer in the skill",
		"wraps. You can":                   "no longer in the skill",
		"words of the test":                "no longer in the skill",
		"pipefail, only the first command": "the nearest line is shell/SKILL.md:7: Mind",
		"":                                 "says too little",
		"it is the status":                 "says too little",
		"*** ``` ***":                      "says too little",
	} {
		lay(t, `{run: claims/ok.sh, says: "`+says+`"}`, nil)
		s := Read("shell")
		got := s.Findings.Error()
		for _, c := range s.Claims {
			got += c.At.String() + " " + c.Sentence + c.Fault
		}
		if !strings.Contains(got, want) {
			t.Errorf("%q: got %q, want %q", says, got, want)
		}
	}
}

func TestWordsInACommentAreNotSaid(t *testing.T) {
	for page, want := range map[string]string{
		"<!-- Zero means success. -->\n":                    "no longer in the skill",
		"Old: <!-- zero\nmeans success\n--> and new.\n":     "no longer in the skill",
		"<!--\nOld.\n\nZero means success.\n-->\n":          "no longer in the skill",
		"<!-- Never closed.\n\nZero means success.\n":       "no longer in the skill",
		"<!-- é --> Zero means success. <!-- b -->\n":       "status.md:1:12 Zero means success.",
		"Open with `<!--`. Zero means success. `-->`\n":     "status.md:1:19 ",
		"```html\n<!-- Zero means success. -->\n```\n":      "status.md:2:6 ",
		"A stray <!-- mark.\n\nZero means success. --> b\n": "status.md:3:1 ",
	} {
		lay(t, "{run: claims/ok.sh, says: zero means success}", map[string]string{"shell/references/status.md": page})
		c := Read("shell").Claims[0]
		if got := c.At.String() + " " + c.Sentence + c.Fault; !strings.Contains(got, want) {
			t.Errorf("%q: got %q, want %q", page, got, want)
		}
	}
}

func run(t *testing.T, opts Options) *Report {
	t.Helper()
	if _, err := exec.LookPath("sh"); err != nil {
		t.Skip("there is no sh")
	} else if err := sandbox.Available(); err != nil {
		t.Skip(err)
	}
	opts.Repo = "."
	report, err := Run(t.Context(), []string{".", "shell"}, opts)
	if err != nil || report.Skills != 1 {
		t.Fatalf("got %+v, %v", report, err)
	}
	return report
}

func TestPrograms(t *testing.T) {
	t.Setenv("SECRET", "s")
	outside := filepath.Join(t.TempDir(), "private")
	if err := os.WriteFile(outside, []byte("x"), 0o600); err != nil {
		t.Fatal(err)
	}
	for name, c := range map[string]struct{ entry, script, want string }{
		"passes":             {"run: claims/x", "#!/bin/sh\ntrue", "pass"},
		"fails":              {"run: claims/x", "#!/bin/sh\necho why; exit 3", "fail claims/x: exit status 3why"},
		"arguments":          {`run: "./claims/x 'a b' c"`, "#!/usr/bin/env sh\n[ \"$1\" = 'a b' ]", "pass"},
		"named interpreter":  {"run: sh claims/x", "true", "pass"},
		"saved on Windows":   {"run: claims/x", "\ufeff#!/bin/sh\r\ntrue\r\n", "pass"},
		"reads the repo":     {"run: claims/x", "#!/bin/sh\ngrep -q 3 $REPO/VERSION && touch $SKILL/new", "pass"},
		"writes the repo":    {"run: claims/x", "#!/bin/sh\ntouch $REPO/new", "fail"},
		"reads elsewhere":    {"run: claims/x", "#!/bin/sh\ncat " + outside + " || cat link", "fail"},
		"reads a variable":   {"run: claims/x", "#!/bin/sh\n[ -n \"$SECRET\" ]", "fail"},
		"never ends":         {"run: claims/x, timeout: 1", "#!/bin/sh\nsleep 60", "fail claims/x: stopped at its time limit of 1 s"},
		"lacks a tool":       {"run: claims/x, needs: [no-such-tool]", "#!/bin/sh\ntrue", "not_collected not on PATH: no-such-tool"},
		"lacks its shell":    {"run: claims/x", "#!/usr/bin/env no-such-shell\ntrue", "not_collected"},
		"is empty":           {"run: claims/x", "\n", "fail claims/x is empty"},
		"is outside":         {"run: ../VERSION", "", "fail the skill's folder has no file"},
		"is no file":         {"run: 'true'", "", "fail the skill's folder has no file"},
		"has shell syntax":   {"run: claims/ok.sh || true", "", "fail run:"},
		"has no interpreter": {"run: claims/x", "true", "fail nothing says how"},
	} {
		t.Run(name, func(t *testing.T) {
			lay(t, "{says: only the last command, "+c.entry+"}", map[string]string{"shell/claims/x": c.script})
			if err := os.Symlink(outside, "shell/link"); err != nil {
				t.Fatal(err)
			}
			r := run(t, Options{})
			o := r.Claims[0]
			if got := string(o.Status) + " " + o.Reason + o.Output; !strings.HasPrefix(got, c.want) || r.OK() == (o.Status == Fail) {
				t.Errorf("got %q, want %q; OK is %v", got, c.want, r.OK())
			}
		})
	}
}

func TestToolOutsideTheSystemRunsAndIsRecorded(t *testing.T) {
	prefix := t.TempDir()
	tool := tree.Tree{{Path: "bin/tool", Data: []byte("#!/bin/sh\ncat " + prefix + "/lib/version\n"), Executable: true}, {Path: "lib/version", Data: []byte("tool 4.2\n")}}
	if err := tool.Write(prefix); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", filepath.Join(prefix, "bin")+string(filepath.ListSeparator)+os.Getenv("PATH"))
	lay(t, "{says: only the last command, run: claims/x, needs: [tool]}", map[string]string{"shell/claims/x": "#!/bin/sh\ntool"})
	if r := run(t, Options{Strict: true}); !r.OK() || r.Tools["tool"] != "tool 4.2" {
		t.Errorf("got %+v, with %+v", r, r.Claims[0])
	}
}

func TestOnlyAPassCovers(t *testing.T) {
	for _, c := range []struct {
		entry  string
		strict bool
		want   eval.Status
	}{
		{"says: only the last command", false, eval.Pass},
		{"says: only the last command, needs: [no-such-tool]", false, eval.Miss},
		{"says: only the last command, needs: [no-such-tool]", true, eval.Fail},
		{"says: words that are gone, needs: [no-such-tool]", false, eval.Fail},
		{"says: only the last command, need: [sh]", false, eval.Fail},
	} {
		lay(t, "{run: claims/ok.sh, "+c.entry+"}", nil)
		report := run(t, Options{Strict: c.strict})
		r, err := report.Result()
		if err != nil || len(r.Cases) != 1 || r.Cases[0].Status != c.want || (len(r.Cases[0].Covers) > 0) != (c.want == eval.Pass) || report.OK() == r.Failed() {
			t.Errorf("%+v: got %+v, %v", c, r, err)
		}
	}
}

func TestMisnamedFileIsNotPassedOver(t *testing.T) {
	lay(t, "{says: only the last command, run: claims/ok.sh}", nil)
	if err := os.Rename("shell/claims.yaml", "shell/claims.yml"); err != nil {
		t.Fatal(err)
	}
	if r := run(t, Options{}); r.OK() || !strings.Contains(r.Findings.Error(), "rename it to claims.yaml") {
		t.Errorf("got %+v", r)
	}
}
