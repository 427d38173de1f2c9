package library

import (
	"fmt"
	"path"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/skillplane/skillplane"
	"github.com/skillplane/skillplane/tools/internal/compile"
	"github.com/skillplane/skillplane/tools/internal/host"
	"github.com/skillplane/skillplane/tools/internal/host/all"
	"github.com/skillplane/skillplane/tools/internal/render"
	"github.com/skillplane/skillplane/tools/internal/tree"
)

func withBody(dir, keys, body string) tree.File {
	return file(dir+"/SKILL.md", "---\nname: "+path.Base(dir)+"\ndescription: Does "+path.Base(dir)+".\n"+keys+"---\n"+body+"\n")
}

// expect checks lines of the forms "FILE", "!FILE", "FILE: TEXT" and "FILE: !TEXT". K/ stands for the folder of deferred skills.
func expect(t *testing.T, files tree.Tree, dir string, lines ...string) {
	t.Helper()
	for _, line := range lines {
		name, text, _ := strings.Cut(strings.NewReplacer("K/", compile.KnowledgeDir+"/", "C/", compile.Control+"/").Replace(line), ": ")
		name, absent := strings.CutPrefix(name, "!")
		text, lacks := strings.CutPrefix(text, "!")
		if f := files.Find(path.Join(dir, name)); (f == nil) != absent {
			t.Errorf("want %s", line)
		} else if f != nil && strings.Contains(string(f.Data), text) == lacks {
			t.Errorf("want %s\n%s", line, f.Data)
		}
	}
}

func findings(lib *Library, hosts ...string) string {
	return lib.Check(must(host.Select(all.Hosts(), hosts...))...).Error()
}

func TestPathsWorkAfterInstall(t *testing.T) {
	const body = "Run `sh \"${CLAUDE_SKILL_DIR}/scripts/a.sh\" 1`, `python {baseDir}/b.py` or `sh scripts/a.sh 2`.\n" +
		"Write to $CLAUDE_SKILL_DIR/out/. See [notes]({baseDir}/notes.md), `notes.md`, `README.md`, `src/main.go` and `../other/ref.md`.\n" +
		"Here `${CLAUDE_SKILL_DIR}` is a word, and `${baseDir}/b.py` is JavaScript.\n\n" +
		"```sh\n$HOME/.claude/skills/demo/scripts/a.sh 3\ncd ${CLAUDE_SKILL_DIR}\nsh scripts/a.sh 4\n```"
	files := tree.Tree{
		withBody("demo", "", body), file("demo/scripts/a.sh", ""), file("demo/b.py", ""), file("demo/README.md", ""),
		file("demo/notes.md", "Run `scripts/a.sh`."), file("demo/templates/t.md", "Run `scripts/a.sh`."), withBody("other", "", "Other."), file("other/ref.md", ""),
	}
	unchanged := []string{"`README.md`, `src/main.go`", "`${CLAUDE_SKILL_DIR}` is a word, and `${baseDir}/b.py`", "\nsh scripts/a.sh 4"}
	listed, deferred := loadHere(t, files.Under("expose"), Options{Bare: true}), loadHere(t, files.Under("add"), Options{})
	for _, c := range []struct {
		files     tree.Tree
		dir, file string
		want      []string
	}{
		{build(t, listed, "codex"), ".agents/skills", "demo/SKILL.md", []string{
			`sh ".agents/skills/demo/scripts/a.sh" 1`, "python .agents/skills/demo/b.py", "`sh scripts/a.sh 2`", "to .agents/skills/demo/out/. See [notes](notes.md), `notes.md`",
			"`.agents/skills/other/ref.md`", "\n.agents/skills/demo/scripts/a.sh 3\ncd .agents/skills/demo\n",
		}},
		{build(t, listed, "claude"), ".claude/skills", "demo/SKILL.md", []string{`sh "${CLAUDE_SKILL_DIR}/scripts/a.sh" 1`, "python ${CLAUDE_SKILL_DIR}/b.py", "cd ${CLAUDE_SKILL_DIR}\n"}},
		{build(t, deferred, "claude"), ".claude/skills", "K/demo.md", []string{
			`sh ".claude/skills/K/demo/scripts/a.sh" 1`, "`sh .claude/skills/K/demo/scripts/a.sh 2`", "(demo/notes.md), `.claude/skills/K/demo/notes.md`",
			"`.claude/skills/K/other/ref.md`", "cd .claude/skills/K/demo\n",
		}},
		{open(t, build(t, listed, "openai-api")), "demo.zip", "demo/SKILL.md", []string{`sh "./scripts/a.sh" 1`, "cd .\n", "`./skills/other/ref.md`"}},
	} {
		for _, text := range slices.Concat(c.want, unchanged) {
			expect(t, c.files, c.dir, c.file+": "+text)
		}
	}
	expect(t, build(t, deferred, "codex"), ".agents/skills", "K/demo/notes.md: `.agents/skills/K/demo/scripts/a.sh`", "K/demo/templates/t.md: `scripts/a.sh`")
	expect(t, render.Reroot(listed.FilesFor(".agents/skills"), ".agents/skills", "/home/u/.agents/skills"), "", `demo/SKILL.md: sh "/home/u/.agents/skills/demo/scripts/a.sh"`)
}

var plugin = tree.Tree{
	file(".claude-plugin/plugin.json", `{"name": "stock", "mcpServers": {}}`), file("hooks/hooks.json", "{}"),
	withBody("skills/count", "", "Run `${CLAUDE_PLUGIN_ROOT}/scripts/count.sh`, read [units](../../shared/units.md) and not [this](../../.env)."),
	file("scripts/count.sh", "#!/bin/sh\n"), file("scripts/lib.sh", ""), file("scripts/.env", ""), file(".env", ""), file("unused.md", ""),
	file("shared/units.md", "See [boxes](more/boxes.md)."), file("shared/more/boxes.md", "Twelve."),
	file("commands/recount.md", "# Recount a shelf\nRun `${CLAUDE_PLUGIN_ROOT}/scripts/count.sh` on $ARGUMENTS."),
	file("commands/count.md", "---\ndescription: Counts.\nargument-hint: [shelf] [bin]\n---\nSee [it](../skills/count/SKILL.md)."),
	file("commands/git/Sync_All.md", "Sync."),
	file("agents/auditor.md", "---\ndescription: Audits.\n---\nRead ${CLAUDE_PLUGIN_ROOT}/skills/count/SKILL.md and run `${CLAUDE_PLUGIN_ROOT}/scripts/count.sh`."),
}

func TestAPlugin(t *testing.T) {
	lib := loadHere(t, plugin.Under("expose"), Options{Bare: true})
	built := build(t, lib, "codex")
	expect(t, built, ".agents/skills",
		"count/SKILL.md: `.agents/skills/count/_shared/scripts/count.sh`, read [units](_shared/shared/units.md)",
		"count/_shared/scripts/lib.sh", "count/_shared/shared/more/boxes.md: Twelve", "!count/_shared/scripts/.env", "!count/_shared/.env", "!count/_shared/unused.md",
		"recount/SKILL.md: description: \"Recount a shelf\"\ndisable-model-invocation: true", "recount/agents/openai.yaml: allow_implicit_invocation: false",
		"recount/SKILL.md: `.agents/skills/recount/_shared/scripts/count.sh`", "recount/_shared/scripts/count.sh",
		"stock-count/SKILL.md: (../count/SKILL.md)", "git-sync-all/SKILL.md", "_shared/auditor/scripts/count.sh")
	expect(t, built, ".codex/agents", "auditor.toml: Read .agents/skills/count/SKILL.md and run `.agents/skills/_shared/auditor/scripts/count.sh`")
	for _, want := range []string{"the plugin's hooks and MCP servers are left out", `installs as "stock-count"`, `the link to "../../.env" leaves the skill`} {
		if got := findings(lib, "codex"); !strings.Contains(got, want) {
			t.Errorf("got %s\nwant %s", got, want)
		}
	}
}

func TestOtherFormsOfAPlugin(t *testing.T) {
	files := tree.Tree{
		withBody("skills/count", "", "Run `sh \"${CLAUDE_PLUGIN_ROOT}\"/a/x.sh`, `${CLAUDE_PLUGIN_ROOT:-.}/b/y.sh`, `../../c/tool` and `.claude/skills/other/z.py` on `../../src`."),
		withBody("skills/other", "", "Other."), file("skills/other/z.py", ""), file("a/x.sh", ""), file("b/y.sh", ""), file("c/tool", ""), file("src/main.go", ""),
		file("commands/recount.md", "Recount."), file("more/status.md", "Report."), file("hooks/hooks.json", "{}"), file("hooks/guard.sh", ""),
		file("team/auditor.md", "---\ndescription: Audits.\nhooks: {Stop: [{hooks: [{type: command, command: \"\\\"${CLAUDE_PLUGIN_ROOT}\\\"/hooks/guard.sh\"}]}]}\n---\nAudit."),
	}
	lib := loadHere(t, files.Under("expose"), Options{Bare: true})
	expect(t, build(t, lib, "codex"), ".agents/skills", "recount/SKILL.md", "count/_shared/a/x.sh", "count/_shared/b/y.sh", "count/_shared/c/tool", "!count/_shared/src/main.go",
		"count/SKILL.md: `sh \".agents/skills/count/_shared/a/x.sh\"`, `.agents/skills/count/_shared/b/y.sh`, `.agents/skills/count/_shared/c/tool` and `.agents/skills/other/z.py` on `../../src`")
	if got := findings(lib, "codex"); !strings.Contains(got, "hooks are left out") {
		t.Errorf("without a manifest: %s", got)
	}

	lib = loadHere(t, append(files,
		file(".claude-plugin/plugin.json", `{"name": "stock", "agents": ["./team/auditor.md"], "commands": {"status": {"source": "./more/status.md"}, "hi": {"content": "Hi."}}}`),
		file(".claude-plugin/marketplace.json", `{"plugins": [{"name": "far", "source": {"source": "github", "repo": "a/b"}}]}`),
	).Under("expose"), Options{Bare: true})
	expect(t, build(t, lib, "claude"), ".claude", "skills/status/SKILL.md", "skills/_shared/auditor/hooks/guard.sh", `agents/auditor.md: "\".claude/skills/_shared/auditor/hooks/guard.sh\""`)
	if got := findings(lib, "claude"); !strings.Contains(got, "inline commands are left out") || !strings.Contains(got, "from elsewhere are left out: far") {
		t.Error(got)
	}
}

func TestOtherSpellingsOfAPath(t *testing.T) {
	files := tree.Tree{
		withBody("skills/count", "", "Run `sh $SKILL_DIR/own.sh`, `sh ${SKILL_DIR}/own.sh 2`, `ls $SKILL_DIR/new.txt` and `pwsh \"$env:CLAUDE_PLUGIN_ROOT\\a\\x.ps1\"`.\n"+
			"Then `cd ${CLAUDE_PLUGIN_ROOT} && sh b/y.sh -v`.\n\n```sh\ncd \"${CLAUDE_PLUGIN_ROOT}\"\nsh skills/count/own.sh\n```"),
		file(".claude-plugin/plugin.json", "{}"), file("skills/count/own.sh", ""), file("a/x.ps1", ""), file("b/y.sh", ""),
		file("agents/auditor.md", "---\ndescription: Audits.\n---\nRun `cd ${CLAUDE_PLUGIN_ROOT} && ./b/y.sh`."),
	}
	lib := loadHere(t, files.Under("expose"), Options{Bare: true})
	expect(t, build(t, lib, "codex"), ".agents/skills", "count/_shared/a/x.ps1", "count/_shared/b/y.sh", "_shared/auditor/b/y.sh",
		"count/SKILL.md: `sh .agents/skills/count/own.sh`, `sh .agents/skills/count/own.sh 2`, `ls $SKILL_DIR/new.txt` and `pwsh \".agents/skills/count/_shared/a/x.ps1\"`",
		"count/SKILL.md: `cd .agents/skills/count/_shared && sh b/y.sh -v`")
	expect(t, build(t, lib, "claude"), ".claude", "skills/count/SKILL.md: cd \"${CLAUDE_SKILL_DIR}\"\nsh own.sh", "agents/auditor.md: `cd .claude/skills/_shared/auditor && ./b/y.sh`")
	if got := findings(lib, "claude"); strings.Contains(got, "escaping-link") {
		t.Error(got)
	}
}

func TestOtherSecretsStayBehind(t *testing.T) {
	const line = "MIIEvQIBADANBgkqhkiG9w0BAQEFAASCBKcwggSjAgEAAoIBAQC7VJTUt9Us8cKj"
	begin := "-----BEGIN " + "PRIVATE KEY-----"
	behind := map[string]string{
		"key.der": "\x30\x82\x04\xbd\x02\x01\x00" + line, "key.md": begin + "\n" + line, "utf16.txt": "\xff\xfe" + strings.Join(strings.Split(begin, ""), "\x00"),
		"putty": "PuTTY-User-Key-File-3: ssh-rsa", "age.txt": "AGE-SECRET-KEY-1" + strings.Repeat("Q", 58), "web.json": `{"kty": "EC", "d": "` + line + `"}`,
		"kubeconfig": "client-key-data: LS0tLS1CRUdJTiBSU0EgUFJJVkFU" + line + line, "key.py": `KEY = ("` + begin + `\n"` + "\n  \"" + line,
	}
	for name := range strings.FieldsSeq(`prod.env.local prod.env.bak env.local .flaskenv .envrc.local .env.d/prod id_rsa.old example.com.p12 credentials.json
		client_secret_1.json .claude/settings.local.json .kube/config .docker/config.json terraform.tfstate .next/x .yarn/cache/x a.egg-info/x`) {
		behind[name] = "x"
	}
	ships := map[string]string{
		".env.example": "", "sample.env": "", "jest.env.js": "", "env.md": "", ".environment": "", "id_rsa.pub": "", "notes.bak": "",
		"cert.der": "\x30\x82\x04\xbd\x30\x82\x01" + line, "public.json": `{"kty": "EC", "x": "` + line + `"}`, "guide.md": "Such as:\n" + begin + "\n" + line,
	}
	files := tree.Tree{withBody("a", "", "Work."), withBody(".claude/worktrees/w/a", "", "Other."), withBody("__mocks__/m", "", "Mock."), withBody("i", "metadata.internal: true\n", "Ours.")}
	want := []string{"!m/SKILL.md", "!i/SKILL.md"}
	for sign, set := range map[string]map[string]string{"!": behind, "": ships} {
		for name, text := range set {
			files, want = append(files, file("a/"+name, text)), append(want, sign+"a/"+name)
		}
	}
	expect(t, build(t, loadHere(t, files.Under("expose"), Options{Bare: true}), "codex"), ".agents/skills", want...)
}

func TestManualOnlyStaysSo(t *testing.T) {
	for name, files := range map[string]tree.Tree{
		"another spelling": {withBody("deploy", "disableModelInvocation: 1\n", "Deploy.")},
		"front matter":     {withBody("deploy", "disable-model-invocation: yes\n", "Deploy.")},
		"openai.yaml":      {withBody("deploy", "", "Deploy."), file("deploy/agents/openai.yaml", "policy: {allow_implicit_invocation: False}\r\n")},
	} {
		t.Run(name, func(t *testing.T) {
			lib := loadHere(t, files.Under("expose"), Options{Bare: true})
			expect(t, build(t, lib, "claude"), ".claude/skills", "deploy/SKILL.md: disable-model-invocation: true", "deploy/SKILL.md: !names it")
			expect(t, build(t, lib, "gemini"), ".gemini/skills", "deploy/SKILL.md: \"Only when the user names it: Does", "deploy/SKILL.md: "+compile.ManualLine)
			for i := range 120 {
				files = append(files, withBody(fmt.Sprint("tool-", i), "", "Work."))
			}
			for _, flow := range []compile.Flow{compile.ControlPlane, compile.Direct} {
				lib = loadHere(t, files.Under("add"), Options{Root: skillplane.Library, Flow: flow})
				offers := regexp.MustCompile(`(?m)(?:^|[ \[])deploy(?:\]\([^)]*\))?([,:\n]| \(only when the user names it\))`)
				seen := 0
				for _, f := range append(lib.Files(), file("rule", lib.Rule("skills"))) {
					if !strings.HasPrefix(f.Path, compile.AddedDir) && path.Base(f.Path) != "index.md" && f.Path != "rule" {
						continue
					}
					for _, m := range offers.FindAllStringSubmatch(string(f.Data), -1) {
						if seen++; len(m[1]) == 1 {
							t.Errorf("%s offers the skill freely", f.Path)
						}
					}
				}
				if seen == 0 {
					t.Errorf("no page of the flow %s names the skill", flow)
				}
			}
		})
	}
}

func TestASkillsLimitsAreKeptOrSaidToBeGone(t *testing.T) {
	limited := tree.Tree{withBody("a", "allowed-tools: Read\ndisallowed-tools: Bash\nhooks: {Stop: []}\n", "Look.")}
	listed, deferred := loadHere(t, limited.Under("expose"), Options{Bare: true}), loadHere(t, limited.Under("add"), Options{})
	for _, key := range []string{"allowed-tools", "disallowed-tools", "hooks"} {
		expect(t, build(t, listed, "claude"), ".claude/skills", "a/SKILL.md: \n"+key+":")
		if quoted := strconv.Quote(key); strings.Contains(findings(listed, "claude"), quoted) || !strings.Contains(findings(listed, "gemini"), quoted) || !strings.Contains(findings(deferred, "claude"), quoted) {
			t.Errorf("the findings on %s are wrong", key)
		}
	}
	if got := findings(loadHere(t, tree.Tree{withBody("expose/a", "disalowed-tools: Bash\n", "Look.")}, Options{Bare: true})); !strings.Contains(got, `rename it to "disallowed-tools"`) {
		t.Error(got)
	}
}

func TestOrdinaryLayouts(t *testing.T) {
	crlf := func(f tree.File) tree.File { return file(f.Path, strings.ReplaceAll(string(f.Data), "\n", "\r\n")) }
	profile := func(name, front string) tree.File { return file("agents/"+name, "---\n"+front+"\n---\nLook.\n") }
	files := tree.Tree{
		withBody(".claude/skills/demo", "", "Same."), crlf(withBody(".agents/skills/demo", "", "Same.")), withBody(".claude/skills/user", "", "[Demo](../demo/SKILL.md)"),
		withBody("skills/cut", "metadata: {internal: true}\n", "Ours."), file(".claude/skills/user/run.py", "print(1)\n"), file(".claude/skills/user/run.bat", "dir\n"),
		profile("quoted.md", `"description": Audits.`), profile("flow.md", "{name: flow, description: Audits.}"), profile("capital.md", "Name: capital\nDescription: Audits."),
		profile("tagged.md", "name: !!str tagged\ndescription: Audits."), profile("merged.md", "<<: {description: Audits.}"), file(".claude/agents/flow.md", "---\n{name: flow, description: Audits.}\n---\nLook.\n"),
		file("agents/plain.md", "Look.\n"), file("agents/codex.toml", "name = 'x'\n"),
	}.Under("expose")
	lib := loadHere(t, files, Options{Bare: true})
	built := build(t, lib, "claude")
	expect(t, built, ".claude", "skills/demo/SKILL.md", "!skills/cut/SKILL.md", "agents/quoted.md", "agents/flow.md", "agents/capital.md", "agents/merged.md", "agents/tagged.md")
	got := findings(lib, "claude")
	if !strings.Contains(got, "plain.md is not a profile") || !strings.Contains(got, "codex.toml is not a profile") || !strings.Contains(got, "development files: expose/skills/cut") || strings.Contains(got, "-link") {
		t.Error(got)
	}
	for i, f := range files {
		files[i] = crlf(file(f.Path, strings.ReplaceAll(string(f.Data), "\r", "")))
	}
	if !reflect.DeepEqual(build(t, loadHere(t, files, Options{Bare: true}), "claude"), built) {
		t.Error("a CRLF checkout gives another tree")
	}
}

func TestPathsThatAreNotTheSkillsStay(t *testing.T) {
	for text, finding := range map[string]string{
		"```sh\nSKILL_DIR=skills/$NEW\ncat > \"$SKILL_DIR/own.sh\"\n```":             "",
		"`for SKILL_DIR in skills/*; do wc ${SKILL_DIR}/own.sh; done`":               "",
		"`$env:CLAUDE_SKILL_DIR = 'C:'`":                                             "",
		"`cd ${CLAUDE_PLUGIN_ROOT} && pip install -r needs.txt`":                     "escaping-link",
		"`cd ${CLAUDE_PLUGIN_ROOT} && sh skills/count/own.sh && python -m counting`": "escaping-link",
	} {
		files := tree.Tree{withBody("skills/count", "", text), file(".claude-plugin/plugin.json", "{}"), file("skills/count/own.sh", ""), file("needs.txt", "")}
		lib := loadHere(t, files.Under("expose"), Options{Bare: true})
		if !strings.Contains(string(lib.Files().Find("count/SKILL.md").Data), text) || !strings.Contains(findings(lib, "codex"), finding) {
			t.Errorf("%s is rewritten, or lacks the finding %q", text, finding)
		}
	}
}
