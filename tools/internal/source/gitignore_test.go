package source

import (
	"crypto/sha256"
	"encoding/base64"
	"maps"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/skillplane/skillplane/tools/internal/tree"
)

// Each case's files are those that `git add .` takes and leaves; where Git is installed, it is asked too.
func TestGitignore(t *testing.T) {
	for patterns, c := range map[string]struct{ ships, stays string }{
		"*.log\r\n# notes\r\n/top\r\nout/ \r\n": {"a/top a/out notes", "x.log a/x.log top out/x b/out/x"},
		"\ufeffsecret":                          {"secrets", "secret a/secret"},
		"*\n!*/\n!*.md":                         {"a/x.md", "a/token token"},
		"*.secret\n!/scripts/":                  {"scripts/run", "scripts/x.secret"},
		"data/**\n!data/keep":                   {"data/keep", "data/x data/a/b"},
		"data/\n!data/keep":                     {"", "data/keep"},
		"**/a/b":                                {"a/c", "a/b a/x/a/b"},
		"a/**/z":                                {"z", "a/z a/b/c/z"},
		"key[!s]\n\\#x":                         {"keys", "key1 #x"},
	} {
		t.Run(patterns, func(t *testing.T) {
			files := map[string]string{"SKILL.md": skillText, ".gitignore": patterns}
			for name := range strings.FieldsSeq(c.ships + " " + c.stays) {
				files[name] = ""
			}
			lay(t, files)
			var got []string
			for _, f := range Discover(open(t, ".")).Skills[0].Files.Sorted() {
				got = append(got, f.Path)
			}
			want := slices.Sorted(strings.FieldsSeq(c.ships + " SKILL.md"))
			if !slices.Equal(got, want) {
				t.Errorf("got %q, want %q", got, want)
			}
			if exec.Command("git", "init", "-q").Run() == nil {
				out, _ := exec.Command("git", "ls-files", "-o", "--exclude-per-directory=.gitignore", "--", ":!.gitignore").Output()
				if git := strings.Fields(string(out)); !slices.Equal(git, want) {
					t.Errorf("Git takes %q, not %q", git, want)
				}
			}
		})
	}
}

func TestTheRepositorysGitignore(t *testing.T) {
	for patterns, want := range map[string]string{
		"/team/c/*/token": "team/c/a:SKILL.md []",
		"team/":           "team/c/a:SKILL.md team/c/a:token []",
		"team/c/*":        "team/c/a:SKILL.md team/c/a:token []",
	} {
		lay(t, map[string]string{".git/HEAD": "", ".gitignore": patterns, "team/c/a/SKILL.md": skillText, "team/c/a/token": ""})
		if got := summary(Discover(open(t, "team/c"))); got != want {
			t.Errorf("with %q: got %s, want %s", patterns, got, want)
		}
	}
}

func TestDevelopmentFilesStayBehind(t *testing.T) {
	const key = "-----BEGIN PRIVATE KEY-----\nMIIEvQIBADANBgkqhkiG9w0BAQEFAASCBKcwggSjAgEAAoIBAQC7\n"
	files := map[string]string{
		"c/a/SKILL.md": skillText, "c/venv/SKILL.md": skillText, "c/skills/test/unit/SKILL.md": skillText,
		"c/a/guide.md": "A key looks like this:\n" + key, "c/a/cert.pem": "-----BEGIN CERTIFICATE-----", "c/a/server.key": key, "c/a/account.json": `{"k": ` + strconv.Quote(key) + "}",
		"c/a/settings": "-> ../.env", "c/a/local": "-> ../private/x", "c/.gitignore": "private/",
	}
	for name := range strings.FieldsSeq(`.env private/x a/.env a/.ENV.local a/prod.env a/.env.example a/id_rsa a/id_rsa.pub a/x.p12 a/raw.key a/.envs/prod a/x.pyc a/notes~ a/env.py
		a/node_modules/x a/py/pyvenv.cfg a/py/bin/x a/.pytest_cache/x a/.Trash-1000/x a/evals/evals.json a/claims.yaml a/claims/x.sh a/docs/evals/x a/tests/test_x.py venv/evals/rubric.md`) {
		files["c/"+name] = ""
	}
	for dir := range strings.FieldsSeq("node_modules/p .venv/lib/p .trash/old private/p tests/fixtures/bad testdata/p evals/case a/tests/fixtures/p") {
		files["c/"+dir+"/SKILL.md"] = skillText
	}
	lay(t, files)
	found := Discover(open(t, "c"))
	want := "c/a:.env.example c/a:SKILL.md c/a:cert.pem c/a:docs/evals/x c/a:env.py c/a:guide.md c/a:id_rsa.pub c/a:tests/test_x.py c/skills/test/unit:SKILL.md c/venv:SKILL.md []"
	if got := summary(found); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
	for name := range strings.FieldsSeq("c/a/.env c/a/settings c/a/account.json c/venv/evals c/a/py c/private c/tests/fixtures/bad") {
		if !slices.Contains(found.AllLeft(), name) {
			t.Errorf("%s is not among %q", name, found.AllLeft())
		}
	}
	if slices.Contains(found.AllLeft(), "c/a/evals") || slices.Contains(found.AllLeft(), "c/a/claims") {
		t.Errorf("a skill's own tests are among %q", found.AllLeft())
	}
}

// wantShipped checks which of some files in a skill's folder ship, and that the others are named.
func wantShipped(t *testing.T, ships, stays map[string]string) {
	t.Helper()
	files := map[string]string{"SKILL.md": skillText}
	maps.Copy(files, ships)
	maps.Copy(files, stays)
	lay(t, files)
	skill := Discover(open(t, ".")).Skills[0]
	for name := range ships {
		if skill.Files.Find(name) == nil {
			t.Errorf("%s stays behind", name)
		}
	}
	for name := range stays {
		if skill.Files.Find(name) != nil || !slices.ContainsFunc(skill.Left, func(left string) bool { return tree.Within(left, name) }) {
			t.Errorf("%s ships, or is not among %q", name, skill.Left)
		}
	}
}

func TestStoresOfSecretsStayBehind(t *testing.T) {
	const manifest = "apiVersion: v1\nkind: Secret\nmetadata:\n  name: db-7f3k\n"
	wantShipped(t, map[string]string{
		"k8s/secrets.yaml":       manifest + "data:\n  user: YWRtaW4=\n  password: c3VwZXJzZWNyZXQxMjM=\ntype: Opaque\n",
		"k8s/db-secret.yaml":     manifest + "stringData:\n  url: postgres://app:password@db:5432/app\n  token: {{ .Values.token }}\n",
		"blank/secrets.yaml":     "# Fill these in.\r\ndb:\r\n  port: 5432\r\n  password: \"\" # ask\r\n  token: <token>\r\n",
		"blank/secrets.json":     "{\n  \"token\": \"YOUR_TOKEN\"\n}\n",
		"blank/dist.env":         "TOKEN=\n",
		"templates/secrets.toml": "user = \"postgres\"\npassword = \"<your password>\"\n",
		"example-secrets.yaml":   "services:\n  db:\n    image: postgres:16.2\n    password: secret\n",
		"patterns/secrets.json":  `{"name": "AWS access key", "aws_key": "AKIA[0-9A-Z]{16}"}`,
		"ci/secrets.yml":         "jobs:\n  scan:\n    steps:\n      - uses: a/b@8f4b7f84864484a7bf31766abe9204da3cbe65b3\n        token: ${{ secrets.TOKEN }}\n",
		"rules/secrets.yaml":     "rules:\n  - id: aws-key\n",
		"secrets.example.yaml":   "token: a8F3k2", ".env.local.example": "A=b", ".env.dist": "A=b", "secrets.md": "Rotate them.", "secrets.py": "a = b",
	}, map[string]string{
		"secrets.yaml":            "# Ours.\ndb:\n  password: hunter2\n",
		"config/secrets.prod.yml": "token: a8F3k2",
		"secrets.json":            `{"user": "<name>", "token": "a8F3k2"}`,
		".streamlit/secrets.toml": "[db]\ntoken = 'a8F3k2'\n",
		"env/secrets.yaml":        "- name: DB_PASSWORD\n  value: a8F3k2Zq\n",
		"typed/secrets.json":      `{"$schema": "s.json", "api_key": "a8F3k2Zq"}`,
		"url/secrets.yaml":        "db: postgres://app:a8F3k2Zq@db.example.com/app\n",
		"list/secrets.yaml":       "apiVersion: v1\nitems:\n- kind: Secret\n  data:\n    p: MWYyZDFlMmU2N2Rm\n",
		"assets/secrets.toml":     "token = 'a8F3k2Zq'\n",
		"assets/k8s/secrets.yaml": manifest + "data:\n  password: MWYyZDFlMmU2N2Rm\n",
		"deploy/secrets.yaml":     manifest + "data:\n  user: YWRtaW4=\n\n  password: MWYyZDFlMmU2N2Rm\n",
		"dist.env":                "TOKEN=a8F3k2", ".env.example.local": "", ".idea/dataSources.xml": "",
	})
}

func TestMarkdownWithAWholeKeyStaysBehind(t *testing.T) {
	guide := func(kind, body string) string {
		return "Sign with:\n\n-----BEGIN " + kind + "-----\n" + body + "\n-----END " + kind + "-----\n"
	}
	der := "MC4CAQAwBQYDK2VwBCIEI" + strings.Repeat("A", 43)
	var random []byte
	for i := range byte(4) {
		sum := sha256.Sum256([]byte{i})
		random = append(random, sum[:]...)
	}
	other := base64.StdEncoding.EncodeToString(random)
	wantShipped(t, map[string]string{
		"dots.md":   guide("PRIVATE KEY", der[:40]+"..."),
		"words.md":  guide("PRIVATE KEY", "<your key>"),
		"start.md":  guide("PRIVATE KEY", "MIIEvQIBADANBgkqhkiG9w0BAQEFAASCBKcwggSjAgEAAoIBAQC7VJTUt9Us8cKj"),
		"filler.md": guide("OPENSSH PRIVATE KEY", strings.Repeat("X", 400)),
		"public.md": guide("PUBLIC KEY", other),
	}, map[string]string{
		"plain.md":      guide("PRIVATE KEY", der),
		"quoted.md":     strings.ReplaceAll(guide("PRIVATE KEY", der), "\n", "\r\n>   "),
		"docs/skill.md": guide("PRIVATE KEY", der),
		"remark.md":     strings.ReplaceAll(guide("PRIVATE KEY", der), "\n", "<br>\n# "),
		"json.md":       strconv.Quote(guide("PRIVATE KEY", der)),
		"ssh.md":        guide("PRIVATE KEY", "...") + guide("OPENSSH PRIVATE KEY", other),
		"pgp.md":        guide("PGP PRIVATE KEY BLOCK", "Comment: a-b\n\n"+other+"\n=ab12"),
	})
}
