package yamldoc

import (
	"fmt"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

var testSchema = NewSchema(`{"type": "object", "additionalProperties": false, "properties": {
	"size": {"type": "integer"}, "items": {"type": "array", "items": {"type": "string"}}}}`)

type testValue struct {
	Size  int
	Items []string
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	const clean = "size: 2\nitems:\n  - café au lait\n"
	utf16 := func(order unicode.Endianness) string {
		text, _ := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(clean)
		return text
	}
	for _, text := range []string{
		clean, "\ufeff" + clean, strings.ReplaceAll(clean, "\n", "\r\n"), strings.ReplaceAll(clean, "\n", "\r"),
		utf16(unicode.LittleEndian), utf16(unicode.BigEndian), "---\n" + clean + "---\n", "# remark\n" + strings.TrimSpace(clean),
		`{"size": 2, "items": ["café au lait"]}`, "# remark\n%YAML 1.2\n---\n" + clean + "...\n",
	} {
		var got testValue
		if _, found := testSchema.Load("f.yaml", []byte(text), &got); len(found) > 0 || fmt.Sprint(got) != "{2 [café au lait]}" {
			t.Errorf("%q is read as %v: %v", text, got, found)
		}
	}
}

func TestASlashMayBeEscapedAsInJSON(t *testing.T) {
	var got testValue
	if _, found := testSchema.Load("f.yaml", []byte(`items: ["a\/b", "a\\/b", 'a\/b', a\/b]`), &got); len(found) > 0 || fmt.Sprint(got.Items) != `[a/b a\/b a\/b a\/b]` {
		t.Errorf("got %v: %v", got, found)
	}
	if _, found := Parse("f.yaml", []byte(`a: "\/\q"`)); !found.Failed() {
		t.Error("an escape that no YAML has is accepted")
	}
}

func TestAChoiceMayHaveAnyLetterCase(t *testing.T) {
	schema := NewSchema(`{"properties": {"items": {"items": {"$ref": "#/definitions/role"}}}, "definitions": {"role": {"enum": ["task", "review"]}}}`)
	var got testValue
	if _, found := schema.Load("f.yaml", []byte("items: [Task, REVIEW]"), &got); len(found) > 0 || fmt.Sprint(got.Items) != "[task review]" {
		t.Errorf("got %v: %v", got, found)
	}
	if _, found := schema.Load("f.yaml", []byte("items: [Task, Tusk]"), &got); len(found) != 1 || !strings.Contains(found[0].Message, "Tusk") {
		t.Errorf("a misspelling gives %v", found)
	}
}

func TestRefusalsNameTheCause(t *testing.T) {
	laughs := "a0: &a0 [x, x, x, x, x, x, x, x, x]\n"
	for i := 1; i < 12; i++ {
		laughs += fmt.Sprintf("a%d: &a%d [%s]\n", i, i, strings.Repeat(fmt.Sprintf("*a%d, ", i-1), 9))
	}
	for text, want := range map[string]string{
		"size: 2\nitems: [caf\xe9]":            "f.yaml:2:1: error: byte 0xe9 is not UTF-8",
		"size: 2\nitems:\u00a0[a]\nx: 1":       "line 2 has a no-break space",
		"items:\n\t- a":                        "line 2 is indented with a tab",
		"```yaml\nsize: 2\n```":                "remove the ``` lines",
		"size: 1\nsize: 2":                     `key "size" is already set on line 1`,
		"size: 1\n---\nsize: 2":                "a second YAML document",
		"sise: 1":                              `did you mean "size"?`,
		`size: "2"`:                            "without quotes",
		"items: a":                             "write a list",
		"items:\n  - 1.10":                     "put double quotes around the text",
		"items:\n  - when: always":             "put double quotes around the text",
		"items:\n  - closes ticket #12":        `reads "#12" as a comment`,
		laughs:                                 "[size-limit]",
		"a: &a [*a]":                           "[size-limit]",
		"a: " + strings.Repeat("x", MaxBytes):  "[size-limit]",
		"a: " + strings.Repeat("[", 1_000_000): "exceeded max depth",
		"a: " + strings.Repeat("{a: ", 70) + "1" + strings.Repeat("}", 70): "[size-limit]",
	} {
		if doc, found := testSchema.Load("f.yaml", []byte(text), new(testValue)); doc != nil || !strings.Contains(found.Error(), want) {
			t.Errorf("%.40q gives %q, want %q", text, found.Error(), want)
		}
	}
}
