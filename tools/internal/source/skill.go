// Package source reads skills and profiles as people save them, and checks each by itself.
package source

import (
	"bytes"
	_ "embed"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/skillplane/skillplane/tools/internal/diag"
	"github.com/skillplane/skillplane/tools/internal/lazy"
	"github.com/skillplane/skillplane/tools/internal/markdown"
	"github.com/skillplane/skillplane/tools/internal/tree"
	"github.com/skillplane/skillplane/tools/internal/yamldoc"
)

// The names of a skill's own files.
const (
	SkillFile   = "SKILL.md"
	RoutingFile = "routing.yaml"
)

// Limits of the Agent Skills specification, in code points.
const (
	MaxName          = 64
	MaxDescription   = 1024
	MaxCompatibility = 500
)

// SpecKeys are the optional front matter keys of the Agent Skills specification.
var SpecKeys = []string{"license", "compatibility", "metadata", "allowed-tools"}

// HostKeys are the front matter keys that only some hosts act on.
var HostKeys = []string{
	"agent", "argument-hint", "arguments", "context", "disable-model-invocation", "disabled", "disallowed-tools", "effort",
	"hooks", "model", "paths", "shell", "user-invocable", "when_to_use",
}

// switchKeys are true or false.
var switchKeys = []string{"disable-model-invocation", "disabled", "user-invocable"}

// ignoreKey, under metadata, lists the checks that are turned off for a skill.
const ignoreKey = "skillplane-ignore"

// Folder is a skill's files as they were saved.
type Folder struct {
	// Dir is the folder as findings name it. It never reaches an output.
	Dir string
	// Name is the folder's own name.
	Name  string
	Files tree.Tree
	// Shared are the files from elsewhere in the collection that it uses. Their paths start with "../".
	Shared tree.Tree
	// Copies are the other places at which the collection has this skill.
	Copies []string
	// Plugin is the root of the plugin that it lies in.
	Plugin string
	// Command is set, to its plugin's name, for a command. Dir is then the command's file, which is all of Files.
	Command string
	// Left names its development files.
	Left []string
	// Findings are those made while the files were gathered.
	Findings diag.List
	embedded bool
}

// main returns the file that has the skill's text, or nil.
func (f Folder) main() *tree.File {
	if main := f.Files.Find(SkillFile); main != nil {
		return main
	} else if i := slices.IndexFunc(f.Files, func(file tree.File) bool { return f.Command != "" || strings.EqualFold(file.Path, SkillFile) }); i >= 0 {
		return &f.Files[i]
	}
	return nil
}

// Skill is a skill that has been read.
type Skill struct {
	Dir, Name, Description string
	Keys                   []Key
	// Main is the name of the skill's SKILL.md, in the letter case that it has.
	Main     string
	Body     []byte
	BodyLine int
	Routing  Routing
	// Files are the other files that ship. Shared ones come last, with paths that start with "../".
	Files tree.Tree
	// Manual skills are used only when the user names them. Internal ones are for their own repository.
	Manual, Internal bool
	// Ignore lists the checks that are turned off.
	Ignore []string
	// Lines gives the line of "name" and "description" in SKILL.md, and of JSON pointers in routing.yaml.
	Lines map[string]int
}

//go:embed skill.schema.json
var skillSchemaText string
var skillSchema = yamldoc.NewSchema(skillSchemaText)

var validName = regexp.MustCompile(`^[a-z0-9]+(-[a-z0-9]+)*$`)

// ValidName reports whether a name follows the Agent Skills specification.
func ValidName(name string) bool { return validName.MatchString(name) && len(name) <= MaxName }

// IsSkillFile reports whether hosts would take a file for a skill.
func IsSkillFile(name string) bool { return strings.EqualFold(path.Base(name), SkillFile) }

// IsSourceOnly reports whether a file or folder, named from its skill's folder, serves the build or the tests and never ships.
func IsSourceOnly(name string) bool {
	top, _, _ := strings.Cut(name, "/")
	return slices.Contains([]string{RoutingFile, "BUILD", "BUILD.bazel"}, name) ||
		slices.Contains([]string{"claims.yaml", "claims.yml", "claims", "evals"}, strings.ToLower(top)) ||
		slices.Contains([]string{".DS_Store", "Thumbs.db", ".gitignore"}, path.Base(name))
}

// ReadSkill reads one skill and reports all that is wrong with it alone. It returns nil if there is
// no telling the skill's name or place.
func ReadSkill(folder Folder) (*Skill, diag.List) {
	s := &Skill{Dir: folder.Dir, Main: SkillFile, Lines: map[string]int{}}
	found := slices.Concat(folder.Findings, checkFileNames(folder))
	var main tree.File
	placed := true
	for _, f := range slices.Concat(folder.Files.Sorted(), folder.Shared.Sorted()) {
		if markdown.Is(f.Path) {
			if line := markdown.Tangled(f.Data); line > 0 {
				found.Add(diag.SizeLimit, s.At(f.Path, line), "break the line up, or give the file a name that does not end in .md", "the Markdown has too many brackets or levels on one line to be read")
			}
		}
		switch {
		case f.Path == RoutingFile:
			placed = s.readRouting(routingSchema.Trusting(folder.embedded), f.Data, &found)
		case main.Path == "" && (folder.Command != "" || strings.EqualFold(f.Path, SkillFile)):
			s.Main, main = f.Path, f
		case !IsSourceOnly(f.Path):
			s.Files = append(s.Files, clean(f))
		}
	}
	s.checkReferences(&found)
	if !s.readMain(folder, main.Data, &found) || !placed {
		return nil, found
	}
	s.Routing.migrate(s.Name)
	return s, found
}

// At returns the start of a line in one of the skill's files.
func (s *Skill) At(file string, line int) diag.Pos { return diag.At(path.Join(s.Dir, file), line) }

func (s *Skill) readRouting(schema *yamldoc.Schema, raw []byte, found *diag.List) bool {
	r, doc, more := readRouting(schema, path.Join(s.Dir, RoutingFile), raw)
	if *found = append(*found, more...); doc == nil {
		return false
	}
	s.Routing = r
	for key, n := range map[string]int{"layer": 0, "roles": 0, "reviewer": 0, "professionals": len(r.Professionals), "skip_when": len(r.SkipWhen), "references": len(r.References)} {
		s.Lines["/"+key] = doc.Pos("/" + key).Line
		for i := range n {
			pointer := "/" + key + "/" + strconv.Itoa(i)
			s.Lines[pointer] = doc.Pos(pointer).Line
		}
	}
	return true
}

func (s *Skill) checkReferences(found *diag.List) {
	if s.Routing.Layer == "" {
		return
	}
	listed := map[string]bool{}
	for i, ref := range s.Routing.References {
		ref.Path = path.Clean(ref.Path)
		s.Routing.References[i], listed[ref.Path] = ref, true
		if s.Files.Find(ref.Path) == nil || IsSkillFile(ref.Path) {
			found.Add(diag.MissingReference, s.At(RoutingFile, s.Lines[fmt.Sprint("/references/", i)]),
				"add the file, or correct its path, which starts from the skill's folder", "reference %q is not among the skill's other files", ref.Path)
		}
	}
	for _, f := range s.Files {
		if strings.HasPrefix(f.Path, "references/") && markdown.Is(f.Path) && !listed[f.Path] {
			found.Add(diag.UnlistedReference, s.At(f.Path, 1), "add it under references: in routing.yaml, with a load_when", "nothing says when %q loads", f.Path)
		}
	}
}

func (s *Skill) readMain(folder Folder, raw []byte, found *diag.List) bool {
	folderName := folder.Name
	if folder.Command != "" {
		raw = commandText(raw)
	}
	doc, more := readDocument(path.Join(s.Dir, s.Main), raw)
	if *found = append(*found, more...); doc == nil {
		return false
	}
	s.Keys = doc.keys("name", "description")
	s.Body, s.BodyLine = doc.body, doc.bodyLine
	s.Lines["name"], s.Lines["description"] = doc.Pos("/name").Line, doc.Pos("/description").Line
	s.checkKeys(doc, found)
	value := doc.value()
	if folder.Command != "" {
		if value["name"] = folderName; value["description"] == nil {
			value["description"] = firstLine(s.Body)
		}
	}
	s.Internal = doc.internal()
	s.readManual(folder.Command != "")
	more = skillSchema.Trusting(folder.embedded).Validate(doc.Doc, value)
	if *found = append(*found, more...); more.Failed() {
		return false
	}
	s.Description, _ = value["description"].(string)
	if len(bytes.TrimSpace(s.Body)) == 0 {
		found.Add(diag.EmptyBody, s.At(s.Main, s.BodyLine-1), "write the instructions below the front matter", "the skill has no body")
	}
	if s.Name, _ = value["name"].(string); s.Name == "" {
		s.Name = folderName
		found.Add(diag.NameFormat, s.At(s.Main, 1), "add the line \"name: "+folderName+"\"", "the skill has no name, so it takes its folder's")
	} else if s.Name != folderName {
		found.Add(diag.NameMismatch, doc.Pos("/name"), "rename one of them; the output folder takes the declared name",
			"the name is %q, but the folder is %q", s.Name, folderName)
	}
	return checkName(s.Name, doc.Pos("/name"), found)
}

// checkName reports whether a name can be a file's, and warns if it strays from the specification.
func checkName(name string, at diag.Pos, found *diag.List) bool {
	const hint = "use lower-case letters, digits and single hyphens"
	fault := nameFault(name)
	if strings.Contains(name, "/") || strings.HasPrefix(name, ".") || strings.EqualFold(name, "skill") || IsSkillFile(name) {
		fault = "would hide or misplace it"
	}
	if fault != "" {
		found.Add(diag.FileName, at, hint, "the name %q cannot name a folder: it %s", name, fault)
	} else if !validName.MatchString(name) {
		found.Add(diag.NameFormat, at, hint, "the name %q does not follow the specification", name)
	}
	return fault == ""
}

// denial matches a key that takes something away, for which no hint may suggest one that grants it.
var denial = lazy.Regexp(`(?i)^(dis|un|no|de|ex|forbid|block|ban)`)

func (s *Skill) checkKeys(doc *document, found *diag.List) {
	known := slices.Concat([]string{"name", "description"}, SpecKeys, HostKeys)
	for _, k := range s.Keys {
		if !slices.Contains(known, k.Name) {
			hint := "move it under metadata:"
			if near := diag.Nearest(k.Name, known); denial().MatchString(k.Name) && strings.Contains(strings.ToLower(k.Name), "tool") {
				hint = `rename it to "disallowed-tools"`
			} else if name := plainKey(k.Name); name == "tools" || name == "readonly" {
				hint = `no host limits a skill by it: list what the skill may not use under "disallowed-tools"`
			} else if near != "" {
				hint = fmt.Sprintf("rename it to %q", near)
			}
			found.Add(diag.UnknownKey, s.At(s.Main, k.Line), hint, "unknown key %q", k.Name)
		} else if n := utf8.RuneCountInString(k.Text); k.Name == "compatibility" && n > MaxCompatibility {
			found.Add(diag.DescriptionLength, s.At(s.Main, k.Line), "shorten it", "compatibility has %d characters; the limit is %d", n, MaxCompatibility)
		} else if slices.Contains(switchKeys, k.Name) && !strings.EqualFold(k.Text, "true") && !strings.EqualFold(k.Text, "false") {
			found.Add(diag.AmbiguousValue, s.At(s.Main, k.Line), "write true or false", "hosts differ on what %q means for %s", k.Text, k.Name)
		}
	}
	value := doc.value()["metadata"]
	metadata, ok := value.(map[string]any)
	if value != nil && !ok {
		found.Add(diag.AmbiguousValue, doc.Pos("/metadata"), `write one indented "key: value" a line below it`, "metadata is not a set of keys, as the specification has it")
	}
	if metadata[ignoreKey] == nil {
		return
	}
	var names []string
	for _, c := range diag.Checks {
		if !c.Required {
			names = append(names, c.Name)
		}
	}
	for _, name := range words(metadata[ignoreKey]) {
		if slices.Contains(names, name) {
			s.Ignore = append(s.Ignore, name)
		} else {
			found.Add(diag.Schema, doc.Pos("/metadata/"+ignoreKey), diag.Suggest(name, names), "%q is not a check that can be turned off", name)
		}
	}
}

// words reads a list that is written either as a YAML list or as one line. Arguments, as in
// "Bash(git diff:*)", belong to their word.
func words(value any) []string {
	if list, ok := value.([]any); ok {
		out := []string{}
		for _, item := range list {
			out = append(out, fmt.Sprint(item))
		}
		return out
	}
	text, _ := value.(string)
	var out []string
	start, depth := 0, 0
	for i, r := range text + " " {
		switch {
		case r == '(':
			depth++
		case r == ')':
			depth--
		case i == len(text) || depth <= 0 && (r == ',' || unicode.IsSpace(r)):
			if i > start {
				out = append(out, text[start:i])
			}
			start = i + utf8.RuneLen(r)
		}
	}
	return out
}
