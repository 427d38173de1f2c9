// Package eval has the result that every eval writes, and the registry of suites.
package eval

import (
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/skillplane/skillplane/tools/internal/diag"
)

// Evidence says what a result shows. No report upgrades it.
type Evidence string

// The evidence labels; docs/evals.md says what each does and does not show.
const (
	Static       Evidence = "static"
	Fixture      Evidence = "fixture"
	Host         Evidence = "host"
	Capture      Evidence = "capture"
	NotCollected Evidence = "not_collected"
)

// Status is the outcome of a case. Only Fail fails a test, and only Pass covers anything.
type Status string

// Miss is a known or merely measured shortfall; Stale is a capture whose inputs have changed.
const (
	Pass  Status = "pass"
	Fail  Status = "fail"
	Miss  Status = "miss"
	Stale Status = "stale"
)

// State is a column of the coverage matrix.
type State string

// The coverage states.
const (
	Registered      State = "registered"
	PositiveRoute   State = "positive_route"
	NegativeRoute   State = "negative_route"
	Behaviour       State = "behaviour"
	Pressure        State = "pressure"
	ReleaseCritical State = "release_critical"
	Claims          State = "claims"
)

// Result is the outcome of one fixture, or of one library-wide check.
type Result struct {
	Version  int      `json:"version"`
	Suite    string   `json:"suite"`
	Name     string   `json:"name"`
	Evidence Evidence `json:"evidence"`
	Cases    []Case   `json:"cases"`
	// Summary is printed with the result: headline figures, and what they do not show.
	Summary []string `json:"summary,omitempty"`
	// Detail has the suite's own figures, for reports.
	Detail json.RawMessage `json:"detail,omitempty"`
}

// Case is one judgment.
type Case struct {
	ID     string `json:"id"`
	Status Status `json:"status"`
	// Notes say why a case did not pass, or carry advisories if it did.
	Notes []string `json:"notes,omitempty"`
	// Covers names the skills that the case is evidence for, by state, if it passed.
	// A stale case names those that it would cover were it current.
	Covers map[State][]string `json:"covers,omitempty"`
}

// New starts a result.
func New(suite, name string, evidence Evidence) *Result {
	return &Result{Version: 1, Suite: suite, Name: name, Evidence: evidence, Cases: []Case{}}
}

// Judge returns a case that passes if it has no problems.
func Judge(id string, problems []string) Case {
	if len(problems) > 0 {
		return Case{ID: id, Status: Fail, Notes: problems}
	}
	return Case{ID: id, Status: Pass}
}

// SetDetail stores the suite's own figures.
func (r *Result) SetDetail(detail any) (err error) {
	r.Detail, err = json.Marshal(detail)
	return err
}

// Count returns the number of cases with a status.
func (r *Result) Count(s Status) int {
	n := 0
	for _, c := range r.Cases {
		if c.Status == s {
			n++
		}
	}
	return n
}

// Failed reports whether a case failed. A result with no case fails too: it checked nothing.
func (r *Result) Failed() bool { return len(r.Cases) == 0 || r.Count(Fail) > 0 }

// Print writes the result for a person.
func (r *Result) Print(w io.Writer) error {
	var lines []string
	for _, c := range r.Cases {
		for _, note := range c.Notes {
			status := string(c.Status)
			if c.Status == Pass {
				status = "note"
			}
			lines = append(lines, fmt.Sprintf("%s %s: %s", status, c.ID, note))
		}
	}
	counts := fmt.Sprintf("%s %s [%s]: %d pass, %d fail", r.Suite, r.Name, r.Evidence, r.Count(Pass), r.Count(Fail))
	for _, s := range []Status{Miss, Stale} {
		if n := r.Count(s); n > 0 {
			counts += fmt.Sprintf(", %d %s", n, s)
		}
	}
	lines = slices.Concat(lines, r.Summary, []string{counts})
	for i := range lines {
		lines[i] = diag.Printable(lines[i])
	}
	_, err := fmt.Fprintln(w, strings.Join(lines, "\n"))
	return err
}

// Write stores the result in a file.
func (r *Result) Write(file string) error { return WriteJSON(file, r) }
