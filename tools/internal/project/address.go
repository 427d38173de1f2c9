package project

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"path"
	"path/filepath"
	"strings"

	"github.com/skillplane/skillplane/tools/internal/fetch"
	"github.com/skillplane/skillplane/tools/internal/lazy"
	"github.com/skillplane/skillplane/tools/internal/project/spec"
	"github.com/skillplane/skillplane/tools/internal/source"
)

var (
	shorthand = lazy.Regexp(`^([a-zA-Z0-9][\w-]*/[\w.-]+?)(?:\.git)?(?:/(.*))?$`)
	noScheme  = lazy.Regexp(`^[a-zA-Z0-9][\w-]*(\.[\w-]+)+/[^/]+`)
	// folderLink matches the pages of GitHub, GitLab, Gitea and Bitbucket that show a folder or a file.
	folderLink = lazy.Regexp(`^(?:(https?://[^/]+/(?:[^/]+\.git|[^/]+/.+?)|file://.+?\.git)(?:/-)?/(?:tree|blob|src/(?:branch|tag|commit))|(https://bitbucket\.org/[^/]+/[^/]+)/src)/([^?]+)`)
)

// address reads what was given to add. It needs the network only for a link to a folder.
func (p *Project) address(given, ref string) (spec.Source, error) {
	if Exists(given) {
		return p.folder(given, ref)
	}
	text, fragment, _ := strings.Cut(given, "#")
	first, _, _ := strings.Cut(filepath.ToSlash(text), "/")
	s := spec.Source{Git: strings.TrimRight(text, "/"), Ref: cmp.Or(ref, fragment)}
	lacksScheme := noScheme().MatchString(text)
	switch m := shorthand().FindStringSubmatch(s.Git); {
	case filepath.IsAbs(text) || Exists(first) || m == nil && !lacksScheme && !strings.Contains(text, ":"):
		return s, fmt.Errorf("there is no folder %s\nGive a folder, owner/repo on GitHub, a Git URL, or a link to a folder in a repository", given)
	case m != nil:
		s.Git, s.Path = "https://github.com/"+m[1]+".git", m[2]
	case lacksScheme:
		s.Git = "https://" + s.Git
	}
	if err := fetch.CheckURL(s.Git); err != nil {
		return s, err
	}
	if m := folderLink().FindStringSubmatch(s.Git); m != nil && !strings.HasSuffix(s.Git, ".git") {
		s.Git = cmp.Or(m[1], m[2])
		rest, err := url.PathUnescape(strings.TrimRight(m[3], "/"))
		if err != nil {
			return s, err
		}
		cache, _, err := p.remote(s)
		if err != nil {
			return s, err
		}
		if s.Ref, s.Path, err = cache.SplitLink(s.Git, rest); err != nil {
			return s, err
		}
		s.Ref = cmp.Or(ref, s.Ref)
	}
	if source.IsSkillFile(s.Path) {
		s.Path = path.Dir(s.Path)
	}
	if s.Path = path.Clean(s.Path); s.Path == "." {
		s.Path = ""
	} else if !fs.ValidPath(s.Path) {
		return s, fmt.Errorf("%q is outside the repository", s.Path)
	}
	if safe := fetch.Redact(s.Git); safe != s.Git {
		p.note("The credential in the URL is used this once, and not saved. For later runs, give it to Git's credential helper.")
		p.typed, s.Git = map[string]string{safe: s.Git}, safe
	}
	return s, fetch.CheckRef(s.Ref)
}

// errOutside is returned with a source whose Path is the folder in full.
var errOutside = errors.New("is outside the project, so no clone would have it\nCopy it into the project, or put it in a Git repository and add that")

// folder reads a name on this machine: a collection, or a Git repository or bundle.
func (p *Project) folder(given, ref string) (spec.Source, error) {
	if source.IsSkillFile(given) {
		given = filepath.Dir(given)
	}
	full := realPath(given)
	has := func(name string) bool { return Exists(filepath.Join(full, name)) }
	noCheckout := has("HEAD") && has("objects") || filepath.Ext(full) == ".bundle"
	rel, err := filepath.Rel(realPath(p.Root), full)
	switch inside := err == nil && filepath.IsLocal(rel); {
	case inside && (noCheckout || ref != "" && has(".git")):
		return spec.Source{Git: "./" + filepath.ToSlash(rel), Ref: ref}, nil
	case inside && ref == "":
		return spec.Source{Path: filepath.ToSlash(rel)}, nil
	case inside:
		return spec.Source{}, fmt.Errorf("%s is no Git repository, so it has no ref", given)
	case has("HEAD") && has("objects") || has(".git"):
		p.note("%s is outside the project, so it is taken as a Git source, at what is committed there. Only this machine has that URL.", given)
		return spec.Source{Git: "file:///" + strings.TrimPrefix(filepath.ToSlash(full), "/"), Ref: ref}, nil
	}
	return spec.Source{Path: full}, fmt.Errorf("%s %w", given, errOutside)
}
