// Package changes compares two versions of a source, and picks out what a reviewer should read first.
package changes

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/rogpeppe/go-internal/diff"

	"github.com/skillplane/skillplane/tools/internal/diag"
	"github.com/skillplane/skillplane/tools/internal/lazy"
	"github.com/skillplane/skillplane/tools/internal/source"
	"github.com/skillplane/skillplane/tools/internal/tokens"
	"github.com/skillplane/skillplane/tools/internal/tree"
	"github.com/skillplane/skillplane/tools/internal/yamldoc"
)

// Kind is a reason for care.
type Kind string

// The kinds, most pressing first.
const (
	Script      Kind = "script"
	Tools       Kind = "tools"
	Hidden      Kind = "hidden"
	Description Kind = "description"
)

var kinds = []Kind{Script, Tools, Hidden, Description}

// Concern is one change that deserves care.
type Concern struct {
	Kind Kind   `json:"kind"`
	Path string `json:"path"`
	What string `json:"what"`
	// Was is the earlier value, if the file had front matter before.
	Was string `json:"was,omitempty"`
}

// Change is a file that differs. Before is nil if it is new, and After if it has gone.
type Change struct {
	Path          string
	Before, After *tree.File
}

// Review is what a moved pin changes; its JSON form is stable.
type Review struct {
	Name string `json:"name"`
	// From and To are commits or, for the built-in library, digests. From is "" for a first pin.
	From     string    `json:"from,omitempty"`
	To       string    `json:"to"`
	Concerns []Concern `json:"concerns"`
	// Files gives each file that differs, with its Verb.
	Files   map[string]string `json:"files"`
	Listing Cost              `json:"listing_tokens"`
	Text    Cost              `json:"text_tokens"`
	Changes []Change          `json:"-"`
}

// Compare fills the review in from what was taken at each pin. before is nil if it could not be read.
func (r *Review) Compare(before, after tree.Tree, deferred bool) {
	r.Files, r.Changes = map[string]string{}, Between(before, after)
	r.Concerns = Concerns(r.Changes)
	r.Listing, r.Text = Costs(r.Changes, deferred)
	for _, c := range r.Changes {
		r.Files[c.Path] = c.Verb()
	}
}

// Between returns the files that differ, in order of path.
func Between(before, after tree.Tree) []Change {
	byPath := map[string]Change{}
	for i, f := range before {
		byPath[f.Path] = Change{Path: f.Path, Before: &before[i]}
	}
	for i, f := range after {
		if was := byPath[f.Path].Before; was != nil && was.Executable == f.Executable && bytes.Equal(was.Data, f.Data) {
			delete(byPath, f.Path)
		} else {
			byPath[f.Path] = Change{f.Path, was, &after[i]}
		}
	}
	return slices.SortedFunc(maps.Values(byPath), func(a, b Change) int { return cmp.Compare(a.Path, b.Path) })
}

func data(f *tree.File) []byte {
	if f == nil {
		return nil
	}
	return f.Data
}

// Verb says what happened to the file.
func (c Change) Verb() string {
	switch {
	case c.Before == nil:
		return "new"
	case c.After == nil:
		return "removed"
	}
	return "changed"
}

// Diff returns the change as the lines of a unified diff.
func (c Change) Diff() []string {
	before, after := data(c.Before), data(c.After)
	if bytes.IndexByte(before, 0) >= 0 || bytes.IndexByte(after, 0) >= 0 || bytes.Equal(before, after) {
		return []string{fmt.Sprintf("%s: %s, from %d to %d bytes", c.Path, c.Verb(), len(before), len(after))}
	}
	name := diag.Printable(c.Path)
	return strings.Split(strings.TrimSuffix(string(diff.Diff("a/"+name, before, "b/"+name, after)), "\n"), "\n")[1:]
}

var (
	scriptName = lazy.Regexp(`(?i)(^|/)(scripts?|bin|hooks)/|(^|/)(makefile|package\.json|requirements\.txt)$|` +
		`\.(sh|bash|zsh|fish|py|pyc|[cm]?[jt]s|rb|pl|php|lua|go|rs|ps1|psm1|bat|cmd|vbs|exe|dll|so|jar|wasm)$`)
	// loadCommand matches what Claude Code runs as it loads a skill.
	loadCommand = lazy.Regexp("(?s)```!.*?```|!`[^`\n]+`")
	toolKey     = lazy.Regexp(`(?i)tool|permission|hook|mcp|capabilit|read.?only|sandbox|invocation|^(agent|context|shell)$`)
)

// Concerns returns what deserves care, most pressing first.
func Concerns(changed []Change) []Concern {
	found := []Concern{}
	for _, c := range changed {
		if c.After == nil {
			continue
		}
		add := func(kind Kind, format string, args ...any) {
			found = append(found, Concern{Kind: kind, Path: c.Path, What: fmt.Sprintf(format, args...)})
		}
		before, after := data(c.Before), c.After.Data
		if c.After.Executable || bytes.HasPrefix(after, []byte("#!")) || scriptName().MatchString(c.Path) && path.Ext(c.Path) != ".md" {
			add(Script, "%s", c.Verb())
		} else {
			for _, command := range loadCommand().FindAll(after, 100) {
				if source.IsSkillFile(c.Path) && !bytes.Contains(before, command) {
					add(Script, "Claude Code may run this as it loads the skill: %s", brief(string(command)))
				}
			}
		}
		if hidden := diag.Hidden(after); len(hidden) > 0 {
			old, lines := map[string]bool{}, strings.Split(string(after), "\n")
			for line := range strings.SplitSeq(string(before), "\n") {
				old[line] = true
			}
			for _, run := range hidden {
				if !old[lines[min(run.Line, len(lines))-1]] {
					add(Hidden, "line %d has %s", run.Line, run.What)
				}
			}
		}
		was, now := frontMatter(c.Before), frontMatter(c.After)
		for _, key := range slices.Compact(slices.Sorted(slices.Values(slices.AppendSeq(slices.Collect(maps.Keys(was)), maps.Keys(now))))) {
			switch value := brief(cmp.Or(now[key], "not set")); {
			case was[key] == now[key]:
				continue
			case key == "description" || key == "when_to_use":
				add(Description, "%s", value)
			case toolKey().MatchString(key):
				add(Tools, "%s: %s", key, value)
			default:
				continue
			}
			if c.Before != nil {
				found[len(found)-1].Was = brief(cmp.Or(was[key], "not set"))
			}
		}
		if c.Before == nil && now["name"] != "" && !source.IsSkillFile(c.Path) && now["tools"]+now["capabilities"] == "" && strings.Contains("/"+c.Path, "/agents/") {
			add(Tools, "a new profile with no list of tools")
		}
	}
	slices.SortStableFunc(found, func(a, b Concern) int { return slices.Index(kinds, a.Kind) - slices.Index(kinds, b.Kind) })
	return found
}

// brief puts text on one line. It is long enough for any description that a host takes.
func brief(text string) string {
	if text = strings.Join(strings.Fields(text), " "); utf8.RuneCountInString(text) > source.MaxDescription {
		return string([]rune(text)[:source.MaxDescription]) + "..."
	}
	return text
}

// frontMatter gives each key's value as text, in one form however it was written.
func frontMatter(f *tree.File) map[string]string {
	values := map[string]string{}
	if f == nil || !strings.EqualFold(path.Ext(f.Path), ".md") {
		return values
	}
	doc, _, _ := source.ReadFrontMatter(f.Path, f.Data)
	if doc == nil {
		return values
	}
	keys, _ := yamldoc.Value(doc.Root).(map[string]any)
	for key, value := range keys {
		text, ok := value.(string)
		if !ok {
			encoded, _ := json.Marshal(value) // It has the types of encoding/json.
			text = string(encoded)
		}
		values[key] = cmp.Or(text, `""`)
	}
	return values
}

// Cost is a number of tokens before and after.
type Cost struct {
	Before int `json:"before"`
	After  int `json:"after"`
}

// Costs counts, for the files that changed, the names and descriptions that a host lists, and the Markdown that loads on use.
func Costs(changed []Change, deferred bool) (listing, text Cost) {
	count := func(f *tree.File, listing, text *int) {
		if f == nil || path.Ext(f.Path) != ".md" {
			return
		}
		*text += tokens.Count(string(f.Data))
		if front := frontMatter(f); source.IsSkillFile(f.Path) && !deferred && front["disable-model-invocation"] != "true" {
			*listing += tokens.Count(front["name"] + ": " + front["description"] + "\n")
		}
	}
	for _, c := range changed {
		count(c.Before, &listing.Before, &text.Before)
		count(c.After, &listing.After, &text.After)
	}
	return listing, text
}
