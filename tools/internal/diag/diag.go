// Package diag keeps findings as data and renders them for people and programs.
package diag

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"
)

// Severity says what a finding does to a run.
type Severity string

// An Error fails the run, a Warning fails only a strict run, and a Note never does.
const (
	Error   Severity = "error"
	Warning Severity = "warning"
	Note    Severity = "note"
)

// Pos is a place in a file. Lines and columns start at 1, and columns count code points.
type Pos struct {
	File   string `json:"file"`
	Line   int    `json:"line"`
	Column int    `json:"column"`
}

// At returns the start of a line.
func At(file string, line int) Pos { return Pos{file, max(line, 1), 1} }

func (p Pos) String() string { return fmt.Sprintf("%s:%d:%d", p.File, p.Line, p.Column) }

// Finding is one fault in the input. Go errors are for failures of the program itself.
type Finding struct {
	Check    string   `json:"check"`
	Kind     Kind     `json:"kind"`
	Severity Severity `json:"severity"`
	Pos
	Message string `json:"message"`
	Hint    string `json:"hint"`
	Source  string `json:"source,omitempty"`
	// Host names the hosts on which alone this is a fault. Message then ends with it.
	Host string `json:"host,omitempty"`
}

// List collects findings. As an error, it reads as its text rendering.
type List []Finding

// Add records a finding at the check's usual severity.
func (l *List) Add(c *Check, at Pos, hint, format string, args ...any) {
	l.AddAs(c.Severity, c, at, hint, format, args...)
}

// AddAs records a finding whose severity depends on its circumstances.
func (l *List) AddAs(s Severity, c *Check, at Pos, hint, format string, args ...any) {
	*l = append(*l, Finding{Check: c.Name, Kind: c.Kind, Severity: s, Pos: at, Message: fmt.Sprintf(format, args...), Hint: hint})
}

// AddOn records a finding that is a fault on one host. Its message gains " on " and the host's title.
func (l *List) AddOn(host string, c *Check, at Pos, hint, format string, args ...any) {
	l.Add(c, at, hint, "%s on %s", fmt.Sprintf(format, args...), host)
	(*l)[len(*l)-1].Host = host
}

// MergeHosts makes one finding of those that differ only in their host.
func (l List) MergeHosts() List {
	var out List
	hosts := map[Finding][]string{}
	first := map[Finding]int{}
	for _, f := range l {
		if f.Host == "" {
			out = append(out, f)
			continue
		}
		same := f
		same.Message, same.Host = strings.TrimSuffix(f.Message, f.Host), ""
		earlier := hosts[same]
		if slices.Contains(earlier, f.Host) {
			continue
		}
		if hosts[same] = append(earlier, f.Host); earlier == nil {
			first[same], out = len(out), append(out, f)
		} else {
			merged := &out[first[same]]
			merged.Host = strings.Join(earlier, ", ") + " and " + f.Host
			merged.Message = same.Message + merged.Host
		}
	}
	return out
}

// Count returns the number of findings of one severity.
func (l List) Count(s Severity) int {
	n := 0
	for _, f := range l {
		if f.Severity == s {
			n++
		}
	}
	return n
}

// Failed reports whether any finding is an error.
func (l List) Failed() bool { return l.Count(Error) > 0 }

// Err returns the list as an error if it failed, and nil otherwise.
func (l List) Err() error {
	if l.Failed() {
		return l
	}
	return nil
}

func (l List) Error() string {
	var b strings.Builder
	_ = l.WriteText(&b, false) // A Builder cannot fail.
	return strings.TrimRight(b.String(), "\n")
}

// Raise returns a copy in which findings of one severity have another.
func (l List) Raise(from, to Severity) List {
	out := slices.Clone(l)
	for i := range out {
		if out[i].Severity == from {
			out[i].Severity = to
		}
	}
	return out
}

// Without drops the findings of the named checks, except those that cannot be turned off.
func (l List) Without(names []string) List {
	return slices.DeleteFunc(slices.Clone(l), func(f Finding) bool {
		return slices.Contains(names, f.Check) && !Lookup(f.Check).Required
	})
}

// Sorted returns the findings in order of position, each once.
func (l List) Sorted() List {
	out := slices.Clone(l)
	slices.SortFunc(out, func(a, b Finding) int {
		if c := cmp.Or(strings.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line), cmp.Compare(a.Column, b.Column)); c != 0 {
			return c
		}
		return cmp.Or(strings.Compare(a.Check, b.Check), strings.Compare(a.Message, b.Message),
			cmp.Compare(a.Severity, b.Severity), strings.Compare(a.Hint, b.Hint), strings.Compare(a.Source, b.Source))
	})
	return slices.Compact(out)
}

// maxSource bounds the bytes of a line that a finding carries, so that many findings on one line cost no more than on many.
const maxSource = 2000

// Quote fills in the source line of each finding whose file read can supply.
func (l List) Quote(read func(file string) []byte) {
	lines := map[string][][]byte{}
	for i := range l {
		f := &l[i]
		if f.Source != "" || f.Check == Symlink.Name { // Reading it would follow the symlink.
			continue
		}
		if _, ok := lines[f.File]; !ok {
			lines[f.File] = bytes.Split(bytes.TrimPrefix(read(f.File), []byte("\ufeff")), []byte("\n"))
		}
		if f.Line < 1 || f.Line > len(lines[f.File]) {
			continue
		}
		line := lines[f.File][f.Line-1]
		if before, _, ok := bytes.Cut(line, []byte("PRIVATE KEY")); ok && bytes.Contains(before, []byte("-----BEGIN")) {
			line = append(slices.Clip(before), "..."...) // The rest would put the key in a log.
		}
		if len(line) > maxSource {
			if line = line[:maxSource]; f.Column > maxSource/utf8.UTFMax {
				continue
			}
		}
		if !bytes.Contains(line, []byte{0}) {
			f.Source = strings.ToValidUTF8(strings.TrimRight(string(line), "\r"), "\ufffd")
		}
	}
}
