package trial

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strconv"

	"github.com/skillplane/skillplane/tools/internal/eval/capture"
	"github.com/skillplane/skillplane/tools/internal/tree"
)

// slot is the place of one run.
type slot struct {
	*Trial
	c      *Case
	arm    capture.Arm
	number int
	inputs capture.Digests
	run    *Run
	// failure says why there is no run, and the others why it lacks a grade.
	failure, checkFailure, judgeFailure string
}

// layOut gives each run that the trial takes a slot, and reads those that are stored.
func (t *Trial) layOut() error {
	cases := slices.DeleteFunc(slices.Clone(t.skill.evals.Cases), func(c *Case) bool { return c.Unrunnable != "" })
	if t.Events {
		for i, trigger := range t.skill.evals.Triggers {
			t.triggers = append(t.triggers, &Case{ID: fmt.Sprint("trigger ", i+1), Prompt: trigger.Query})
		}
	}
	t.checkIDs = map[string]string{}
	support, copies := capture.DigestTree(t.skill.support()), map[string]int{}
	for i, c := range slices.Concat(cases, t.triggers) {
		for _, g := range c.Graders {
			t.checkIDs[g.Program] = capture.Digest([]byte(g.Program + "\n" + support))
		}
		inputs := t.inputsOf(c)
		// Two cases that ask the same must not share runs, or one run would count as two.
		asked := inputs.Sum()
		if copies[asked] > 0 {
			inputs["copy"] = strconv.Itoa(copies[asked])
		}
		copies[asked]++
		arms := []capture.Arm{capture.WithSkill, capture.Baseline}
		if i >= len(cases) || t.sameArms() {
			arms = arms[:1]
		}
		for number := 1; number <= cmp.Or(t.Runs, c.Runs, DefaultRuns); number++ {
			for _, arm := range arms {
				s := &slot{Trial: t, c: c, arm: arm, number: number, inputs: maps.Clone(inputs)}
				if digest := map[capture.Arm]string{capture.WithSkill: t.Skill, capture.Baseline: t.Baseline}[arm]; digest != "" {
					s.inputs["skill"] = digest
				}
				if err := s.load(); err != nil {
					return err
				}
				t.slots = append(t.slots, s)
			}
		}
	}
	slices.SortStableFunc(t.slots, func(a, b *slot) int { return a.number - b.number })
	return nil
}

// inputsOf digests what a case's runs are given in either arm.
func (t *Trial) inputsOf(c *Case) capture.Digests {
	inputs := capture.Digests{"agent": t.AgentID, "prompt": capture.Digest([]byte(c.Prompt)), "files": capture.DigestTree(c.Files)}
	if len(t.Others) > 0 {
		inputs["other skills"] = t.Others.Sum()
	}
	if c.MaxTurns > 0 {
		inputs["max turns"] = strconv.Itoa(c.MaxTurns)
	}
	if c.Scaffold != "" {
		inputs["scaffold"] = capture.DigestTree(t.skill.fixtures())
	}
	return inputs
}

// key names the run by its inputs alone.
func (s *slot) key() string { return fmt.Sprintf("%s-%d", s.inputs.Sum()[:16], s.number) }

func (s *slot) file() string { return filepath.Join(s.dir, s.key()+".json") }

func (s *slot) load() (err error) {
	if s.run, err = runStore.Read(s.file()); s.run != nil && len(s.run.Loaded.Changed(s.inputs)) > 0 {
		return fmt.Errorf("%s is a run of other inputs than its name says: delete it", s.file())
	}
	return err
}

func (s *slot) String() string {
	return fmt.Sprintf("%s, %s, %s, run %d", s.skill.Name, s.c.ID, s.armName(s.arm), s.number)
}

// skills returns the skills that the run is given, in order of name.
func (s *slot) skills() []*Skill {
	skills := slices.Clone(s.others)
	if s.arm == capture.WithSkill {
		skills = append(skills, s.skill)
	} else if s.baseline != nil {
		skills = append(skills, s.baseline)
	}
	slices.SortFunc(skills, func(a, b *Skill) int { return cmp.Compare(a.Name, b.Name) })
	return skills
}

// unchecked reports whether one of the case's programs has not been run, as it now is, on the slot's run.
func (s *slot) unchecked() bool {
	return slices.ContainsFunc(s.c.Graders, func(g Grader) bool {
		_, done := s.run.Checks[s.checkIDs[g.Program]]
		return g.Program != "" && !done
	})
}

// needsAgent reports whether the run is missing, or has a check to run in a workspace that cannot be made again.
func (s *slot) needsAgent() bool { return s.run == nil || s.unchecked() && !s.run.Whole }

// unjudged reports whether the slot has a run that awaits the judge.
func (s *slot) unjudged() bool { return s.run != nil && s.run.awaitsJudge(s.c) }

// installed returns the files of the run's skills, in a skills folder.
func (s *slot) installed(dir string) (files tree.Tree) {
	for _, skill := range s.skills() {
		files = append(files, skill.files.Under(path.Join(dir, skill.Name))...)
	}
	return files
}
