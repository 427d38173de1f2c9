package trial

import (
	"cmp"
	"errors"
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/bmatcuk/doublestar/v4"
	"github.com/dlclark/regexp2"

	"github.com/skillplane/skillplane/tools/internal/lazy"
)

// Grader is one thing that is true of a good run. It has one of Program, Statement, Test and Unrunnable.
type Grader struct {
	Name   string
	Weight float64
	// Unscored is set for a grader that only the arm with the skill could pass.
	Unscored bool
	// Program runs in the workspace. Its path is from the skill's folder.
	Program string
	// Statement goes to the judge.
	Statement string
	Test      test
	// Unrunnable says why the grader cannot be run.
	Unrunnable string
	Focus      focus
}

// test grades a run from what is stored of it. Its error says why it cannot.
type test func(c *Case, r *Run) (bool, error)

// focus is the part of a run that a grader looks at: a file, or else a named source.
type focus struct{ Source, Path string }

// text returns that part, and whether the run has it.
func (f focus) text(c *Case, r *Run) (string, bool, error) {
	switch {
	case f.Path != "":
		name := path.Clean(f.Path)
		if slices.Contains(r.Omitted, name) {
			return "", false, fmt.Errorf("%s is too large to keep", name)
		}
		if file := r.workspace(c).Find(name); file != nil {
			return string(file.Data), true, nil
		}
		return "", false, nil
	case f.Source == "files":
		return strings.Join(r.Created, "\n"), true, nil
	case f.Source == "trace" && r.Host != claude:
		return "", false, errClaudeOnly
	case f.Source == "trace":
		return r.Transcript, true, nil
	}
	return r.Answer, true, nil
}

const claude = "claude"

var errClaudeOnly = fmt.Errorf("it reads Claude Code's own events, so it needs --host %s", claude)

// javaScript compiles a pattern in the dialect that graders are written in.
func javaScript(pattern, flags string) (*regexp2.Regexp, error) {
	options := regexp2.RegexOptions(regexp2.ECMAScript)
	for _, flag := range flags {
		switch flag {
		case 'i':
			options |= regexp2.IgnoreCase
		case 'm':
			options |= regexp2.Multiline
		case 's':
			// The library's own option has no effect in this dialect.
			pattern = patternToken().ReplaceAllStringFunc(pattern, func(token string) string {
				return cmp.Or(map[string]string{".": `[\s\S]`}[token], token)
			})
		case 'u':
			options |= regexp2.Unicode
		case 'g':
		default:
			return nil, fmt.Errorf("the flag %q is not supported", flag)
		}
	}
	re, err := regexp2.Compile(pattern, options)
	if err == nil {
		re.MatchTimeout = 5 * time.Second
	}
	return re, err
}

// patternToken is an escape, a class or a dot.
var patternToken = lazy.Regexp(`\\.|\[(?:\\.|[^\]\\])*\]|\.`)

var errSlowPattern = errors.New("its pattern takes too long to match")

// count counts matches, up to a limit.
func count(re *regexp2.Regexp, text string, limit int) (int, error) {
	n := 0
	m, err := re.FindStringMatch(text)
	for ; m != nil && n < limit; m, err = re.FindNextMatch(m) {
		n++
	}
	if err != nil {
		return 0, errSlowPattern
	}
	return n, nil
}

// matches returns a regex grader's test, or why there can be none. A missing file fails it, whatever the mode.
func matches(pattern, flags string, in focus, mode string) (test, string) {
	re, err := javaScript(pattern, flags)
	if err != nil {
		return nil, err.Error()
	}
	exactly, _ := strconv.Atoi(strings.TrimSpace(strings.TrimPrefix(mode, "count:"))) // For not_contains this is 0.
	return func(c *Case, r *Run) (bool, error) {
		text, there, err := in.text(c, r)
		if !there {
			return false, err
		}
		n, err := count(re, text, exactly+1)
		if cmp.Or(mode, "contains") == "contains" {
			return n > 0, err
		}
		return n == exactly, err
	}, ""
}

// creates tests whether the agent made a file that matches a glob.
func creates(glob string, want bool) (test, string) {
	if glob = path.Clean(glob); !doublestar.ValidatePattern(glob) {
		return nil, fmt.Sprintf("%q is not a valid glob", glob)
	}
	return func(_ *Case, r *Run) (bool, error) {
		return want == slices.ContainsFunc(r.Created, func(name string) bool { return doublestar.MatchUnvalidated(glob, name) }), nil
	}, ""
}

// skillTool is how Claude Code loads a skill. On other hosts, each skill that was loaded stands for a call of it.
const skillTool = "Skill"

// toolCall describes calls, in Claude Code's words.
type toolCall struct {
	Tool       string
	InputMatch string `json:"input_match"`
}

// among returns the places of the calls that match.
func (t toolCall) among(r *Run) (places []int, err error) {
	calls := r.Calls
	switch {
	case r.Host == claude:
	case r.Host == "" || t.Tool != skillTool:
		return nil, errClaudeOnly
	default:
		calls = nil
		for _, name := range r.Skills {
			calls = append(calls, Call{skillTool, fmt.Sprintf(`{"skill":%q}`, name)})
		}
	}
	re, err := javaScript(t.InputMatch, "")
	if err != nil {
		return nil, err
	}
	for i, call := range calls {
		if call.Tool != t.Tool {
			continue
		}
		if n, err := count(re, call.Input, 1); err != nil {
			return nil, err
		} else if n > 0 {
			places = append(places, i)
		}
	}
	return places, nil
}

func uses(call toolCall, least, most int) test {
	return func(_ *Case, r *Run) (bool, error) {
		places, err := call.among(r)
		return least <= len(places) && len(places) <= most, err
	}
}

func precedes(before, after toolCall) test {
	return func(_ *Case, r *Run) (bool, error) {
		first, err1 := before.among(r)
		second, err2 := after.among(r)
		return len(first) > 0 && len(second) > 0 && first[0] < second[0], cmp.Or(err1, err2)
	}
}
