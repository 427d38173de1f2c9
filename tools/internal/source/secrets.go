package source

import (
	"bytes"
	"encoding/asn1"
	"encoding/base64"
	"path"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/skillplane/skillplane/tools/internal/lazy"
	"github.com/skillplane/skillplane/tools/internal/markdown"
	"github.com/skillplane/skillplane/tools/internal/tree"
)

var (
	// keyFile matches the start of a key as OpenSSL, SSH, PGP and PuTTY write it.
	keyFile = lazy.Regexp(`^\x{feff}?\s*(----[- ]BEGIN [A-Z0-9 ]*PRIVATE KEY|PuTTY-User-Key-File-\d)`)
	// keyForms gives, by a text that it must have, the pattern of an age key, a JSON Web Key, and a PEM key in Base64, as a kubeconfig has it.
	keyForms = map[string]func() *regexp.Regexp{
		"AGE-SECRET-KEY-1": lazy.Regexp(`AGE-SECRET-KEY-1[A-Z0-9]{58}`),
		`"kty"`:            lazy.Regexp(`"d"\s*:\s*"[\w-]{40}`),
		"LS0tLS1CRUdJTi":   lazy.Regexp(`LS0tLS1CRUdJTi(BQUklWQVRF|BSU0EgUFJJVkFU|BFQyBQUklWQVRF|BPUEVOU1NIIFBS)[A-Za-z0-9+/]{80}`),
	}
	// privateKey matches a whole key within a file, as a service account's JSON or a program has it.
	privateKey = lazy.Regexp(`PRIVATE KEY( BLOCK)?-----([\s"'+,]|\\[rn]|[\w-]+: .*\n)+[A-Za-z0-9+/]{40}`)
	// keyBlock captures what lies between a key's two marks. keyPadding matches the quoting, headers and checksum in that.
	keyBlock   = lazy.Regexp(`-----BEGIN [A-Z0-9 ]*PRIVATE KEY(?: BLOCK)?-----((?:-?[^-])*)-----END`)
	keyPadding = lazy.Regexp(`[\w-]+: .*|\\+[rn]|=[A-Za-z0-9+/]{4}|["'] *\+|<br ?/?>|[\s"',>#\\]`)
)

var (
	secretsFile = lazy.Regexp(`^([\w.-]*[._-])?secrets?(\.(local|dev|development|prod|production|staging|test))?\.(ya?ml|json|toml|ini|properties)$`)
	// otherFormat matches what is only about secrets: a Kubernetes or CloudFormation manifest, a workflow, a scanner's rules,
	// a schema, or a file that SOPS has encrypted.
	otherFormat = lazy.Regexp(`(?m)^(apiVersion|Resources|jobs|rules|openapi|sops):|^- (name|hosts):|^\[\[rules]]|"\$schema"|\[(0-9|a-z|A-Z)`)
	// secretParts matches where such a file, or an example, would have values: a manifest's data, or a key that is named for one.
	secretParts = lazy.Regexp(`(?m)^[ \t-]*(data|stringData):.*\n([ \t#].*\n?|\r?\n)*|(?i:^[ \t{"'-]*[\w.-]*(value|passw(or)?d|token|api_?key|_key|secret|url)["']? *[:=].*\n?)`)
	// urlPassword captures the only part of an address that is secret.
	urlPassword    = lazy.Regexp(`://[^/@:]*:([^/@]+)@`)
	exampleFolders = []string{"example", "examples", "samples", "templates", "references", "assets"}
	// setting captures the value on a line that is no comment, or the whole line if it has no key.
	setting     = lazy.Regexp(`(?m)^[ \t]*(?:#.*|(?:[\w"'.{ -]+[:=])?(.*?)(?: #.*)?)$`)
	placeholder = lazy.Regexp(`(?i)^([\W_]*|\[[\w.]+]|\d{1,5}|true|false|null|localhost)$|<.+>|\{\{|\$\{|^\$[A-Z_]+$|^ENC\[|\.\.\.|xxxx|your[ _-]|example|change.?me|replace|placeholder|dummy|^todo|\[(0-9|a-z)`)
	// plainWords matches what a manifest in a guide has for values, such as admin or my-password123.
	plainWords = lazy.Regexp(`^(([A-Z]?[a-z]{1,16}|[A-Z]{1,16})\d{0,4}(:\d{2,5})?([ _.:/@-]+|$))+$`)
)

// hasSecret reports whether a file's content shows it to be a key, or a store of other secrets. Its path is from its skill's folder.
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
		return !strings.EqualFold(f.Path, SkillFile) && WholeKey(f.Data) >= 0 // A skill cannot do without its text, so lint refuses that.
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
	if name != "dist.env" && (!strings.Contains(name, "secret") || !secretsFile().MatchString(name)) {
		return false
	}
	settings, isManifest := bytes.ReplaceAll(f.Data, []byte(`",`), []byte("\n")), otherFormat().Match(f.Data) // JSON may be on one line.
	example := slices.ContainsFunc(strings.Split(path.Dir(f.Path), "/"), func(dir string) bool { return slices.Contains(exampleFolders, dir) }) ||
		name != "dist.env" && isExample(name)
	if isManifest || example {
		settings = bytes.Join(secretParts().FindAll(settings, -1), nil)
	}
	for _, m := range setting().FindAllSubmatch(settings, -1) {
		value := bytes.Trim(m[1], "\"', \t\r")
		if decoded, err := base64.StdEncoding.DecodeString(string(value)); isManifest && err == nil && utf8.Valid(decoded) {
			value = bytes.TrimSpace(decoded)
		}
		if password := urlPassword().FindSubmatch(value); password != nil && !plainWords().Match(password[1]) {
			value = password[1]
		}
		if !placeholder().Match(value) && (!isManifest && !example || !plainWords().Match(value)) {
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
