package diag

import (
	"encoding/json"
	"strings"
	"testing"
)

func printed(t *testing.T, l List, s Style) string {
	t.Helper()
	var b strings.Builder
	if err := l.Print(&b, s); err != nil {
		t.Fatal(err)
	}
	return b.String()
}

func TestManyFindingsFitAScreen(t *testing.T) {
	var l List
	for i := range 3000 {
		l.Add(BrokenLink, At("a.md", i+1), "fix it", "link %d", i)
		l.Add(UnknownKey, At("b.md", i+1), "fix it", "the same key")
	}
	l.Add(UnknownKey, At("c.md", 1), "fix it", "a rare key")
	l.Add(Syntax, At("a.md", 7), "fix it", "the one error")
	for _, s := range []Style{{}, {Brief: true}} {
		text := printed(t, l, s)
		if n := strings.Count(text, "\n"); n > 16 || strings.Index(text, "the one error") < strings.LastIndex(text, "warning") || !strings.Contains(text, "6002 findings") {
			t.Errorf("%+v: want a few lines, the error last, and the total:\n%s", s, text)
		}
	}
	if text := printed(t, l, Style{}); !strings.Contains(text, "a rare key") || !strings.Contains(text, "and 2998 more, 2 files in all") {
		t.Errorf("repeats crowd out a finding that differs:\n%s", text)
	}
	if n := strings.Count(printed(t, l, Style{Verbose: true, Brief: true}), "hint:"); n != len(l) {
		t.Errorf("verbose shows %d of %d", n, len(l))
	}
}

func TestTextStartsNoCommand(t *testing.T) {
	for _, n := range []int{1, 10, 30} {
		var l List
		for i := range n {
			l.Add(UnknownKey, At(" ::error::x/a", i+1), "##vso[task.complete]", "a\n::add-mask::b \x1b[2J\u2028")
			l[i].Source = "see ##[error]x"
		}
		for line := range strings.Lines(printed(t, l, Style{Brief: true})) {
			if strings.HasPrefix(strings.TrimSpace(line), "::") || strings.Contains(line, "##") || strings.ContainsAny(line, "\x1b\u2028") {
				t.Errorf("a runner or terminal would obey %q", line)
			}
		}
	}
}

func TestPrintableJSONKeepsItsMeaning(t *testing.T) {
	const want = "é ###[error] \u009b\u202e\U000E0041"
	var got string
	text := PrintableJSON(`"` + want + `"`)
	if err := json.Unmarshal([]byte(text), &got); err != nil || got != want || Printable(text) != text {
		t.Errorf("got %s, which means %q: %v", text, got, err)
	}
}

func TestMergeHosts(t *testing.T) {
	var l List
	for _, host := range []string{"A", "B", "B", "C"} {
		l.AddOn(host, HostKey, At("f", 1), "h", "no key")
	}
	l.AddOn("A", HostKey, At("f", 2), "h", "no key")
	if l = l.MergeHosts(); len(l) != 2 || l[0].Message != "no key on A, B and C" || l[1].Host != "A" {
		t.Errorf("got %+v", l)
	}
}
