package yamldoc

import (
	"errors"
	"net/url"
	"strconv"
	"strings"

	"github.com/santhosh-tekuri/jsonschema/v5"
)

// foldCase respells each part of a value that failed only because its letter case is not that of a choice.
func (s *Schema) foldCase(value any, err error) {
	e, ok := errors.AsType[*jsonschema.ValidationError](err)
	if !ok {
		return
	}
	for _, cause := range e.Causes {
		s.foldCase(value, cause)
	}
	if strings.HasSuffix(e.KeywordLocation, "/enum") {
		pointer, _ := url.PathUnescape(e.InstanceLocation)
		choices, _ := s.subschema(e.AbsoluteKeywordLocation)["enum"].([]any)
		respell(value, strings.Split(pointer, "/")[1:], choices)
	}
}

// respell follows the steps of a JSON pointer, and puts the choice that matches there.
func respell(value any, steps []string, choices []any) any {
	switch v := value.(type) {
	case map[string]any:
		if len(steps) > 0 {
			key := unescapePointer.Replace(steps[0])
			v[key] = respell(v[key], steps[1:], choices)
		}
	case []any:
		if len(steps) > 0 {
			i, _ := strconv.Atoi(steps[0]) // The validator gave this index.
			v[i] = respell(v[i], steps[1:], choices)
		}
	case string:
		for _, choice := range choices {
			if word, ok := choice.(string); ok && strings.EqualFold(word, v) {
				return word
			}
		}
	}
	return value
}
