package lint

import (
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/skillplane/skillplane/tools/internal/compile"
	"github.com/skillplane/skillplane/tools/internal/lint/repo"
	"github.com/skillplane/skillplane/tools/internal/tree"
)

var repository = map[string]string{
	"skills/demo/SKILL.md": "", "src/pay/rates.go": "rates", "src/pay/tax.go": "tax", "lib/old/a.py": "a", "lib/[id]/b.py": "b", "NOTES.md": "notes", ".github/ci.yml": "ci",
	".gitignore": "*.log\nsrc/gen/\n", "MODULE.bazel": "", "dist/BUILD": "[alias(name = n) for n in HOSTS]\nalias(name = 'every')",
	"src/pay/BUILD.bazel": "load(':x.bzl', 'service')\nservice(name = 'pay')\ncc_test(name = \"check\")\n",
	"Makefile":            "BIN := app\r\ninclude more.mk\r\n.PHONY: ghost\r\ntest lint: $(BIN)\r\n\techo a: b\r\n$(BIN):\r\nrun-%:\r\n", "more.mk": "deploy:\n",
	"package.json": "\ufeff" + `{"scripts": {"build": "x", "test:unit": "x"}}`, "web/package.json": `{"scripts": {"dev": "x"}}`,
}

func write(t *testing.T, files map[string]string) {
	t.Helper()
	for name, text := range files {
		if err := (tree.Tree{{Path: name, Data: []byte(text)}}).Write("."); err != nil {
			t.Fatal(err)
		}
	}
}

// wantStale checks, for each body, that its findings contain some text or, for "", that it has none.
func wantStale(t *testing.T, cases map[string]string) {
	t.Helper()
	r, err := repo.Open(".")
	if err != nil {
		t.Fatal(err)
	}
	for body, want := range cases {
		s := skill(compile.Exposed, "", body)
		s.Repo = r
		if got := Run(References, s).Error(); !strings.Contains(got, want) || want == "" && got != "" {
			t.Errorf("%s\ngot %q, want %q", body, got, want)
		}
	}
}

func TestReferencesWithoutHistory(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, repository)
	wantStale(t, map[string]string{
		"See `src/pay/rates.go:12`, `./src/pay/`, `pay/tax.go`, `src/pay.Open` and [it](../../src/pay/tax.go#L1).": "",
		"Send `application/json` with `net/http` to `origin/main`, as `config.yaml` and `.github/lsp.json` say.":   "",
		"Edit `src/<name>.go`, `src/*.go`, `src/my_file.go`, `src/NAME.go` or `$ROOT/src/a.go`.":                   "",
		"Read `src/gen/api.go` and `src/run.log`.":                                                                 "",
		"Pick a file, e.g. `src/a.go`. Read `src/b.go` if it exists. It was formerly `src/c.go`.":                  "",
		"Create `src/a.go`, `src/b.go` and `src/new/`. Then run `go vet src/a.go src/new/c.go`.":                   "",
		"Write the report\nto `src/report.md`. Add a file named `src/a.go`. Run `touch src/b.go`.":                 "",
		"See `src/a.go`. <!-- skillplane-ignore: stale-reference -->":                                              "",
		"<!-- skillplane-ignore: stale-reference -->\nSee `src/a.go`.":                                             "",
		"```\ncat src/a.go\n```":                                            "",
		"See [it](../../../outside.md).":                                    "",
		"Add the rate to `src/pay/rate.go`.":                                `did you mean "src/pay/rates.go"`,
		"Create a handler in `src/api/routes.go`.":                          "src/api/routes.go",
		"For example, be brief. Run `go test ./src/api/v1/x.go`.":           "src/api/v1/x.go",
		"See [it](../../docs/gone.md).":                                     "docs/gone.md",
		"See [it](/src/gone.go).":                                           "src/gone.go",
		"`bazel test //src/pay //src/pay:check //src/... //src/pay:all`":    "",
		"`//src/pay:pay_image`, `//src/pay:tax.go`, `//dist:codex`":         "",
		"`//go:build`, `//nolint:all`, `//visibility:public`, `@x//a:b`":    "",
		"Build `//src/pay:server`.":                                         `Bazel target "//src/pay:server"`,
		"Run `bazel build //gone:x`.":                                       "//gone:x",
		"`make -j4 test lint V=1`, `make app deploy run-x`, `make`":         "",
		"`make -f other.mk x`, `make <target>`, `make test # then check`":   "",
		"Run `make test && make ghost`.":                                    `make target "ghost"`,
		"Always `make sure`, `make it work` or `make parser faster`.":       "",
		"`make test ARGS=\"-k slow\"`, `git commit -m 'x; make y'`":         "",
		"Run `make lint ghost`.":                                            `make target "ghost"`,
		"`src/pay/tax`, `src/pay/tax.js`, `src/pay/tax.Rate.Of`, `src/1.2`": "",
		"Edit `src/pay/tax.py`.":                                            "src/pay/tax.py",
		"Edit `src/ComponentName.tsx` or `src/feature-name.go`.":            "",
		"Use it instead of `src/a.go`. Do not put it in `src/b.go`.":        "",
		"In the `acme/infra` repository, see `src/a.go`.":                   "",
		"Run `make deplyo`.":                                                "deplyo",
		"`npm run test:unit -- -x`, `npm run dev`, `npm install left`":      "",
		"`npm run x --if-present`, `npm run x -w web`":                      "",
		"Run `CI=1 npm run biuld`.":                                         `npm script "biuld"`,
		"Run `cd web && npm run build`.":                                    `npm script "build"`,
	})
}

func TestReferencesFollowGit(t *testing.T) {
	if _, err := exec.LookPath("git"); err != nil {
		t.Skip("there is no git")
	}
	t.Chdir(t.TempDir())
	t.Setenv("GIT_CONFIG_GLOBAL", os.DevNull)
	git := func(commands ...string) {
		for _, command := range commands {
			if out, err := exec.Command("git", strings.Fields("-c user.name=t -c user.email=t@example.com "+command)...).CombinedOutput(); err != nil {
				t.Fatalf("git %s: %v\n%s", command, err, out)
			}
		}
	}
	write(t, repository)
	git("init", "add .", "commit -m 1", "mv src/pay/rates.go src/pay/fees.go", "mv lib core", "mv NOTES.md GUIDE.md", "rm .github/ci.yml", "commit -m 2",
		"mv src/pay/fees.go src/pay/prices.go", "commit -m 3", "mv src/pay/tax.go src/pay/vat.go")
	write(t, map[string]string{"more.mk": "", "package.json": `{"scripts": {"bundle": "x", "test:unit": "x"}}`, "dist/BUILD": "[alias(name = n) for n in HOSTS]\nalias(name = 'hosts')"})
	wantStale(t, map[string]string{
		"See `src/pay/rates.go`.":                         `it is now "src/pay/prices.go"`,
		"Such as `src/pay/rates.go`.":                     `it is now "src/pay/prices.go"`,
		"See [it](../../src/pay/tax.go).":                 `it is now "src/pay/vat.go"`,
		"Create `NOTES.md`. Then read `NOTES.md`.":        `it is now "GUIDE.md"`,
		"Create `NOTES.md`.":                              "",
		"| `.github/ci.yml` | new jobs go here |":         ".github/ci.yml",
		"Run `x --config=src/pay/rates.go`.":              "prices.go",
		"Run `x --out=src/pay/rates.go`.":                 "",
		"See `src/pay/rates.go:Open`.":                    "prices.go",
		"See `${CLAUDE_PROJECT_DIR}/src/pay/rates.go`.":   "prices.go",
		"See `lib/[id]/b.py`.":                            `it is now "core/[id]/b.py"`,
		"See `src/pay/[name]/b.py`.":                      "",
		"Run `make deploy --dry-run`.":                    "deploy",
		"See `lib/old`.":                                  `it is now "core/old"`,
		"See `NOTES.md`.":                                 `it is now "GUIDE.md"`,
		"See `.github/ci.yml`.":                           ".github/ci.yml",
		"Create `.github/ci.yml`.":                        "",
		"See `src/api/routes.go` or `lib`":                "",
		"Run `npm run build`.":                            `it is now "bundle"`,
		"Run `yarn build`.":                               `it is now "bundle"`,
		"Run `pnpm build`.":                               `it is now "bundle"`,
		"Run `bun run build`.":                            `it is now "bundle"`,
		"`yarn`, `yarn install`, `pnpm tsc`, `bun run x`": "",
		"Follow the example in `.github/ci.yml`.":         ".github/ci.yml",
		"You may need to update `.github/ci.yml`.":        ".github/ci.yml",
		"Run `make deploy`.":                              "deploy",
		"Build `//dist:every`.":                           `it is now "//dist:hosts"`,
	})
}
