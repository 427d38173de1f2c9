package source

import (
	"fmt"
	"slices"
	"strings"

	"github.com/skillplane/skillplane/tools/internal/lazy"
	"github.com/skillplane/skillplane/tools/internal/tree"
	"github.com/skillplane/skillplane/tools/internal/yamldoc"
)

// ManualKey is the front matter key that keeps a skill for the user to invoke.
const ManualKey = "disable-model-invocation"

// readManual finds out whether only the user may invoke the skill, in whichever host's words
// that was said, and then has ManualKey say it.
func (s *Skill) readManual(command bool) {
	s.Manual = command || s.codexForbidsImplicitUse() || slices.ContainsFunc(s.Keys, func(k Key) bool {
		return plainKey(k.Name) == plainKey(ManualKey) && !isFalse(k.Text) || k.Name == "disabled" && isTrue(k.Text)
	})
	if !s.Manual {
		return
	}
	key := Key{Name: ManualKey, YAML: ManualKey + ": true\n", Text: "true", Line: 1}
	if i := slices.IndexFunc(s.Keys, func(k Key) bool { return k.Name == ManualKey }); i >= 0 {
		key.Line = s.Keys[i].Line
		s.Keys[i] = key
	} else {
		s.Keys = append(s.Keys, key)
	}
}

// isFalse reports whether a value plainly leaves a limit off. A slip, such as "ture", must not.
func isFalse(text string) bool {
	return slices.Contains([]string{"", "null", "~", "false", "no", "n", "off", "0"}, strings.ToLower(strings.TrimSpace(text)))
}

var forbidsImplicitUse = lazy.Regexp(`(?im)^[^#\n]*allow[_-]?implicit[_-]?invocation["']?[\s\pZ]*:[\s\pZ]*["']?(false|no|off|0)\b`)

func (s *Skill) codexForbidsImplicitUse() bool {
	return slices.ContainsFunc(s.Files, func(f tree.File) bool {
		if !strings.EqualFold(f.Path, "agents/openai.yaml") && !strings.EqualFold(f.Path, "agents/openai.yml") {
			return false
		}
		text, _ := yamldoc.Text(f.Path, f.Data)
		if doc, _ := yamldoc.Parse(f.Path, text); doc != nil {
			settings, _ := yamldoc.Value(doc.Root).(map[string]any)
			policy, _ := settings["policy"].(map[string]any)
			if allow, ok := policy["allow_implicit_invocation"]; ok {
				return !isTrue(fmt.Sprint(allow))
			}
		}
		// A slip elsewhere in the file does not lift the limit.
		return forbidsImplicitUse().Match(f.Data)
	})
}
