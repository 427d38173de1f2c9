package source

import (
	"flag"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"
	"pgregory.net/rapid"

	"github.com/skillplane/skillplane/tools/internal/diag"
	"github.com/skillplane/skillplane/tools/internal/tree"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1") // The flag exists, and the command line can still set it.
	os.Exit(m.Run())
}

func readSkill(text string) (*Skill, diag.List) {
	return ReadSkill(Folder{Dir: "demo", Name: "demo", Files: tree.Tree{{Path: SkillFile, Data: []byte(text)}}})
}

func checks(found diag.List) string {
	var names []string
	for _, f := range found.Sorted() {
		names = append(names, f.Check)
	}
	return strings.Join(names, " ")
}

var descriptions = []struct{ written, want, checks string }{
	{">-\n  Merges two\n  tables.", "Merges two tables.", ""},
	{"|\n  One.\n  ---\n  Two.", "One.\n---\nTwo.", ""},
	{"Merges two\n  tables.", "Merges two tables.", ""},
	{`"Merges." # a remark`, "Merges.", ""},
	{"'It''s quoted.'", "It's quoted.", ""},
	{"1.10", "1.10", ""},
	{"true", "true", ""},
	{"2024-01-02", "2024-01-02", ""},
	{"null", "null", "ambiguous-value"},
	{"Merges. Use when: rows\n  repeat.", "Merges. Use when: rows repeat.", "ambiguous-value"},
	{"Closes ticket #12 for C#.", "Closes ticket #12 for C#.", "ambiguous-value"},
	{"#1 merger", "#1 merger", "ambiguous-value"},
	{"[beta] Merges.", "[beta] Merges.", "ambiguous-value"},
	{"{table}", "{table}", "ambiguous-value"},
	{"*Always* merges.", "*Always* merges.", "ambiguous-value"},
	{"&more text", "&more text", "ambiguous-value"},
	{"!important text", "!important text", "ambiguous-value"},
	{"`join` helper", "`join` helper", "ambiguous-value"},
	{`"Join" or "merge"`, `"Join" or "merge"`, "ambiguous-value"},
	{`"Never closed`, "", "syntax"},
	{"\n  - a list", "", "schema"},
	{"", "", "schema"},
}

func TestDescriptionIsReadAsMeant(t *testing.T) {
	for _, c := range descriptions {
		s, found := readSkill("---\nname: demo\ndescription: " + c.written + "\n---\nMerge.\n")
		got := ""
		if s != nil {
			got = s.Description
		}
		if got != c.want || checks(found) != c.checks {
			t.Errorf("%q is read as %q with [%s], want %q with [%s]", c.written, got, checks(found), c.want, c.checks)
		}
	}
}

var otherKeys = []struct{ written, want, checks string }{
	{"argument-hint: [table]", "argument-hint: \"[table]\"\n", "ambiguous-value"},
	{"argument-hint: [from] [to]", "argument-hint: \"[from] [to]\"\n", "ambiguous-value"},
	{"metadata: {version: 1.10, zip: 01234, on: no}", "metadata: {version: 1.10, zip: 01234, on: no}\n", ""},
	{"metadata:\n  note: |\n    a\n    ---", "metadata:\n  note: \"a\\n---\\n\"\n", ""},
	{"metadata:\n  a: &v x\n  b: *v", "metadata:\n  a: x\n  b: x\n", ""},
	{"metadata: {owner: }", "metadata: {owner: null}\n", ""},
	{"metadata: internal", "metadata: internal\n", "ambiguous-value"},
	{"user-invocable: yes", "user-invocable: yes\n", "ambiguous-value"},
	{"allowed-tools: Bash(git log:*) Read", "allowed-tools: Bash(git log:*) Read\n", ""},
	{"metadata: {skillplane-ignore: syntax}", "metadata: {skillplane-ignore: syntax}\n", "schema"},
}

func TestOtherKeysKeepTheirValues(t *testing.T) {
	for _, c := range otherKeys {
		s, found := readSkill("---\nname: demo\ndescription: Merges.\n" + c.written + "\n---\nMerge.\n")
		if got := s.Keys[0].YAML; got != c.want || checks(found) != c.checks {
			t.Errorf("%q is written as %q with [%s], want %q with [%s]", c.written, got, checks(found), c.want, c.checks)
		}
	}
}

func TestNamesThatCannotBeFolders(t *testing.T) {
	for _, name := range []string{"../up", "a/b", `a\\b`, ".hidden", "Skill", "SKILL.md", "nul", "a.", `a\e[0m`, strings.Repeat("a", 201)} {
		if s, found := readSkill("---\nname: \"" + name + "\"\ndescription: Merges.\n---\nMerge.\n"); s != nil || !strings.Contains(checks(found), "file-name") {
			t.Errorf("the name %q gives [%s]", name, checks(found))
		}
	}
}

func TestAnyTextSurvivesFrontMatter(t *testing.T) {
	text := rapid.OneOf(rapid.String(), rapid.SampledFrom([]string{"no", "null", "1e3", "0x10", "~", "---", "a\n---\nb", "a\u2028b\u0085", "\ufeff"}))
	rapid.Check(t, func(t *rapid.T) {
		name, description := text.Draw(t, "name"), text.Draw(t, "description")
		written := FrontMatter(name, description, nil)
		var got map[string]any
		if err := yaml.Unmarshal([]byte(written), &got); err != nil || got["name"] != name || got["description"] != description || strings.Count(written, "\n") != 4 {
			t.Fatalf("%q reads back as %q: %v", written, got, err)
		}
	})
}

// FuzzFrontMatter expects any file either to be refused with an error, or to be written out
// in a form that reads back as the same values.
func FuzzFrontMatter(f *testing.F) {
	for _, c := range descriptions {
		f.Add("---\nname: demo\ndescription: " + c.written + "\n---\nMerge.\n")
	}
	for _, c := range otherKeys {
		f.Add("---\ndescription: Merges.\ntools: {bash: false}\n" + c.written + "\n---\nMerge.\n")
	}
	f.Fuzz(func(t *testing.T, text string) {
		if p, found := ReadProfile("demo.md", []byte(text)); p == nil && !found.Failed() {
			t.Fatal("the profile is dropped without an error")
		}
		s, found := readSkill(text)
		if s == nil && !found.Failed() {
			t.Fatal("the skill is dropped without an error")
		} else if found.Failed() {
			return
		}
		written := FrontMatter(s.Name, s.Description, s.Keys) + string(s.Body)
		again, found := readSkill(written)
		if again == nil || again.Name != s.Name || again.Description != s.Description || !slices.Equal(again.Body, s.Body) {
			t.Fatalf("%q reads back as %+v: %v", written, again, found)
		}
		values := func(text string) map[string]any {
			doc, _ := readDocument(SkillFile, []byte(text))
			value := doc.value()
			delete(value, "name")
			return value
		}
		if before, after := values(text), values(written); !reflect.DeepEqual(before, after) {
			t.Fatalf("%q has %q, want %q", written, after, before)
		}
	})
}

func TestALimitUnderMetadataIsRefused(t *testing.T) {
	for entries, refused := range map[string]bool{
		"metadata: {allowed-tools: Read}": true, "metadata: {disallowedTools: [Bash]}": true, "metadata: {readonly: true}": true,
		"metadata: {readonly: false, team: tools}": false, "tools: Read\nmetadata: {readonly: true}": false,
	} {
		if _, found := ReadProfile("finder.md", []byte("---\ndescription: Finds.\n"+entries+"\n---\nFind.\n")); found.Failed() != refused {
			t.Errorf("%q gives %q", entries, found.Error())
		}
	}
}

func TestFencesAsYAMLAllowsThem(t *testing.T) {
	const keys, body = "name: demo\ndescription: Merges.\n", "Merge.\n\n---\n\n...\n"
	for _, fences := range [][2]string{{"--- # remark\n", "---\n"}, {"---\n", "--- # remark\n"}, {"---\n", "...\n"}, {"---\n", "...\n\n---\n"}} {
		if s, found := readSkill(fences[0] + keys + fences[1] + body); len(found) > 0 || string(s.Body) != body {
			t.Errorf("between %q, the skill is read as %+v: %v", fences, s, found)
		}
	}
	for _, mark := range []string{"--- # tools", "..."} {
		if _, found := readSkill("---\n" + keys + mark + "\ndisable-model-invocation: true\n---\n" + body); checks(found) != "syntax" {
			t.Errorf("a key after %q gives [%s]", mark, checks(found))
		}
	}
}
