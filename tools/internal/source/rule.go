package source

import (
	"bytes"
	_ "embed"
	"io/fs"
	"path"
	"slices"
	"strings"
	"unicode"

	"github.com/skillplane/skillplane/tools/internal/diag"
	"github.com/skillplane/skillplane/tools/internal/lazy"
	"github.com/skillplane/skillplane/tools/internal/markdown"
	"github.com/skillplane/skillplane/tools/internal/yamldoc"
)

// SkillsDir stands, in a rule's text, for the folder in which the host has its skills.
const SkillsDir = "${SKILLS_DIR}"

// maxGlobs bounds a rule's patterns, once their braces are written out.
const maxGlobs = 1000

// Rule is text that is always in context, or whenever a matching file is.
type Rule struct {
	// File is how findings name it. Links in Text start from there, if it is a path from the project's root.
	File string `json:"file"`
	Name string `json:"name"`
	// Text is Markdown without front matter, with one final newline.
	Text string `json:"text"`
	// Paths are patterns from the project's root, with no braces. Without any, the rule always applies.
	Paths []string `json:"paths,omitempty"`
}

//go:embed rule.schema.json
var ruleSchemaText string

var (
	ruleSchema = yamldoc.NewSchema(ruleSchemaText)
	// pathKeys are our key, and Cursor's and Copilot's.
	pathKeys  = []string{"paths", "globs", "applyTo"}
	ruleKeys  = append([]string{"name", "title", "description", "alwaysApply"}, pathKeys...)
	ruleEnd   = lazy.Regexp(`(?i)(\.instructions)?\.(md|mdc|markdown)$`)
	notInSlug = lazy.Regexp(`[^\pL\pN_]+`)
	// bareGlob is a pattern that YAML would take for an alias or a mapping.
	bareGlob = lazy.Regexp(`^(\s*(?:-|paths:|globs:|applyTo:)\s+)([*{]\S*(?:,\s*\S+)*)(\s+#.*|\s*)$`)
	braces   = lazy.Regexp(`\{([^{}]*)\}`)
)

// slug makes a file's name of any text.
func slug(text string) string {
	return strings.Trim(notInSlug().ReplaceAllString(strings.ToLower(text), "-"), "-")
}

// ReadRules reads the rules under a folder, at any depth, in order of path. Findings name the folder as dir.
// It follows no link, since that could put any file of the user's into every request.
func ReadRules(fsys fs.FS, dir string) ([]*Rule, diag.List) {
	var rules []*Rule
	var found diag.List
	named := map[string]string{}
	_ = fs.WalkDir(fsys, ".", func(name string, entry fs.DirEntry, err error) error { // Each error becomes a finding.
		file := path.Join(dir, name)
		at := diag.At(file, 1)
		var raw []byte
		switch {
		case err != nil:
		case name != "." && strings.HasPrefix(entry.Name(), ".") && entry.IsDir():
			return fs.SkipDir
		case entry.Type()&fs.ModeSymlink != 0:
			found.Add(diag.Symlink, at, "name the file itself among the rules", "a symlink among rules is not followed")
			return nil
		case !entry.Type().IsRegular() || !IsRuleFile(name):
			return nil
		default:
			if info, err := entry.Info(); err == nil && info.Size() > MaxFileBytes {
				found.Add(diag.SizeLimit, at, "move the text into a skill", "the file is %d bytes; the limit is %d", info.Size(), MaxFileBytes)
				return nil
			}
			raw, err = fs.ReadFile(fsys, name)
		}
		if err != nil {
			found.Add(diag.Unreadable, at, "make it readable", "cannot read the rules: %v", err)
			return nil
		}
		r, more := ReadRule(file, raw)
		if found = append(found, more...); r == nil {
			return nil
		}
		if other := named[r.Name]; other != "" {
			found.Add(diag.DuplicateName, at, "rename one of them", "the rules %s and %s are both named %q", other, file, r.Name)
		}
		named[r.Name], rules = file, append(rules, r)
		return nil
	})
	return rules, found
}

// IsRuleFile tells a rule from a README, an editor's leftover or a BUILD file in a folder of rules.
func IsRuleFile(name string) bool {
	name = path.Base(name)
	return ruleEnd().MatchString(name) && name[0] != '.' && !strings.EqualFold(ruleEnd().ReplaceAllString(name, ""), "readme")
}

// ReadRule reads one rule, whose front matter is optional. It returns nil if the rule is invalid or has no text.
func ReadRule(file string, raw []byte) (*Rule, diag.List) {
	text, found := yamldoc.Text(file, raw)
	if found.Failed() {
		return nil, found
	}
	top := diag.At(file, 1)
	r := &Rule{File: file, Name: slug(ruleEnd().ReplaceAllString(path.Base(file), ""))}
	if fault := nameFault(r.Name); fault != "" {
		found.Add(diag.FileName, top, "name the file with letters, digits and hyphens", "the rule's name %q %s", r.Name, fault)
	}
	switch head, body, fences := split(text); fences {
	case 1:
		found.Add(diag.FrontMatter, top, "end it with a line ---", "the front matter is never closed")
	case 2:
		text = body
		r.readFrontMatter(head, &found)
	}
	if line := markdown.Tangled(text); line > 0 {
		found.Add(diag.SizeLimit, top, "break the line up", "line %d of the text has too many brackets or levels to be read", line)
	}
	if bytes.Contains(text, []byte("<!-- skillplane:")) {
		found.Add(diag.Schema, top, "remove the line", "the rule contains a marker of skillplane's own block")
	}
	if r.Text = strings.TrimLeft(strings.TrimRight(string(text), " \t\n"), "\n") + "\n"; r.Text == "\n" {
		found.Add(diag.EmptyBody, top, "write the rule, or remove the file", "the rule has no text, so it is left out")
	}
	if found.Failed() || r.Text == "\n" {
		return nil, found
	}
	return r, found
}

func (r *Rule) readFrontMatter(head []string, found *diag.List) {
	for i, line := range head {
		if m := bareGlob().FindStringSubmatch(line); m != nil {
			head[i] = m[1] + yamldoc.Quote(m[2])
		}
	}
	var front map[string]any
	doc, more := ruleSchema.Load(r.File, []byte(strings.Join(head, "\n")), &front)
	if *found = append(*found, more...); doc == nil {
		return
	}
	for i := 0; i < len(doc.Root.Content); i += 2 {
		key := doc.Root.Content[i].Value
		at := doc.PosOf(doc.Root.Content[i])
		switch {
		case slices.Contains(pathKeys, key):
			r.addPaths(front[key], at, found)
		case slices.Contains(ruleKeys, key):
		case diag.Nearest(key, []string{"paths", "globs", "applyto", "files", "filematchpattern"}) != "":
			// Passed over, it would put the rule into every request.
			found.Add(diag.Schema, at, `rename it to "paths"`, "unknown key %q", key)
		default:
			found.Add(diag.UnknownKey, at, "remove it: a rule's front matter has only paths", "unknown key %q", key)
		}
	}
	if front["alwaysApply"] == false && len(r.Paths) == 0 {
		found.Add(diag.Schema, doc.Pos("/alwaysApply"), "give it paths, or make it a skill, which loads on demand", "the rule does not always apply, and names no files")
	}
	if front["alwaysApply"] == true || slices.Contains(r.Paths, "**") {
		r.Paths = nil
	}
}

// addPaths writes out braces and commas, which the hosts read in different ways.
func (r *Rule) addPaths(value any, at diag.Pos, found *diag.List) {
	var queue []string
	if text, ok := value.(string); ok {
		queue = splitGlobs(text)
	} else if value != nil {
		for _, item := range words(value) {
			queue = append(queue, splitGlobs(item)...)
		}
	}
	for work := 0; len(queue) > 0; work++ {
		glob := strings.TrimPrefix(strings.TrimSpace(queue[0]), "./")
		queue = queue[1:]
		switch m := braces().FindStringSubmatchIndex(glob); {
		case len(r.Paths)+len(queue) >= maxGlobs || len(glob) > maxGlobs || work > 10*maxGlobs:
			found.Add(diag.SizeLimit, at, "use wider patterns", "a rule takes at most %d patterns of %d bytes each", maxGlobs, maxGlobs)
			return
		case m != nil:
			var choices []string
			for choice := range strings.SplitSeq(glob[m[2]:m[3]], ",") {
				choices = append(choices, glob[:m[0]]+strings.TrimSpace(choice)+glob[m[1]:])
			}
			queue = append(choices, queue...)
		case path.IsAbs(glob) || strings.HasPrefix(glob, "../") || strings.HasPrefix(glob, "!") || strings.ContainsAny(glob, "{}\\`") || strings.ContainsFunc(glob, unicode.IsControl):
			found.Add(diag.Schema, at, `write the files to match from the project's root, with slashes, as in "src/**/*.ts"`, "not every host can match the pattern %q", glob)
		case strings.HasSuffix(glob, "/"):
			queue = slices.Insert(queue, 0, glob+"**")
		case glob != "" && !slices.Contains(r.Paths, glob):
			r.Paths = append(r.Paths, glob)
		}
	}
}

// splitGlobs cuts text at each comma outside braces.
func splitGlobs(text string) []string {
	depth := 0
	return strings.Split(strings.Map(func(r rune) rune {
		switch {
		case r == '{':
			depth++
		case r == '}':
			depth--
		case r == ',' && depth == 0:
			return '\n'
		}
		return r
	}, text), "\n")
}
