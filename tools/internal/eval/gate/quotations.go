package gate

import (
	"fmt"
	"path/filepath"

	"github.com/skillplane/skillplane/tools/internal/eval"
	"github.com/skillplane/skillplane/tools/internal/eval/claims"
)

// Quotations is the half of the claims that runs nothing: each must quote its skill, and name a program that is there.
// There is no result if no skill has a claim.
func Quotations(root string, files []string) ([]*eval.Result, error) {
	skills, err := readClaims(root, files)
	if err != nil || len(skills) == 0 {
		return nil, err
	}
	return []*eval.Result{judgeQuotations(skills)}, nil
}

func judgeQuotations(skills []*claims.Skill) *eval.Result {
	r := eval.New(claims.Suite, "quotations", eval.Static)
	for _, s := range skills {
		for _, f := range s.Findings {
			r.Cases = append(r.Cases, eval.Judge(s.Name+"/"+claims.File, []string{f.Message}))
		}
		for i, c := range s.Claims {
			judged := eval.Case{ID: fmt.Sprint(s.Name, "/", i+1), Status: eval.Pass, Covers: map[eval.State][]string{eval.Claims: {s.Name}}}
			if c.Fault != "" {
				judged = eval.Judge(judged.ID, []string{fmt.Sprintf("%s: %q", c.Fault, c.Says)})
			}
			r.Cases = append(r.Cases, judged)
		}
	}
	r.Summary = []string{"only the claims' words were looked for: `skillplane test` runs their programs"}
	return r
}

// readClaims reads the skills beside some claims files or, given none, those of the library under root.
func readClaims(root string, files []string) ([]*claims.Skill, error) {
	if len(files) == 0 {
		return claims.Find(eval.Glob(root, "skills")...)
	}
	return eval.Each(files, func(file string) (*claims.Skill, error) {
		file, err := filepath.EvalSymlinks(file) // Bazel lays each input out as a link.
		return claims.Read(filepath.Dir(file)), err
	})
}
