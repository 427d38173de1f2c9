package source

import (
	"fmt"
	"path"
	"slices"
	"strings"
	"unicode"

	"github.com/skillplane/skillplane/tools/internal/diag"
	"github.com/skillplane/skillplane/tools/internal/lazy"
	"github.com/skillplane/skillplane/tools/internal/manifest"
)

var (
	// unseen are passed over without a word.
	unseen = []string{".git", ".hg", ".svn", ".jj", ".sl", ".bzr", manifest.Dir, "__MACOSX"}
	// litter are the folders of dependencies, caches, editors, trash and credentials, in lower case.
	litter = []string{
		"node_modules", "bower_components", ".venv", "venv", "site-packages", "__pycache__", "__pypackages__",
		".cache", ".tox", ".nox", ".eggs", ".gradle", ".terraform", ".ipynb_checkpoints", ".npm", ".pnpm-store", ".turbo",
		".yarn", ".next", ".nuxt", ".svelte-kit", ".nyc_output", ".hypothesis", ".worktrees", ".idea", ".vs", ".history",
		"trash", "_trash", "$recycle.bin", ".env", ".envs", ".ssh", ".gnupg", ".aws", ".azure", ".kube", ".docker", ".secrets",
	}
	// litterMarks are the files by which a virtual environment or a cache of any name is known.
	litterMarks = []string{"pyvenv.cfg", "conda-meta", "CACHEDIR.TAG"}
	fixtures    = []string{"evals", "fixture", "fixtures", "__fixtures__", "test-fixtures", "test_fixtures", "testdata", "test-data", "test_data", "test", "tests", "__tests__", "__mocks__"}

	secretFiles = []string{
		".netrc", "_netrc", ".pypirc", ".npmrc", ".pgpass", ".git-credentials", ".htpasswd", ".vault-token", ".secrets",
		"credentials.json", ".credentials.json", "token.json", "token.pickle", "settings.local.json",
	}
	secretKinds = []string{".p8", ".pk8", ".p12", ".pfx", ".ppk", ".jks", ".keystore", ".tfstate"}
	// copyKinds end the name of a copy, which is as secret as what it was copied from.
	copyKinds = []string{".bak", ".backup", ".old", ".orig", ".save"}
	// envFile matches .env, .env.production, prod.env, prod.env.local and their kin, but not code such as jest.env.js.
	envFile  = lazy.Regexp(`^\.(env|envrc|flaskenv|dev\.vars)($|[ ._-])|\.env$|(^|\.)env\.(local|dev|development|prod|production|staging|test)$`)
	examples = []string{"example", "examples", "sample", "template", "tmpl", "dist"}
	sshKey   = lazy.Regexp(`^id_(rsa|dsa|ecdsa|ed25519)([_-][\w-]+)?$`)
)

// isLitter reports whether a folder's name is that of dependencies, a cache or trash.
func isLitter(name string) bool {
	name = strings.ToLower(name)
	return slices.Contains(litter, name) || strings.HasPrefix(name, ".trash") || name[0] == '.' && strings.HasSuffix(name, "cache") ||
		strings.HasSuffix(name, ".egg-info") || strings.HasPrefix(name, ".env") && isDevelopmentFile(name)
}

// isFixtures reports whether a folder is one of tests. Directly under skills/, its name is a subject instead.
func isFixtures(dir string) bool {
	return slices.Contains(fixtures, strings.ToLower(path.Base(dir))) && path.Base(path.Dir(dir)) != "skills"
}

// isDevelopmentFile reports whether a file's name is that of a secret, or of what an editor or interpreter leaves about.
func isDevelopmentFile(name string) bool {
	name = strings.ToLower(name)
	ext := path.Ext(name)
	if ext == ".pyc" || ext == ".pyo" || ext == ".swp" || ext == ".swo" || strings.HasSuffix(name, "~") || strings.HasPrefix(name, "._") || name == "desktop.ini" {
		return true
	}
	if slices.Contains(copyKinds, ext) && isDevelopmentFile(strings.TrimSuffix(name, ext)) || slices.Contains(secretFiles, name) || slices.Contains(secretKinds, ext) {
		return true
	}
	secret := isEnvFile(name) || strings.HasPrefix(name, "id_") && sshKey().MatchString(name) || strings.HasPrefix(name, "client_secret") && ext == ".json"
	// A local copy of an example has been filled in.
	return secret && (ext == ".local" || !isExample(name))
}

func isEnvFile(name string) bool {
	return (strings.Contains(name, "env") || strings.Contains(name, ".vars")) && envFile().MatchString(name)
}

// isExample reports whether a word in a file's name calls it an example.
func isExample(name string) bool {
	return slices.ContainsFunc(strings.FieldsFunc(name, unicode.IsPunct), func(word string) bool { return slices.Contains(examples, word) })
}

// LeftBehind returns the one finding that names what stayed behind, if anything did.
func LeftBehind(at string, names []string) diag.List {
	const shown = 12
	var found diag.List
	names = slices.Compact(slices.Sorted(slices.Values(names)))
	if len(names) > shown {
		names = append(names[:shown], fmt.Sprintf("and %d more", len(names)-shown))
	}
	if len(names) > 0 {
		found.Add(diag.LeftBehind, diag.At(at, 1), "if a skill needs one, rename or move it; take an internal skill by its name", "left behind as development files: %s", strings.Join(names, ", "))
	}
	return found
}
