package main

import (
	"cmp"
	"maps"
	"math"
	"path"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/skillplane/skillplane/tools/internal/project/changes"
)

func updateCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "update [NAME...]",
		Short: "Move the project's pins, show what changed, and install",
		Long: `Update moves each Git source to where its ref is now, and the built-in library to this binary's. NAME narrows
it to a source, the source of a skill, or "builtin".

It shows each change once, and first what deserves care: new or changed scripts, tools granted, hidden
characters, descriptions and token cost.`,
		Example: `  skillplane update --dry-run
  skillplane update acme/skills
  skillplane update builtin`,
	}
	j := projectJob(cmd)
	cmd.Flag("dry-run").Usage = "show what would change, and change nothing"
	j.run(func(names []string) error {
		p, err := j.needProject()
		if err != nil {
			return err
		} else if j.moved, err = p.Update(j.site, names...); err != nil {
			return err
		}
		j.writeMoves(j.moved)
		return j.sync(p, nil, nil)
	})
	return cmd
}

// limit is how many of something are shown.
func (j *job) limit(usual int) int {
	if isVerbose(j.cmd) {
		return math.MaxInt
	}
	return usual
}

// writeMoves gives what deserves care in every source before the diff of any.
func (j *job) writeMoves(moves []changes.Review) {
	if len(moves) == 0 {
		j.say("No pin has anything newer.")
	}
	var changed []changes.Change
	for _, m := range moves {
		j.say("%s: %s -> %s, %s", m.Name, cmp.Or(m.From, "no pin"), m.To, tallyChanges(m.Changes))
		j.writeConcerns(m.Concerns, j.limit(25))
		if len(m.Changes) > 0 {
			j.say("  Tokens: %+d in every request, %+d in text that loads on use", m.Listing.After-m.Listing.Before, m.Text.After-m.Text.Before)
		}
		for _, c := range m.Changes {
			c.Path = path.Join(m.Name, c.Path)
			changed = append(changed, c)
		}
	}
	left := j.limit(400)
	for i, c := range changed {
		lines := c.Diff()
		j.say("")
		for _, line := range lines[:min(len(lines), left)] {
			j.say("%s", strings.ReplaceAll(line, "\t", "    "))
		}
		if left -= len(lines); left < 0 || left == 0 && i+1 < len(changed) {
			j.say("The diff goes on, with %s to come; --verbose shows it all.", plural(len(changed)-i-1, "further file"))
			break
		}
	}
	if len(changed) > 0 {
		j.say("")
	}
}

func tallyChanges(changed []changes.Change) string {
	if len(changed) == 0 {
		return "no chosen file differs"
	}
	count := map[string]int{}
	for _, c := range changed {
		count[c.Verb()]++
	}
	var parts []string
	for _, verb := range slices.Sorted(maps.Keys(count)) {
		parts = append(parts, plural(count[verb], "file")+" "+verb)
	}
	return strings.Join(parts, ", ")
}

var concernTitles = map[changes.Kind]string{changes.Script: "Scripts", changes.Tools: "Tools granted", changes.Hidden: "Hidden characters", changes.Description: "Descriptions"}

// writeConcerns shows up to most of each kind, so that many of one never hide another.
func (j *job) writeConcerns(concerns []changes.Concern, most int) {
	shown := 0
	for i, c := range concerns {
		if i == 0 || concerns[i-1].Kind != c.Kind {
			shown = 0
			j.say("  %s:", concernTitles[c.Kind])
		}
		if shown++; shown <= most {
			j.say("    %s: %s", c.Path, c.What)
			if c.Was != "" {
				j.say("      was: %s", c.Was)
			}
		} else if i+1 == len(concerns) || concerns[i+1].Kind != c.Kind {
			j.say("    and %d more, which --verbose shows", shown-most)
		}
	}
}
