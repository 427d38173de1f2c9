package lint

import (
	"bytes"
	"iter"
	"path"
	"slices"
	"strings"

	"github.com/skillplane/skillplane/tools/internal/lazy"
	"github.com/skillplane/skillplane/tools/internal/markdown"
)

// kind is what a mention names, in the words of a finding.
type kind string

const (
	ofPath   kind = "file or folder"
	ofLabel  kind = "Bazel target"
	ofMake   kind = "make target"
	ofScript kind = "npm script"
)

// mention is something that a link or a code span names.
type mention struct {
	markdown.Place
	kind kind
	name string
	// dir is where a command is told to look for its makefile or package, if anywhere.
	dir string
	// link is set for a link's destination, inSkill for a path that starts with the skill's folder,
	// and sure for a label in a Bazel command.
	link, inSkill, sure bool
	// command is the program that it is given to, and after the word before it.
	command, after string
	// doubtful is set if the words may mean something else. with has all the targets that make is given at once.
	doubtful bool
	with     []string
}

// vague reports whether the name looks made up, or may be none.
func (m mention) vague() bool { return m.doubtful || madeUp().MatchString(m.name) }

// afterMake are words that show "make" to be English.
var afterMake = []string{"sure", "certain", "sense", "use", "changes", "a", "an", "the", "it", "them", "this", "that", "these", "no", "your"}

// maxSpan bounds the code spans that are read; a longer one is a program.
const maxSpan = 500

var (
	skillDir = lazy.Regexp(`^(?:\$\{?(?:CLAUDE_)?SKILL_DIR\}?|\{baseDir\})/`)
	// shellWord keeps what is quoted together.
	shellWord = lazy.Regexp(`(?:"[^"]*"|'[^']*'|\S)+`)
	// position is a line, an anchor or a test's name after a path.
	position = lazy.Regexp(`(?::\d+(?:[-:]\d+)?|#[\w-]+|::[\w:]+)$`)
	// symbol is a name within a file, as in app.py:main.
	symbol  = lazy.Regexp(`(\.\w+):[A-Za-z_][\w.]*$`)
	rootDir = lazy.Regexp(`^"?\$\{?(?:CLAUDE_PROJECT_DIR|GITHUB_WORKSPACE|REPO_ROOT|PROJECT_ROOT)\}?"?/`)
	// plainPath takes the folders of web frameworks' routes too, as in app/(shop)/[id]/page.tsx.
	plainPath = lazy.Regexp(`^[\pL\pN_.](?:[\pL\pN_.+@/-]|/\[[\w.\[\]-]+\]|/\([\w-]+\))*$`)
	label     = lazy.Regexp(`^@{0,2}//[\w./+-]*(?::[\w./+-]+)?$`)
	target    = lazy.Regexp(`^\w[\w:./-]*$`)
	madeUp    = lazy.Regexp(`(?:^|[/:._-])(?:(?i:foo\d?|bar|baz|qux|my|your|some|example|sample|xxx+|xyz|abc|yyyy|nnn+|path/to)|[Mm]y[A-Z]\w*|[Yy]our[A-Z]\w*|\w+(?:Name|[_-]name)|NAME|FILE|DIR|PATH|TARGET|SCRIPT|ID|VERSION|[NX])(?:$|[/:._-])|\.\.\.[^/]|\w\.\.\.|/[\[(]`)
)

// references yields the mentions in a subject's Markdown.
func (s *Subject) references() iter.Seq2[*File, mention] {
	return func(yield func(*File, mention) bool) {
		for _, f := range s.Files {
			if f.mentions == nil {
				f.mentions = append([]mention{}, findMentions(f, s.Repo != nil)...)
			}
			for _, m := range f.mentions {
				if !yield(f, m) {
					return
				}
			}
		}
	}
}

func findMentions(f *File, withLinks bool) (mentions []mention) {
	if !markdown.Is(f.Name) {
		return nil
	}
	var links []markdown.Link
	if withLinks {
		links = markdown.RootLinks(f.Text)
	}
	for _, link := range links {
		if plainPath().MatchString(strings.ReplaceAll(strings.TrimPrefix(link.Path, "/"), " ", "")) {
			mentions = append(mentions, mention{Place: link.Place, kind: ofPath, name: strings.TrimPrefix(link.Path, "./"), link: true})
		}
	}
	if bytes.IndexByte(f.Text, '`') >= 0 {
		for _, span := range markdown.Codes(f.Text) {
			if !span.Block && !span.Label && len(span.Text) <= maxSpan {
				mentions = append(mentions, inSpan(span)...)
			}
		}
	}
	return mentions
}

// inSpan reads a code span as one name, or as commands with their arguments.
func inSpan(span markdown.Code) (mentions []mention) {
	words, dir := shellWord().FindAllString(span.Text, -1), ""
	for len(words) > 0 {
		end := slices.IndexFunc(words, func(w string) bool { return w == "&&" || w == "||" || w == "|" || strings.HasSuffix(w, ";") })
		command := words
		if words = nil; end >= 0 {
			command, words = append(command[:end:end], strings.Trim(command[end], "&|;")), command[end+1:]
		}
		for len(command) > 1 && (command[0] == "$" || command[0] == "sudo" || strings.Contains(command[0], "=")) {
			command = command[1:]
		}
		if command[0] == "cd" && len(command) > 1 {
			dir = path.Join(dir, command[1])
		}
		for _, m := range inCommand(command, dir) {
			m.Place, m.command = span.Place, command[0]
			mentions = append(mentions, m)
		}
	}
	return mentions
}

func inCommand(words []string, dir string) (mentions []mention) {
	switch path.Base(words[0]) {
	case "make", "gmake":
		return targets(ofMake, words[1:], dir)
	case "npm":
		return targets(ofScript, words[1:], dir)
	case "pnpm", "yarn", "bun":
		if words[0] == "pnpm" && slices.Contains(words, "run") {
			return targets(ofScript, words[1:], dir)
		}
		// These also take a script's name alone, where it could be a program or a command of their own.
		args := slices.DeleteFunc(slices.Clone(words[1:]), func(word string) bool { return word == "run" })
		for _, m := range targets(ofScript, slices.Insert(args, 0, "run"), dir) {
			m.doubtful = true
			mentions = append(mentions, m)
		}
	}
	for i, word := range words {
		word = strings.Trim(word, `"',`)
		m := mention{kind: ofPath, after: words[max(i-1, 0)]}
		if option, value, ok := strings.Cut(word, "="); ok && strings.HasPrefix(option, "--") {
			m.after, word = option, strings.Trim(value, `"'`)
		}
		if label().MatchString(word) {
			m.kind, m.name, m.sure = ofLabel, strings.TrimLeft(word, "@"), strings.HasPrefix(path.Base(words[0]), "bazel")
		} else if strings.ContainsAny(word, "/.") || len(words) == 1 && word != strings.ToLower(word) { // as Makefile is
			name := rootDir().ReplaceAllString(symbol().ReplaceAllString(position().ReplaceAllString(word, ""), "$1"), "")
			m.name = skillDir().ReplaceAllString(name, "")
			m.inSkill, m.name = m.name != name, strings.TrimPrefix(strings.TrimSuffix(m.name, "/..."), "./")
			if !plainPath().MatchString(m.name) || strings.Contains(m.name, "//") || dir != "" && words[0] != "cd" && !m.inSkill {
				continue
			}
		}
		if m.name != "" {
			mentions = append(mentions, m)
		}
	}
	return mentions
}

// targets returns what the arguments of make or a package manager ask it to run. With an option that it does not know, it returns nothing.
func targets(of kind, args []string, dir string) (mentions []mention) {
	var names []string
	for i := 0; i < len(args) && args[i] != "--" && !strings.ContainsAny(args[i][:min(1, len(args[i]))], "#<>"); i++ {
		switch arg := args[i]; {
		case (arg == "-C" || arg == "--prefix" || arg == "--dir") && i+1 < len(args):
			i++
			dir = path.Join(dir, args[i])
		case strings.Trim(arg, "-jsknB0123456789") == "" || slices.Contains([]string{"--silent", "--dry-run", "--keep-going", "--always-make"}, arg) || arg[0] != '-' && strings.Contains(arg, "="):
		case arg[0] == '-':
			return nil
		default:
			names = append(names, arg)
		}
	}
	if of == ofScript {
		if len(names) < 2 || names[0] != "run" && names[0] != "run-script" {
			return nil
		}
		names = names[1:2]
	}
	prose := of == ofMake && len(names) > 0 && slices.Contains(afterMake, names[0])
	for _, name := range names {
		if target().MatchString(name) {
			mentions = append(mentions, mention{kind: of, name: name, dir: dir, doubtful: prose, with: names})
		}
	}
	return mentions
}
