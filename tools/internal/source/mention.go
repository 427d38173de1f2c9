package source

import (
	"bytes"
	"cmp"
	"path"
	"slices"
	"strings"
	"unicode"

	"github.com/skillplane/skillplane/tools/internal/lazy"
	"github.com/skillplane/skillplane/tools/internal/markdown"
)

// The variables by which a skill names its own folder, and its plugin's.
const (
	SkillDir   = "${CLAUDE_SKILL_DIR}"
	PluginRoot = "${CLAUDE_PLUGIN_ROOT}"
)

// Mention is what may be a path in a skill's text, outside its links.
type Mention struct {
	Start, End int
	// Variable is SkillDir or PluginRoot, however it was spelt, or "" for a relative path in code.
	Variable string
	// Path follows the variable, if there is one.
	Path string
	// Command is what stands between the two in "cd VARIABLE && sh PATH".
	Command string
}

const (
	variable = `\$\{CLAUDE_(?:SKILL_DIR|PLUGIN_ROOT)(?::?[-?](?:[^{}\n]|\{[^{}\n]*\})*)?\}|\$(?:env:)?CLAUDE_(?:SKILL_DIR|PLUGIN_ROOT)\b|\{baseDir\}`
	segments = `[\pL\pN_.@+/-]*`
)

var (
	variablePath = lazy.Regexp(`(` + variable + `)((?:\\?")?/` + segments + `|(?:\\[\w.-]+)+)?`)
	// inRoot captures the script that a command runs after it has changed to the plugin's folder, and what follows.
	// Another program, such as a package manager, may need any file there.
	inRoot = lazy.Regexp(`^(/?"? *(?:&&|;|\n)\s*(?:(?:python[\d.]*|bash|sh|zsh|node|ruby|perl|pwsh) +)?(?:\./)?)([\w-]+(?:/[\w.-]+)*[/.][A-Za-z][\w-]*)` + "([^`]{0,500})")
	// setsSkillDir matches a program that has a SKILL_DIR of its own.
	setsSkillDir = lazy.Regexp(`\bSKILL_DIR\s*:?=|\b(?:for|read)(?: -r)? SKILL_DIR\b`)
	variableLink = lazy.Regexp(`^(` + variable + `)(/.*)?$`)
	// runs matches the start of a command whose next word is a script.
	runs       = lazy.Regexp(`\b(?:python[\d.]*|bash|sh|zsh|node|ruby|perl|pwsh|source|run|tsx|cat) +["']?$`)
	changesDir = lazy.Regexp(`(?:^|[\s;&(])(?:cd|pushd) `)
	// projectFiles more likely mean the project's file than a skill's of that name.
	projectFiles = []string{"readme.md", "agents.md", "claude.md", "changelog.md", "contributing.md", "license.md", "skill.md", "setup.py", "__init__.py"}
	bareKinds    = []string{".md", ".py", ".sh", ".js", ".mjs", ".cjs", ".ts", ".rb", ".ps1"}
)

func canonical(spelling string) string {
	if strings.HasPrefix(strings.TrimPrefix(strings.TrimLeft(spelling, "${"), "env:"), "CLAUDE_PLUGIN") {
		return PluginRoot
	}
	return SkillDir
}

// HasVariable reports whether a text may have one of the variables.
func HasVariable(text []byte) bool {
	return bytes.Contains(text, []byte("CLAUDE_")) || bytes.Contains(text, []byte("{baseDir}"))
}

// Mentions returns those of a Markdown text, in order.
func Mentions(text []byte) []Mention {
	var out []Mention
	if HasVariable(text) {
		out = variableMentions(text)
	}
	ownDir := bytes.Contains(text, []byte("SKILL_DIR")) && setsSkillDir().Match(text)
	moved := 0 // the last line so far of a block that has changed its folder
	for _, code := range markdown.Codes(text) {
		if code.Block && moved > 0 && code.Line == moved+1 {
			moved++
			continue
		} else if code.Label {
			continue
		}
		line := code.Text
		if strings.Contains(line, "cd ") || strings.Contains(line, "pushd ") {
			if cd := changesDir().FindStringIndex(line); cd != nil {
				line, moved = line[:cd[0]], code.Line
			}
		}
		for _, m := range pathWords(line) {
			word, before := line[m[0]:m[1]], line[max(m[0]-16, 0):m[0]]
			bare := !strings.Contains(word, "/")
			if word[0] == '/' || ownDir && strings.Contains(word, "SKILL_DIR") || strings.HasSuffix(before, "$") || strings.HasSuffix(before, `\`) || strings.HasSuffix(before, ":") ||
				bare && (!slices.Contains(bareKinds, path.Ext(word)) || slices.Contains(projectFiles, strings.ToLower(word)) || code.Block && !runs().MatchString(before)) {
				continue
			}
			out = append(out, Mention{Start: code.Start + m[0], End: code.Start + m[1], Path: strings.TrimPrefix(strings.TrimPrefix(word, "$SKILL_DIR/"), "${SKILL_DIR}/")})
		}
	}
	slices.SortFunc(out, func(a, b Mention) int { return cmp.Compare(a.Start, b.Start) })
	// What follows $CLAUDE_SKILL_DIR is a part of that mention.
	end := 0
	return slices.DeleteFunc(out, func(m Mention) bool {
		inside := m.Start < end
		end = max(end, m.End)
		return inside
	})
}

// variableMentions returns those that start with a variable.
func variableMentions(text []byte) (out []Mention) {
	for _, m := range variablePath().FindAllSubmatchIndex(text, -1) {
		before, after := string(text[max(m[0]-1, 0):m[0]]), string(text[m[3]:min(m[3]+1, len(text))])
		rest := string(text[m[3]:m[1]])
		if !strings.HasSuffix(rest, "/..") {
			rest = strings.TrimRight(rest, ".")
		}
		if strings.HasPrefix(rest, `\`) && !strings.HasPrefix(rest, `\"`) && !bytes.HasPrefix(text[m[0]:], []byte("$env:")) {
			rest = "" // Only in PowerShell is that a path.
		}
		mention := Mention{Start: m[0], End: m[3] + len(rest), Variable: canonical(string(text[m[2]:m[3]])), Path: strings.TrimLeft(strings.ReplaceAll(rest, `\`, "/"), `"/`)}
		if mention.Variable == PluginRoot && mention.Path == "" && bytes.HasSuffix(bytes.TrimSuffix(text[:m[0]], []byte(`"`)), []byte("cd ")) {
			if next := inRoot().FindSubmatch(text[m[3]:]); next != nil && onlyOptions(string(next[3])) {
				mention.End, mention.Command, mention.Path = m[3]+len(next[1])+len(next[2]), string(next[1]), string(next[2])
			}
		}
		assigned := bytes.HasPrefix(text[m[0]:], []byte("$env:")) && bytes.HasPrefix(bytes.TrimLeft(text[m[3]:], " "), []byte("="))
		// Alone in a code span, a variable is spoken of. ${baseDir} and {{baseDir}} belong to some program.
		if (before != "`" || after != "`") && (text[m[0]] == '$' || before != "$" && before != "{") && !assigned {
			out = append(out, mention)
		}
	}
	return out
}

// onlyOptions reports whether the rest of a command names no other path, and no other command follows it.
func onlyOptions(rest string) bool {
	rest = strings.TrimRight(rest, ". \n")
	return !strings.ContainsAny(rest, "&;\n") && pathWords(rest) == nil
}

// pathWords returns the start and end of each word in a line of code that has a slash or a dot in it.
func pathWords(line string) [][2]int {
	inPath := func(r rune) bool {
		return unicode.IsLetter(r) || unicode.IsNumber(r) || strings.ContainsRune("_.@+/-", r)
	}
	var words [][2]int
	end := 0
	for word := range strings.FieldsFuncSeq(line, func(r rune) bool { return !inPath(r) }) {
		start := end + strings.Index(line[end:], word)
		end = start + len(word)
		if word = strings.TrimRight(word, "."); !strings.ContainsAny(word, "./") || strings.HasSuffix(word, "/") {
			continue
		}
		stop := start + len(word)
		// A path may start at the user's home, or at $SKILL_DIR, which no host sets and authors leave to the model.
		switch before := line[:start]; {
		case strings.HasSuffix(before, "${HOME}"):
			start -= len("${HOME}")
		case strings.HasSuffix(before, "${SKILL_DIR}"):
			start -= len("${SKILL_DIR}")
		case strings.HasSuffix(before, "~"), strings.HasSuffix(before, "$") && (strings.HasPrefix(word, "HOME/") || strings.HasPrefix(word, "SKILL_DIR/")):
			start--
		}
		words = append(words, [2]int{start, stop})
	}
	return words
}

// LinkTarget returns where a link in one of the skill's files leads. Like Dir, it is a path as findings name it.
func (f Folder) LinkTarget(from, link string) string {
	if m := variableLink().FindStringSubmatch(link); m != nil {
		return f.Targets(from, Mention{Variable: canonical(m[1]), Path: strings.TrimPrefix(m[2], "/")})[0]
	}
	return path.Join(f.Dir, markdown.Resolve(from, link))
}

// Targets returns what a mention in one of the skill's files may mean, the likeliest first.
func (f Folder) Targets(from string, m Mention) []string {
	home := f.Dir
	if f.Command != "" {
		home = path.Dir(f.Dir)
	}
	var out []string
	switch m.Variable {
	case SkillDir:
		return []string{path.Join(home, m.Path)}
	case PluginRoot:
		out = []string{path.Join(cmp.Or(f.Plugin, path.Join(f.Dir, "../..")), m.Path)}
	default:
		out = []string{path.Join(f.Dir, markdown.Resolve(from, m.Path)), path.Join(home, m.Path)}
	}
	// The path may be where the author had the skill, as in .claude/skills/NAME/scripts/run.sh.
	if _, own, ok := strings.Cut("/"+m.Path, "/skills/"+f.Name+"/"); ok {
		return slices.Insert(out, 0, path.Join(f.Dir, own))
	} else if _, other, ok := strings.Cut("/"+m.Path, "/skills/"); ok && m.Variable == "" && strings.Contains(other, "/") {
		return append(out, path.Join(f.Dir, "..", other))
	}
	return out
}
