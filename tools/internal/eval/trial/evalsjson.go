package trial

import (
	"bytes"
	"cmp"
	_ "embed"
	"encoding/json"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/skillplane/skillplane/tools/internal/diag"
	"github.com/skillplane/skillplane/tools/internal/lazy"
	"github.com/skillplane/skillplane/tools/internal/tree"
	"github.com/skillplane/skillplane/tools/internal/yamldoc"
)

var (
	//go:embed evals.schema.json
	evalsSchemaText string
	//go:embed triggers.schema.json
	triggersSchemaText string

	evalsSchema    = yamldoc.NewSchema(evalsSchemaText)
	triggersSchema = yamldoc.NewSchema(triggersSchemaText)
)

// jsonCase has both spellings: skill-creator's expectations, and the Agent Skills guide's assertions.
type jsonCase struct {
	ID                       any
	Name, Prompt, Check      string
	ExpectedOutput           string `json:"expected_output"`
	Files                    []string
	Expectations, Assertions []assertion
	// unknown are other tools' keys, or misspelt ones.
	unknown []string
}

func (c *jsonCase) UnmarshalJSON(data []byte) error {
	type keys jsonCase
	var all map[string]any
	err := cmp.Or(json.Unmarshal(data, (*keys)(c)), json.Unmarshal(data, &all))
	for key := range all {
		if !slices.Contains([]string{"id", "name", "description", "prompt", "check", "expected_output", "files", "expectations", "assertions"}, strings.ToLower(key)) {
			c.unknown = append(c.unknown, key)
		}
	}
	return err
}

// jsonCases is the file: an object with the cases under "evals", or the bare list.
type jsonCases struct {
	Evals   []jsonCase
	pointer string
}

func (c *jsonCases) UnmarshalJSON(data []byte) error {
	if bytes.HasPrefix(data, []byte("[")) {
		return json.Unmarshal(data, &c.Evals)
	}
	c.pointer = "/evals"
	return json.Unmarshal(data, &struct{ Evals *[]jsonCase }{&c.Evals})
}

// assertion is a statement, or one of the objects that people write in its place.
type assertion map[string]any

func (a *assertion) UnmarshalJSON(data []byte) error {
	var text string
	if json.Unmarshal(data, &text) == nil {
		*a = assertion{"text": text}
		return nil
	}
	return json.Unmarshal(data, (*map[string]any)(a))
}

// first returns the text under the first of some keys that has any.
func (a assertion) first(keys ...string) string {
	for _, key := range keys {
		if text, _ := a[key].(string); strings.TrimSpace(text) != "" {
			return text
		}
	}
	return ""
}

func (a assertion) grader() Grader {
	kind, text := strings.ToLower(a.first("type", "kind")), a.first("text", "assertion", "statement", "criteria", "description")
	operand, file := a.first("value", "pattern", "substring"), a.first("path", "file")
	g := Grader{Name: cmp.Or(text, a.first("name", "id"), strings.TrimSpace(kind+" "+cmp.Or(operand, file)), "assertion"), Weight: 1}
	if weight, _ := a["weight"].(float64); weight > 0 {
		g.Weight = weight
	}
	switch positive := strings.TrimPrefix(kind, "not_"); {
	case operand != "" && (positive == "contains" || positive == "regex") && a["target"] == nil:
		if positive == "contains" {
			operand = regexp.QuoteMeta(operand)
		}
		g.Focus.Path = file
		g.Test, g.Unrunnable = matches(operand, a.first("flags"), g.Focus, map[bool]string{true: "contains", false: "not_contains"}[positive == kind])
	case kind == "file_exists" && cmp.Or(file, operand) != "":
		g.Test, g.Unrunnable = creates(cmp.Or(file, operand), a["exists"] != false)
	case text != "" && a["value"] == nil && a.first("pattern", "substring", "command", "script") == "":
		g.Statement = text
	default:
		g.Unrunnable = fmt.Sprintf("there is no grader for an assertion of type %q with these keys", kind)
	}
	return g
}

func (r *reader) evalsJSON(f tree.File) (cases []*Case) {
	name := path.Join(r.dir, f.Path)
	var file jsonCases
	found := evalsSchema.LoadJSON(name, f.Data, &file)
	if r.found = append(r.found, found...); found.Failed() {
		return nil
	}
	text, _ := yamldoc.Text(name, f.Data) // It has loaded.
	doc, _ := yamldoc.Parse(name, text)   // This is for positions alone.
	for i, in := range file.Evals {
		c := &Case{ID: cmp.Or(idText(in.ID), in.Name, fmt.Sprint(i+1)), Prompt: in.Prompt, Ignored: in.unknown, at: r.at(f.Path)}
		if doc != nil {
			c.at = doc.Pos(fmt.Sprintf("%s/%d", file.pointer, i))
		}
		if in.Check != "" {
			if program, ok := r.locate(in.Check, c.at, ".", EvalsDir); ok {
				if files := (&reader{fsys: r.fsys}).tree(program, c.at); files.Find(program) == nil || len(bytes.TrimSpace(files[0].Data)) == 0 {
					r.found.Add(diag.Schema, c.at, "name a program that exits 0 if the work is right", "the check %q is empty, or is no file in the skill's folder", in.Check)
				}
				c.Graders = append(c.Graders, Grader{Name: program, Weight: 1, Program: program})
			}
		}
		for _, a := range slices.Concat(in.Expectations, in.Assertions) {
			c.Graders = append(c.Graders, a.grader())
		}
		if len(c.Graders) == 0 && strings.TrimSpace(in.ExpectedOutput) != "" {
			c.Graders = []Grader{{Name: in.ExpectedOutput, Weight: 1, Statement: "The work matches this description: " + in.ExpectedOutput}}
		}
		c.Files = r.workspace(c, in.Files)
		cases = append(cases, c)
	}
	return cases
}

// idText writes an id that is a text, a number or nil.
func idText(id any) string {
	if number, ok := id.(float64); ok {
		return strconv.FormatFloat(number, 'f', -1, 64)
	}
	text, _ := id.(string)
	return text
}

// workspace reads the files that a case lists, and moves them to where its prompt looks for them.
func (r *reader) workspace(c *Case, listed []string) (files tree.Tree) {
	var common string
	seen := map[string]bool{}
	for _, entry := range listed {
		name, ok := r.locate(entry, c.at, ".", EvalsDir, "evals/files")
		if !ok {
			continue
		}
		common = cmp.Or(common, path.Dir(name))
		for !under(name, common) {
			common = path.Dir(common)
		}
		// The limits are on one case's files, since many cases may list the same ones.
		own := reader{fsys: r.fsys, dir: r.dir}
		for _, f := range own.tree(name, c.at) {
			if strings.EqualFold(f.Path, EvalsFile) || strings.EqualFold(f.Path, TriggersFile) {
				own.found.Add(diag.Schema, c.at, "list only the files that the agent works on", "%q would show the agent %s", entry, f.Path)
			}
			if !seen[f.Path] && !slices.ContainsFunc(c.Graders, func(g Grader) bool { return g.Program == f.Path }) {
				seen[f.Path], files = true, append(files, f)
			}
		}
		r.found = append(r.found, own.found...)
	}
	if len(files) == 0 {
		return nil
	}
	root := workspaceRoot(c.Prompt, common, files)
	for i := range files {
		files[i].Path = strings.TrimPrefix(files[i].Path, root+"/")
	}
	return files
}

// workspaceRoot chooses the folder of the skill that the workspace stands for: the outermost from which the
// prompt names one of the files. Failing that it is evals/files, or else the folder that they share.
func workspaceRoot(prompt, common string, files tree.Tree) string {
	words := map[string]bool{}
	for _, word := range pathWord().FindAllString(prompt, -1) {
		words[path.Clean(strings.TrimRight(word, "."))] = true
	}
	root := common
	if under(common, "evals/files") {
		root = "evals/files"
	}
	for dir := common; ; dir = path.Dir(dir) {
		if slices.ContainsFunc(files, func(f tree.File) bool { return words[strings.TrimPrefix(f.Path, dir+"/")] }) {
			root = dir
		}
		if dir == "." {
			return root
		}
	}
}

var pathWord = lazy.Regexp(`[\pL\pN_./-]+`)

func under(name, dir string) bool {
	return dir == "." || name == dir || strings.HasPrefix(name, dir+"/")
}

func (r *reader) triggersJSON(f tree.File) []Trigger {
	var listed, triggers []Trigger
	r.found = append(r.found, triggersSchema.LoadJSON(path.Join(r.dir, f.Path), f.Data, &listed)...)
	should := map[string]bool{}
	for _, t := range listed {
		if before, seen := should[t.Query]; !seen {
			should[t.Query], triggers = t.ShouldTrigger, append(triggers, t)
		} else if before != t.ShouldTrigger {
			r.found.Add(diag.Schema, r.at(f.Path), "keep one of the two", "%q both should and should not trigger", t.Query)
		}
	}
	return triggers
}
