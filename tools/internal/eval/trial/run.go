package trial

import (
	"bytes"
	_ "embed"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/skillplane/skillplane/tools/internal/eval/capture"
	"github.com/skillplane/skillplane/tools/internal/eval/judge"
	"github.com/skillplane/skillplane/tools/internal/run"
	"github.com/skillplane/skillplane/tools/internal/tree"
	"github.com/skillplane/skillplane/tools/internal/yamldoc"
)

// Run is what one agent did with one prompt, as it is stored. It does not say which arm it was made for:
// a run with today's skill is tomorrow's baseline.
type Run struct {
	Version int             `json:"version"`
	Loaded  capture.Digests `json:"loaded"`
	// Host is empty if there are no events, as for a command or an imported run.
	Host   string `json:"host,omitempty"`
	Model  string `json:"model,omitempty"`
	Answer string `json:"answer"`
	Cost   Cost   `json:"cost"`
	// Skills are those that the agent loaded, in order.
	Skills []string `json:"skills,omitempty"`
	Calls  []Call   `json:"calls,omitempty"`
	// Created, Edited and Removed are the agent's changes to the workspace.
	Created []string `json:"created,omitempty"`
	Edited  []string `json:"edited,omitempty"`
	Removed []string `json:"removed,omitempty"`
	// Files are those that differ from the case's own. Omitted are those too large to keep.
	Files   []File   `json:"files,omitempty"`
	Omitted []string `json:"omitted,omitempty"`
	// Whole says that the workspace can be made again from Files, so that an edited check needs no new run.
	Whole bool `json:"whole"`
	// Checks are by the digest of the program and all that it may read.
	Checks map[string]Checked `json:"checks,omitempty"`
	Judged *Judged            `json:"judged,omitempty"`
	// Transcript is the host's own stream.
	Transcript string `json:"transcript,omitempty"`
}

// Cost is what a run took. What the host did not tell is nil.
type Cost struct {
	run.Cost
	Dollars *float64 `json:"dollars,omitempty"`
	Lines   *float64 `json:"lines_changed,omitempty"`
}

// Call is one use of a tool, with its input as JSON.
type Call struct {
	Tool  string `json:"tool"`
	Input string `json:"input"`
}

// File is stored as text where it can be, so that a stored run can be read and reviewed.
type File struct {
	Path       string `json:"path"`
	Text       string `json:"text,omitempty"`
	Data       []byte `json:"base64,omitempty"`
	Executable bool   `json:"executable,omitempty"`
}

// Checked is what came of a check program.
type Checked struct {
	Passed bool   `json:"passed"`
	Output string `json:"output,omitempty"`
}

// Judged is what the judge said of the item with an ID.
type Judged struct {
	Item     string          `json:"item"`
	Model    string          `json:"model,omitempty"`
	Verdicts []judge.Verdict `json:"verdicts"`
}

// Inputs implements capture.Record.
func (r Run) Inputs() capture.Digests { return r.Loaded }

// Output implements capture.Record.
func (r Run) Output() string { return capture.Digest([]byte(r.Answer)) + capture.DigestTree(r.kept()) }

//go:embed run.schema.json
var runSchemaText string
var runStore = capture.Store[Run]{Schema: yamldoc.NewSchema(strings.Replace(runSchemaText, `"VERDICTS"`, judge.VerdictsSchema, 1))}

// maxKept bounds the files that one run stores.
const maxKept = 8 << 20

func byPath(files tree.Tree) map[string]tree.File {
	m := make(map[string]tree.File, len(files))
	for _, f := range files {
		m[f.Path] = f
	}
	return m
}

// noteChanges records how the workspace at the end differs from that at the start, which a scaffold may have added to.
func (r *Run) noteChanges(c *Case, start, end tree.Tree) {
	given, before, room := byPath(c.Files), byPath(start), maxKept
	for _, f := range end.Sorted() {
		if old, ok := before[f.Path]; !ok {
			r.Created = append(r.Created, f.Path)
		} else if !bytes.Equal(old.Data, f.Data) {
			r.Edited = append(r.Edited, f.Path)
		}
		delete(before, f.Path)
		switch old, ok := given[f.Path]; {
		case ok && bytes.Equal(old.Data, f.Data) && old.Executable == f.Executable:
		case len(f.Data) > room:
			r.Omitted = append(r.Omitted, f.Path)
		case utf8.Valid(f.Data) && !bytes.Contains(f.Data, []byte{0}):
			r.Files, room = append(r.Files, File{f.Path, string(f.Data), nil, f.Executable}), room-len(f.Data)
		default:
			r.Files, room = append(r.Files, File{f.Path, "", f.Data, f.Executable}), room-len(f.Data)
		}
	}
	r.Removed = slices.Sorted(maps.Keys(before))
	r.Cost.Lines = new(float64(capture.LinesChanged(start, end)))
}

func (r Run) kept() (files tree.Tree) {
	for _, f := range r.Files {
		files = append(files, tree.File{Path: f.Path, Data: append([]byte(f.Text), f.Data...), Executable: f.Executable})
	}
	return files
}

// workspace returns the files as the agent left them.
func (r Run) workspace(c *Case) tree.Tree {
	files := byPath(slices.Concat(c.Files, r.kept()))
	for _, name := range slices.Concat(r.Removed, r.Omitted) {
		delete(files, name)
	}
	return tree.Tree(slices.Collect(maps.Values(files))).Sorted()
}

// written returns the files that the agent made or edited, and any others that are named.
func (r Run) written(c *Case, others ...string) tree.Tree {
	wanted := map[string]bool{}
	for _, name := range slices.Concat(r.Created, r.Edited, others) {
		wanted[name] = true
	}
	return slices.DeleteFunc(r.workspace(c), func(f tree.File) bool { return !wanted[f.Path] })
}

// item is what the judge is shown of a run. It has no statements if the case needs no judge.
func (r Run) item(c *Case) judge.Item {
	it := judge.Item{Request: c.Prompt, Answer: r.Answer}
	var focused []string
	for _, g := range c.Graders {
		if g.Statement != "" {
			it.Statements, focused = append(it.Statements, g.Statement), append(focused, g.Focus.Path)
		}
	}
	if len(it.Statements) > 0 {
		it.Files = r.written(c, focused...)
	}
	return it
}

// awaitsJudge reports whether the case has statements with no verdict on this run.
func (r Run) awaitsJudge(c *Case) bool {
	it := r.item(c)
	return len(it.Statements) > 0 && (r.Judged == nil || r.Judged.Item != it.ID() || len(r.Judged.Verdicts) != len(it.Statements))
}
