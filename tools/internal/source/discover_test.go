package source

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

const skillText = "---\nname: demo\ndescription: Merges.\n---\nMerge.\n"

// lay makes files in a new current folder. A text such as "-> target" makes a symlink.
func lay(t *testing.T, files map[string]string) {
	t.Chdir(t.TempDir())
	for name, text := range files {
		err := os.MkdirAll(filepath.Dir(name), 0o755)
		if target, ok := strings.CutPrefix(text, "-> "); ok && err == nil {
			err = os.Symlink(target, name)
		} else if err == nil {
			err = os.WriteFile(name, []byte(text), 0o644)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
}

func open(t *testing.T, dir string) Collection {
	_ = os.Mkdir(dir, 0o755)
	c, err := Dir(dir, 1)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

// summary lists what was found as "skill:file", and then the checks that were raised.
func summary(c Contents) string {
	var out []string
	found := c.Findings
	for _, s := range c.Skills {
		for _, f := range s.Files {
			out = append(out, s.Dir+":"+f.Path)
		}
		found = append(found, s.Findings...)
	}
	for _, p := range c.Profiles {
		out = append(out, p.Path)
	}
	slices.Sort(out)
	return strings.Join(out, " ") + " [" + checks(found) + "]"
}

func TestDiscover(t *testing.T) {
	const profile = "---\ndescription: Finds.\n---\n"
	for name, c := range map[string]struct {
		files map[string]string
		want  string
	}{
		"any depth, dot folders, but not Git's": {
			map[string]string{"c/.a/b/SKILL.md": skillText, "c/.git/x/SKILL.md": skillText}, "c/.a/b:SKILL.md []"},
		"a skill inside a skill": {
			map[string]string{"c/SKILL.md": skillText, "c/in/SKILL.md": skillText, "c/in/x": ""}, "c/in:SKILL.md c/in:x c:SKILL.md []"},
		"a symlink inside the collection": {
			map[string]string{"c/a/SKILL.md": skillText, "c/shared/x": "", "c/a/s": "-> ../shared"}, "c/a:SKILL.md c/a:s/x []"},
		"a symlink to another skill": {
			map[string]string{"c/a/SKILL.md": skillText, "c/b/SKILL.md": skillText, "c/a/b": "-> ../b", "c/alias": "-> b"}, "c/a:SKILL.md c/a:b/SKILL.md c/b:SKILL.md []"},
		"a symlink to a declared input": {
			map[string]string{"c/a/SKILL.md": skillText, "declared/x": "", "c/a/x": "-> ../../declared/x"}, "c/a:SKILL.md c/a:x []"},
		"symlinks out, and to nowhere": {
			map[string]string{"c/a/SKILL.md": skillText, "c2/SKILL.md": skillText, "c/a/x": "-> ../../c2/SKILL.md", "c/b": "-> ../c2", "c/a/y": "-> gone"},
			"c/a:SKILL.md [symlink symlink symlink]"},
		"symlink loops": {
			map[string]string{"c/a/SKILL.md": skillText, "c/a/self": "-> self", "c/a/up": "-> .."}, "c/a:SKILL.md [unreadable unreadable]"},
		"a loop through two folders": {
			map[string]string{"c/a/SKILL.md": skillText, "c/a/p": "-> ../p", "c/p/q": "-> ../q", "c/q/p": "-> ../p"}, "c/a:SKILL.md [unreadable]"},
		"too deep": {
			map[string]string{"c/" + strings.Repeat("d/", MaxNesting+1) + "SKILL.md": skillText}, " [size-limit]"},
		"profiles, and pages that are not": {
			map[string]string{
				"c/top.md": skillText, "c/x/a.agent.md": "", "c/.opencode/agent/b.md": profile, "c/agents/damaged.md": profile + "\xff",
				"c/README.md": profile, "c/agents/README.md": "# Agents\n", "c/agents/page.md": "---\ntitle: A\ndescription: B\n---\n",
			}, "c/.opencode/agent/b.md c/agents/damaged.md c/top.md c/x/a.agent.md [not-installed not-installed]"},
	} {
		t.Run(name, func(t *testing.T) {
			lay(t, c.files)
			if got := summary(Discover(open(t, "c"), open(t, "declared"))); got != c.want {
				t.Errorf("got %s, want %s", got, c.want)
			}
			if _, outside := c.files["declared/x"]; !outside {
				if got := summary(Discover(Collection{Name: "c", FS: os.DirFS("c")})); got != c.want {
					t.Errorf("as a file system: got %s, want %s", got, c.want)
				}
			}
		})
	}
}

// Thirty folders that each link twice to the next would be a billion folders.
func TestSymlinksThatMultiply(t *testing.T) {
	files := map[string]string{"a/SKILL.md": skillText, "a/next": "-> ../0", "30/end": ""}
	for i := range 30 {
		files[fmt.Sprint(i, "/l")], files[fmt.Sprint(i, "/r")] = fmt.Sprint("-> ../", i+1), fmt.Sprint("-> ../", i+1)
	}
	lay(t, files)
	if c := Discover(open(t, ".")); !strings.HasSuffix(summary(c), "[size-limit]") {
		t.Errorf("got %v", c.Skills[0].Findings)
	}
}

func TestOnlyTheSkillPastALimitIsInvalid(t *testing.T) {
	fsys := fstest.MapFS{"large/data": {Data: make([]byte, MaxFileBytes+1)}}
	for _, dir := range []string{"fine", "large", "many"} {
		fsys[dir+"/SKILL.md"] = &fstest.MapFile{Data: []byte(skillText)}
	}
	for i := range MaxSkillFiles {
		fsys[fmt.Sprint("many/", i)] = &fstest.MapFile{}
	}
	var got []string
	for _, s := range Discover(Collection{Name: ".", FS: fsys}).Skills {
		got = append(got, s.Name+" "+checks(s.Findings))
	}
	if want := []string{"fine ", "large size-limit", "many size-limit"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAPluginsPathAndSettingsAreNamed(t *testing.T) {
	lay(t, map[string]string{".claude-plugin/plugin.json": "{}", "skills/demo/SKILL.md": skillText, "bin/merge": "", "settings.json": "{}"})
	chosen, err := Discover(open(t, ".")).Choose(nil, nil)
	if got := chosen.Findings.Error(); err != nil || !strings.Contains(got, "commands on the PATH (bin/) and settings are left out") {
		t.Errorf("got %q, %v", got, err)
	}
}
