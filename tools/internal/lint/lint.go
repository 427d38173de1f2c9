// Package lint has the checks that a right output does not depend on: the hosts' traps, references to the
// repository, writing and cost. Each is a value in a file of its own. It never loads the tokenizer.
package lint

import (
	"bytes"
	"path"
	"slices"
	"strings"

	"github.com/skillplane/skillplane/tools/internal/compile"
	"github.com/skillplane/skillplane/tools/internal/diag"
	"github.com/skillplane/skillplane/tools/internal/host"
	"github.com/skillplane/skillplane/tools/internal/lazy"
	"github.com/skillplane/skillplane/tools/internal/lint/repo"
	"github.com/skillplane/skillplane/tools/internal/markdown"
	"github.com/skillplane/skillplane/tools/internal/source"
	"github.com/skillplane/skillplane/tools/internal/yamldoc"
)

// Check is a named check and the code that runs it.
type Check struct {
	*diag.Check
	// Applies says whether the check is about a subject; nil is all.
	Applies func(*Subject) bool
	Run     func(*Pass)
}

// The sets of checks.
var (
	// Always run in every build and install too.
	Always = []*Check{hiddenCharacter, privateKey}
	// Traps need no more than a subject and the hosts.
	Traps = []*Check{specValue, openAIYAML, missingFile, argumentPlaceholder, inlineCommand, descriptionTag, builtInName}
	// References need the repository.
	References = []*Check{staleReference}
	// Writing checks are about skills with a routing.yaml.
	Writing = []*Check{unfinishedText, emptyBorder, longCondition, noBorder, shortBody, vagueBody, longDescription}
)

// Subject is a skill, a profile or a rule, as it was saved.
type Subject struct {
	// Unit is nil unless it is a skill.
	Unit *compile.Unit
	// Files start with the skill's SKILL.md, the profile or the rule.
	Files []*File
	// Repo is the repository that its text is about, if that is known.
	Repo *repo.Repo
	read func(file string) []byte
	// created says, of each name that has been asked about, whether the text has the agent create it. others has the mentions of the rest.
	created   map[string]bool
	others    map[string][]func() excuse
	sentences int
}

// File is one of a subject's files.
type File struct {
	// Path is how findings name it, and Name is its path in the skill's folder.
	Path, Name string
	// Text is UTF-8 with LF line ends, unless the file is not text.
	Text []byte
	// mentions is nil until they are first asked for.
	mentions []mention
}

func newFile(file, name string, raw []byte) *File {
	f := &File{Path: file, Name: name, Text: raw}
	if text, found := yamldoc.Text(file, raw); !found.Failed() {
		f.Text = text
	}
	return f
}

func (f *File) at(place markdown.Place) diag.Pos {
	return diag.Pos{File: f.Path, Line: place.Line, Column: place.Column}
}

// Skill makes a subject of a compiled skill. read returns a file by the name that findings give it.
func Skill(u *compile.Unit, read func(file string) []byte) *Subject {
	s := &Subject{Unit: u, read: read}
	for _, name := range u.Sources {
		file := path.Join(u.Card.Dir, name)
		s.Files = append(s.Files, newFile(file, name, read(file)))
	}
	return s
}

// Reader returns a function that reads the files of some skills, for Skill.
func Reader(folders ...source.Folder) func(file string) []byte {
	files := map[string][]byte{}
	for _, folder := range folders {
		for _, f := range slices.Concat(folder.Files, folder.Shared) {
			files[path.Join(folder.Dir, f.Path)] = f.Data
		}
	}
	return func(file string) []byte { return files[file] }
}

// Page makes a subject of a profile or a rule.
func Page(file string, raw []byte) *Subject {
	return &Subject{Files: []*File{newFile(file, "page.md", raw)}}
}

func isSkill(s *Subject) bool  { return s.Unit != nil }
func isListed(s *Subject) bool { return s.Unit != nil && s.Unit.Card.Listed() }
func isRouted(s *Subject) bool { return s.Unit != nil && s.Unit.Card.Layer != "" }

// Pass is one check's look at one subject.
type Pass struct {
	*Subject
	// Card is nil unless the subject is a skill.
	Card  *compile.Card
	hosts []host.Facts
	check *Check
	found *diag.List
}

func (p *Pass) report(at diag.Pos, hint, format string, args ...any) {
	p.found.Add(p.check.Check, at, hint, format, args...)
}

// on returns a report function for a fault on the hosts that have a trap, or nil if none has.
func (p *Pass) on(has func(host.Traps) bool) func(at diag.Pos, hint, format string, args ...any) {
	hosts := slices.DeleteFunc(slices.Clone(p.hosts), func(h host.Facts) bool { return !has(h.Traps) })
	if len(hosts) == 0 {
		return nil
	}
	return func(at diag.Pos, hint, format string, args ...any) {
		for _, h := range hosts {
			p.found.AddOn(h.Title, p.check.Check, at, hint, format, args...)
		}
	}
}

// Run applies checks to a subject, for some hosts. It leaves out the findings that the subject turns off.
func Run(checks []*Check, s *Subject, hosts ...host.Facts) diag.List {
	if s.Unit != nil && s.Unit.Card.Name == "" {
		return nil
	}
	var found diag.List
	p := &Pass{Subject: s, hosts: hosts, found: &found}
	if s.Unit != nil {
		p.Card = &s.Unit.Card
	}
	for _, p.check = range checks {
		if p.check.Applies == nil || p.check.Applies(s) {
			p.check.Run(p)
		}
	}
	if len(found) == 0 {
		return nil
	}
	found = s.withoutMarked(found.MergeHosts())
	if p.Card != nil {
		return p.Card.Judge(found)
	}
	return found
}

var marker = lazy.Regexp(`<!--\s*skillplane-ignore:([a-z, -]+?)\s*-->`)

// withoutMarked drops the findings that a comment names, on their own line or alone on the line above.
func (s *Subject) withoutMarked(found diag.List) diag.List {
	type mark struct {
		file, check string
		line        int
	}
	marked := map[mark]bool{}
	for _, f := range s.Files {
		if !bytes.Contains(f.Text, []byte("skillplane-ignore:")) {
			continue
		}
		for i, line := range strings.Split(string(f.Text), "\n") {
			for _, m := range marker().FindAllStringSubmatch(line, -1) {
				for name := range strings.FieldsSeq(strings.ReplaceAll(m[1], ",", " ")) {
					marked[mark{f.Path, name, i + 1}] = true
					if strings.TrimSpace(line) == m[0] {
						marked[mark{f.Path, name, i + 2}] = true
					}
				}
			}
		}
	}
	return slices.DeleteFunc(found, func(f diag.Finding) bool { return marked[mark{f.File, f.Check, f.Line}] })
}

// body returns the skill's SKILL.md and the offset at which its front matter ends.
func (p *Pass) body() (f *File, start int) { return p.Files[0], source.BodyStart(p.Files[0].Text) }

// eachLine calls use with the first place on each line of the body at which find, given the line, returns a range.
func (p *Pass) eachLine(find func(line []byte) []int, use func(at diag.Pos, match string)) {
	f, start := p.body()
	cursor := markdown.NewCursor(f.Text)
	for line := range bytes.Lines(f.Text[start:]) {
		if m := find(line); m != nil {
			use(f.at(cursor.Place(start+m[0], start+m[1])), string(line[m[0]:m[1]]))
		}
		start += len(line)
	}
}
