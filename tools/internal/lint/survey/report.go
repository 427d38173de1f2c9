package survey

import (
	"fmt"
	"io"
	"os"
	"slices"

	"github.com/skillplane/skillplane/tools/internal/diag"
	"github.com/skillplane/skillplane/tools/internal/lint"
	"github.com/skillplane/skillplane/tools/internal/lint/repo"
)

// Report is what check prints; its JSON form is stable.
type Report struct {
	Skills   int `json:"skills"`
	Profiles int `json:"profiles"`
	Rules    int `json:"rules"`
	Errors   int `json:"errors"`
	Warnings int `json:"warnings"`
	// Every request pays for the listed names and descriptions, and for the rules that some host always reads.
	ListingCharacters int         `json:"listing_characters"`
	ListingTokens     int         `json:"listing_tokens"`
	RuleTokens        int         `json:"rule_tokens"`
	RequestTokens     int         `json:"request_tokens"`
	Costs             []lint.Cost `json:"costs"`
	Findings          diag.List   `json:"findings"`
	projectFile, root string
}

// Print writes the report for a person.
func (r *Report) Print(w io.Writer, s diag.Style) error {
	if err := r.Findings.Print(w, s); err != nil {
		return err
	}
	checked := diag.Plural(r.Skills, "skill") + ", " + diag.Plural(r.Profiles, "profile")
	if r.Rules > 0 {
		checked += ", " + diag.Plural(r.Rules, "rule")
	}
	cost := fmt.Sprintf("The listing costs %s in every request.", diag.Plural(r.ListingTokens, "token"))
	if r.RuleTokens > 0 {
		cost = fmt.Sprintf("Every request pays %s: %d for the listing and %d for rules.", diag.Plural(r.RequestTokens, "token"), r.ListingTokens, r.RuleTokens)
	}
	_, err := fmt.Fprintf(w, "%s: %s, %s. %s\n", checked, diag.Plural(r.Errors, "error"), diag.Plural(r.Warnings, "warning"), cost)
	return err
}

// FromRoot returns the findings with paths from the root of their Git checkout, or else of the project, as a code host needs them.
// One about a fetched or built-in file, which the repository does not have, stands at the project file.
func (r *Report) FromRoot() diag.List {
	found, move := slices.Clone(r.Findings), repo.FromRoot(r.root)
	for i, f := range found {
		if r.projectFile != "" {
			if _, err := os.Lstat(f.File); err != nil {
				found[i].Pos, found[i].Message, found[i].Source = diag.At(r.projectFile, 1), f.String()+": "+f.Message, ""
			}
		}
		found[i].File = move(found[i].File)
	}
	return found
}
