package repo

import (
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"

	"github.com/skillplane/skillplane/tools/internal/lazy"
)

// MakeTarget looks for a target of the makefile in dir or, if dir is "", of any.
func (r *Repo) MakeTarget(dir, name string) *Gone {
	names := func(text []byte) []string { return readMakefile(text, nil) }
	return r.runnable(dir, name, runner{[]string{"GNUmakefile", "makefile", "Makefile"}, names, func(r *Repo, file, name string) bool {
		folder := path.Dir(file)
		patterns := once(r, "make "+file, func() []string {
			return readMakefile(r.read(file), func(pattern string) (texts [][]byte) {
				files, _ := fs.Glob(os.DirFS(r.root), path.Join(folder, pattern)) // A malformed pattern matches nothing.
				for _, included := range files {
					texts = append(texts, r.read(included))
				}
				return texts
			})
		})
		return slices.ContainsFunc(patterns, func(pattern string) bool {
			first, last := strings.IndexByte(pattern, '%'), strings.LastIndexByte(pattern, '%')
			return pattern == name || first >= 0 && strings.HasPrefix(name, pattern[:first]) && strings.HasSuffix(name, pattern[last+1:])
		}) || r.Has(path.Join(folder, name+".c")) // by a built-in rule
	}})
}

var (
	assignment = lazy.Regexp(`^(?:export |override )?\s*([\w.-]+)\s*(\+|\?|:{0,3}|!)=\s*(.*)$`)
	include    = lazy.Regexp(`^([-s]?)include\s+(.*)$`)
	variable   = lazy.Regexp(`\$[({][^(){}]*[)}]`)
)

// Limits on the work that one makefile takes.
const (
	maxIncludes = 200
	maxValue    = 1 << 16
)

// readMakefile returns a makefile's targets, in which % stands for any text, or for what only make could tell.
// open returns the files that an include names; if it is nil, includes are passed over.
func readMakefile(text []byte, open func(pattern string) [][]byte) (targets []string) {
	values := map[string]string{}
	expand := func(s string) string {
		for range 20 {
			if len(s) > maxValue {
				return "%"
			}
			s = variable().ReplaceAllStringFunc(s, func(use string) string {
				if value, ok := values[use[2:len(use)-1]]; ok {
					return value
				}
				return "%"
			})
		}
		return s
	}
	includes := 0
	var read func(text []byte)
	read = func(text []byte) {
		for line := range strings.SplitSeq(strings.ReplaceAll(string(text), "\\\n", " "), "\n") {
			if line, _, _ = strings.Cut(line, "#"); strings.HasPrefix(line, "\t") {
				continue
			}
			line = strings.TrimSpace(line)
			if m := assignment().FindStringSubmatch(line); m != nil {
				if m[2] == "!" {
					m[3] = "%"
				}
				values[m[1]] = strings.TrimSpace(values[m[1]] + " " + expand(m[3])) // Which of several values wins is not worked out.
			} else if m := include().FindStringSubmatch(line); m != nil && open != nil {
				for pattern := range strings.FieldsSeq(expand(m[2])) {
					texts := open(pattern)
					if includes += len(texts); includes > maxIncludes || texts == nil && (m[1] == "" || pattern == "%" || path.Ext(pattern) == ".mk") {
						targets = append(targets, "%")
						continue
					}
					for _, text := range texts {
						read(text)
					}
				}
			} else if strings.Contains(line, "$(eval") || strings.HasPrefix(line, ".DEFAULT:") {
				targets = append(targets, "%")
			} else if names, _, ok := strings.Cut(strings.ReplaceAll(expand(line), `\:`, "\x00"), ":"); ok && !strings.HasPrefix(names, ".PHONY") {
				targets = append(targets, strings.Fields(strings.ReplaceAll(names, "\x00", ":"))...)
			}
		}
	}
	read(text)
	return targets
}
