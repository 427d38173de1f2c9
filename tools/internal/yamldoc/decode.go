package yamldoc

import (
	"bytes"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/skillplane/skillplane/tools/internal/lazy"
)

// The parser reads values as YAML 1.2 does, but refuses that version's number and its escape for a slash.
const longSlash = `\U0000002F`

var version = lazy.Regexp(`\A((?:[ \t]*(?:#.*)?\n)*%YAML[ \t]+1\.)2\b`)

// decode reads the first two documents of a text. The error is io.EOF if it has fewer.
func decode(text []byte) (top, next *yaml.Node, err error) {
	if bytes.Contains(text, []byte("%YAML")) {
		text = version().ReplaceAll(text, []byte("${1}1"))
	}
	top, next = new(yaml.Node), new(yaml.Node)
	dec := yaml.NewDecoder(bytes.NewReader(text))
	if err = dec.Decode(top); err == nil {
		err = dec.Decode(next)
	}
	if err != nil && strings.Contains(err.Error(), "unknown escape") {
		if spelt := strings.NewReplacer(`\\`, `\\`, `\/`, longSlash).Replace(string(text)); len(spelt) > len(text) {
			top, next, err = decode([]byte(spelt))
			restoreSlashes(top)
		}
	}
	return top, next, err
}

// restoreSlashes undoes that spelling outside double quotes, where a backslash is itself.
func restoreSlashes(n *yaml.Node) {
	if n.Style&yaml.DoubleQuotedStyle == 0 {
		n.Value = strings.ReplaceAll(n.Value, longSlash, `\/`)
	}
	n.LineComment = strings.ReplaceAll(n.LineComment, longSlash, `\/`)
	for _, child := range n.Content {
		restoreSlashes(child)
	}
}
