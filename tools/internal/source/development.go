package source

import (
	"bytes"
	"encoding/asn1"
	"encoding/base64"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/skillplane/skillplane/tools/internal/diag"
	"github.com/skillplane/skillplane/tools/internal/manifest"
	"github.com/skillplane/skillplane/tools/internal/markdown"
	"github.com/skillplane/skillplane/tools/internal/tree"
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
	envFile  = lazyRegexp(`^\.(env|envrc|flaskenv|dev\.vars)($|[ ._-])|\.env$|(^|\.)env\.(local|dev|development|prod|production|staging|test)$`)
	examples = []string{"example", "examples", "sample", "template", "tmpl", "dist"}
	sshKey   = lazyRegexp(`^id_(rsa|dsa|ecdsa|ed25519)([_-][\w-]+)?$`)
	// keyFile matches the start of a key as OpenSSL, SSH, PGP and PuTTY write it.
	keyFile = lazyRegexp(`^\x{feff}?\s*(----[- ]BEGIN [A-Z0-9 ]*PRIVATE KEY|PuTTY-User-Key-File-\d)`)
	// keyForms gives, by a text that it must have, the pattern of an age key, a JSON Web Key, and a PEM key in Base64, as a kubeconfig has it.
	keyForms = map[string]func() *regexp.Regexp{
		"AGE-SECRET-KEY-1": lazyRegexp(`AGE-SECRET-KEY-1[A-Z0-9]{58}`),
		`"kty"`:            lazyRegexp(`"d"\s*:\s*"[\w-]{40}`),
		"LS0tLS1CRUdJTi":   lazyRegexp(`LS0tLS1CRUdJTi(BQUklWQVRF|BSU0EgUFJJVkFU|BFQyBQUklWQVRF|BPUEVOU1NIIFBS)[A-Za-z0-9+/]{80}`),
	}
	// privateKey matches a whole key within a file, as a service account's JSON or a program has it.
	privateKey = lazyRegexp(`PRIVATE KEY( BLOCK)?-----([\s"'+,]|\\[rn]|[\w-]+: .*\n)+[A-Za-z0-9+/]{40}`)
	// keyBlock captures what lies between a key's two marks. keyPadding matches the quoting, headers and checksum in that.
	keyBlock   = lazyRegexp(`-----BEGIN [A-Z0-9 ]*PRIVATE KEY(?: BLOCK)?-----((?:-?[^-])*)-----END`)
	keyPadding = lazyRegexp(`[\w-]+: .*|\\+[rn]|=[A-Za-z0-9+/]{4}|["'] *\+|[\s"',>\\]`)
)

var (
	secretsFile = lazyRegexp(`^([\w.-]*[._-])?secrets?(\.(local|dev|development|prod|production|staging|test))?\.(ya?ml|json|toml|ini|properties)$`)
	// otherFormat matches what is only about secrets: a Kubernetes or CloudFormation manifest, a workflow, a scanner's rules,
	// a schema, or a file that SOPS has encrypted.
	otherFormat = lazyRegexp(`(?m)^(apiVersion|Resources|jobs|rules|openapi|sops):|^- (name|hosts):|^\[\[rules]]|"\$schema"`)
	// secretData matches the part of a Kubernetes manifest that has the values.
	secretData     = lazyRegexp(`(?m)^(data|stringData):.*\n([ \t#].*\n?|\r?\n)*`)
	exampleFolders = []string{"example", "examples", "samples", "templates", "references", "assets"}
	// setting captures the value on a line that is no comment, or the whole line if it has no key.
	setting     = lazyRegexp(`(?m)^[ \t]*(?:#.*|(?:[\w"'.{ -]+[:=])?(.*?)(?: #.*)?)$`)
	placeholder = lazyRegexp(`(?i)^([\W_]*|\[[\w.]+]|\d{1,5}|true|false|null|localhost)$|<.+>|\{\{|\$\{|^\$[A-Z_]+$|^ENC\[|\.\.\.|xxxx|your[ _-]|example|change.?me|replace|placeholder|dummy|^todo`)
	// plainWords matches what a manifest in a guide has for values, such as admin or my-password123.
	plainWords = lazyRegexp(`^(([A-Z]?[a-z]{1,16}|[A-Z]{1,16})\d{0,4}(:\d{2,5})?([ _.:/@-]+|$))+$`)
)

// lazyRegexp compiles a pattern when it is first used, so that the command starts sooner.
func lazyRegexp(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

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
	return secret && (ext == ".local" || !slices.ContainsFunc(strings.FieldsFunc(name, unicode.IsPunct), isExample))
}

func isEnvFile(name string) bool {
	return (strings.Contains(name, "env") || strings.Contains(name, ".vars")) && envFile().MatchString(name)
}

func isExample(word string) bool { return slices.Contains(examples, word) }

// hasSecret reports whether a file's content shows it to be a key, or a store of other secrets.
func hasSecret(f tree.File) bool {
	if bytes.HasPrefix(f.Data, []byte("\xff\xfe")) || bytes.HasPrefix(f.Data, []byte("\xfe\xff")) {
		f.Data = bytes.ReplaceAll(f.Data[2:], []byte{0}, nil) // PowerShell's > writes UTF-16.
	}
	has := func(text string) bool { return bytes.Contains(f.Data, []byte(text)) }
	if isBinaryKey(f.Data) || (has("PRIVATE KEY") || has("PuTTY")) && keyFile().Match(f.Data[:min(len(f.Data), 200)]) || storesSecrets(f) {
		return true
	}
	if ext := strings.ToLower(path.Ext(f.Path)); ext == ".pem" || ext == ".key" {
		// Such a file is a secret unless it shows that it is public, or a Keynote deck.
		return has("PRIVATE KEY") || !has("-----BEGIN ") && !bytes.HasPrefix(f.Data, []byte("PK\x03\x04"))
	}
	if markdown.Is(f.Path) {
		return !IsSkillFile(f.Path) && WholeKey(f.Data) >= 0 // A skill cannot do without its text, so lint refuses that.
	}
	for mark, key := range keyForms {
		if has(mark) && key().Match(f.Data) {
			return true
		}
	}
	return has("PRIVATE KEY") && privateKey().Match(f.Data)
}

// WholeKey returns the offset of the first private key in a text that is whole, unlike the one in a guide, or -1.
func WholeKey(text []byte) int {
	if !bytes.Contains(text, []byte("PRIVATE KEY")) {
		return -1
	}
	for _, m := range keyBlock().FindAllSubmatchIndex(text, -1) {
		key, err := base64.StdEncoding.DecodeString(string(keyPadding().ReplaceAll(text[m[2]:m[3]], nil)))
		if err != nil {
			continue
		}
		// DER states its own length. Any other form is known by its many different bytes, which filler and a key's first lines lack.
		_, err = asn1.Unmarshal(key, new(asn1.RawValue))
		if isDER := isBinaryKey(key); isDER && err == nil || !isDER && len(slices.Compact(slices.Sorted(slices.Values(key)))) > 60 {
			return m[0]
		}
	}
	return -1
}

// storesSecrets reports whether a file whose name leaves it in doubt, such as secrets.yaml, has a value that is no placeholder.
func storesSecrets(f tree.File) bool {
	name := strings.ToLower(path.Base(f.Path))
	if name != "dist.env" && !(strings.Contains(name, "secret") && secretsFile().MatchString(name)) {
		return false
	}
	settings, isManifest := f.Data, otherFormat().Match(f.Data)
	if isManifest {
		if slices.ContainsFunc(strings.Split(path.Dir(f.Path), "/"), func(dir string) bool { return slices.Contains(exampleFolders, dir) }) {
			return false
		}
		settings = bytes.Join(secretData().FindAll(f.Data, -1), nil)
	}
	for _, m := range setting().FindAllSubmatch(bytes.ReplaceAll(settings, []byte(`",`), []byte("\n")), -1) { // JSON may be on one line.
		value := bytes.Trim(m[1], "\"', \t\r")
		if decoded, err := base64.StdEncoding.DecodeString(string(value)); isManifest && err == nil && utf8.Valid(decoded) {
			value = bytes.TrimSpace(decoded)
		}
		if !placeholder().Match(value) && !(isManifest && plainWords().Match(value)) {
			return true
		}
	}
	return false
}

// isBinaryKey knows a key in DER by its start: a sequence whose first member is a version. A certificate's is another sequence.
func isBinaryKey(data []byte) bool {
	if len(data) < 32 || data[0] != 0x30 || data[1] > 0x82 {
		return false
	}
	first := data[2+max(int(data[1])-0x80, 0):]
	return first[0] == 2 && first[1] == 1 && first[2] <= 3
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
