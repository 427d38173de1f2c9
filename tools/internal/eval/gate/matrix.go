// Package gate sums results up into one row for each skill, gates on that matrix, compares two sets of results, and writes the report.
package gate

import (
	"slices"
	"strings"

	"github.com/skillplane/skillplane/tools/internal/compile"
	"github.com/skillplane/skillplane/tools/internal/eval"
	"github.com/skillplane/skillplane/tools/internal/source"
)

// Suite names this suite in results.
const Suite = "coverage"

// States are the matrix's columns, in order.
var States = []eval.State{eval.Registered, eval.PositiveRoute, eval.NegativeRoute, eval.Behaviour, eval.Pressure, eval.ReleaseCritical, eval.Claims}

// notRequired is the gate status of a skill that the policy does not require and that no case covers.
const notRequired eval.Status = "not-required"

// Matrix is the professional-coverage-matrix.
type Matrix struct {
	Kind          string `json:"kind"`
	SchemaVersion int    `json:"schema_version"`
	Rows          []*Row `json:"skills"`

	// These are what it was made from.
	index   *compile.Index
	results []*eval.Result
	policy  *Policy
}

// Row is one skill.
type Row struct {
	Name  string       `json:"name"`
	Layer source.Layer `json:"layer"`
	// AuthoringStatus is pass, fail or not_collected. Its evidence is static.
	AuthoringStatus eval.Status          `json:"authoring_status"`
	CoverageStates  map[eval.State]bool  `json:"coverage_states"`
	Evidence        map[eval.State]*Cell `json:"evidence"`
	Required        []eval.State         `json:"required"`
	// GateStatus is stale if all that is missing had a passing capture, whose inputs have since changed.
	GateStatus eval.Status `json:"coverage_gate_status"`
	// TextEvidence says whether any evidence would notice a change to the skill's text. If none would, Note says so.
	TextEvidence bool   `json:"text_evidence"`
	Note         string `json:"note,omitempty"`
}

// textStates are those whose evidence depends on a skill's text. The others see only its conditions.
var textStates = []eval.State{eval.Behaviour, eval.Pressure, eval.Claims}

const noTextEvidence = "no evidence depends on its text"

// Cell is the evidence for one state of one skill.
type Cell struct {
	Label   eval.Evidence `json:"label"`
	Count   int           `json:"count"`
	CaseIDs []string      `json:"case_ids"`
	// StaleIDs are captures that would count if their inputs had not changed.
	StaleIDs []string `json:"stale_case_ids,omitempty"`
}

// label returns the only evidence that can cover a state, so that no result is upgraded. Claims that ran are the exception.
func label(state eval.State) eval.Evidence {
	switch state {
	case eval.PositiveRoute, eval.NegativeRoute:
		return eval.Fixture
	case eval.Behaviour, eval.Pressure, eval.ReleaseCritical:
		return eval.Capture
	}
	return eval.Static
}

// Sum makes the matrix of a library's results, under the policy in a file. Each gate and the report start from it.
func Sum(index *compile.Index, results []*eval.Result, policyFile string) (*Matrix, error) {
	var policy Policy
	if _, err := eval.Load(policyFile, policySchema, &policy); err != nil {
		return nil, err
	}
	return build(index, results, &policy)
}

// build fills the matrix from what the results actually covered.
func build(index *compile.Index, results []*eval.Result, policy *Policy) (*Matrix, error) {
	m := &Matrix{Kind: "professional-coverage-matrix", SchemaVersion: 3, index: index, results: results, policy: policy}
	rows := map[string]*Row{}
	for _, c := range index.Cards {
		row := &Row{
			Name: c.Name, Layer: c.Layer, AuthoringStatus: eval.Status(eval.NotCollected), Required: policy.required(c),
			CoverageStates: map[eval.State]bool{}, Evidence: map[eval.State]*Cell{},
		}
		for _, state := range States {
			row.Evidence[state] = &Cell{Label: eval.NotCollected, CaseIDs: []string{}}
		}
		row.Evidence[eval.Registered].add(eval.Static, "library")
		m.Rows, rows[c.Name] = append(m.Rows, row), row
	}
	if err := policy.check(index); err != nil {
		return nil, err
	}
	for _, r := range results {
		for _, c := range r.Cases {
			if row := rows[c.ID]; row != nil && r.Suite == AuthoringSuite {
				row.AuthoringStatus = c.Status
			}
			record(rows, r, c)
		}
	}
	for _, row := range m.Rows {
		row.conclude()
	}
	return m, nil
}

func caseID(r *eval.Result, c eval.Case) string {
	return strings.Join(slices.Compact([]string{r.Suite, r.Name, c.ID}), "/")
}

func record(rows map[string]*Row, r *eval.Result, c eval.Case) {
	id := caseID(r, c)
	for state, names := range c.Covers {
		for _, name := range names {
			switch row := rows[name]; {
			case row == nil || row.Evidence[state] == nil || r.Evidence != label(state) && !ran(state, r.Evidence):
			case c.Status == eval.Pass:
				row.Evidence[state].add(r.Evidence, id)
			case c.Status == eval.Stale:
				row.Evidence[state].StaleIDs = append(row.Evidence[state].StaleIDs, id)
			}
		}
	}
}

// ran reports whether evidence comes from running claims, which shows more than finding their words.
func ran(state eval.State, evidence eval.Evidence) bool {
	return state == eval.Claims && evidence == eval.Fixture
}

// add keeps the cases of one label: a claim that ran takes the place of those that were only found.
func (c *Cell) add(evidence eval.Evidence, id string) {
	if c.Label == eval.Static && evidence != c.Label {
		c.Count, c.CaseIDs = 0, nil
	}
	if i, found := slices.BinarySearch(c.CaseIDs, id); !found && (c.Count == 0 || evidence == c.Label) {
		c.Label, c.Count, c.CaseIDs = evidence, c.Count+1, slices.Insert(c.CaseIDs, i, id)
	}
}

func (row *Row) conclude() {
	row.GateStatus = notRequired
	for _, state := range States {
		row.CoverageStates[state] = row.Evidence[state].Count > 0
		if row.CoverageStates[state] && (state != eval.Registered || len(row.Required) > 0) {
			row.GateStatus = eval.Pass
		}
	}
	if row.TextEvidence = slices.ContainsFunc(textStates, func(s eval.State) bool { return row.CoverageStates[s] }); !row.TextEvidence {
		row.Note = noTextEvidence
	}
	missing, stale := row.lacks(row.Required)
	if len(missing) > 0 || row.AuthoringStatus == eval.Fail {
		row.GateStatus = eval.Fail
	} else if len(stale) > 0 {
		row.GateStatus = eval.Stale
	}
}

// lacks sorts the uncovered among some states into those with no evidence and those with only stale evidence.
func (row *Row) lacks(states []eval.State) (missing, stale []eval.State) {
	for _, state := range states {
		switch cell := row.Evidence[state]; {
		case cell.Count > 0:
		case len(cell.StaleIDs) > 0:
			stale = append(stale, state)
		default:
			missing = append(missing, state)
		}
	}
	return missing, stale
}

// tally counts some rows by their gate status.
func tally(rows []*Row) map[eval.Status]int {
	counts := map[eval.Status]int{}
	for _, row := range rows {
		counts[row.GateStatus]++
	}
	return counts
}

// untested names the skills on whose text no evidence depends.
func (m *Matrix) untested() (names []string) {
	for _, row := range m.Rows {
		if !row.TextEvidence {
			names = append(names, row.Name)
		}
	}
	return names
}
