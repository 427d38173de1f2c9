package diag

// Kind groups checks by the sort of fault that they find.
type Kind string

// The four kinds of preflight fault, token cost, and writing.
const (
	KindSchema     Kind = "schema"
	KindPath       Kind = "path"
	KindOwnership  Kind = "ownership"
	KindProjection Kind = "projection"
	KindCost       Kind = "cost"
	KindWriting    Kind = "writing"
)

// Check names one sort of finding. Names are stable: users' files and programs cite them.
type Check struct {
	Name     string
	Kind     Kind
	Severity Severity
	// Required checks cannot be turned off, because no right output exists without them.
	Required bool
	Doc      string
}

// Checks lists every check. Each has an entry in a page under docs/checks.
var Checks []*Check

func check(name string, kind Kind, severity Severity, doc string) *Check {
	c := &Check{Name: name, Kind: kind, Severity: severity, Doc: doc}
	Checks = append(Checks, c)
	return c
}

func required(name string, kind Kind, doc string) *Check {
	c := check(name, kind, Error, doc)
	c.Required = true
	return c
}

// Lookup returns the check of that name, or nil.
func Lookup(name string) *Check {
	for _, c := range Checks {
		if c.Name == name {
			return c
		}
	}
	return nil
}

// The checks that reading, compiling and rendering make, by kind.
var (
	Encoding          = required("encoding", KindSchema, "Text is UTF-8, or UTF-16 with a byte order mark.")
	FrontMatter       = required("front-matter", KindSchema, "A skill or profile starts with front matter between two `---` lines.")
	Syntax            = required("syntax", KindSchema, "YAML and JSON parse, and have each key once.")
	Schema            = required("schema", KindSchema, "Each field is known, present if required, and of the right type and size.")
	SizeLimit         = required("size-limit", KindSchema, "Files, collections and YAML documents stay within the stated limits.")
	AmbiguousValue    = check("ambiguous-value", KindSchema, Warning, "A value that YAML would cut short or read as another type is quoted.")
	UnknownKey        = check("unknown-key", KindSchema, Warning, "Front matter has only keys that the specification or some host knows.")
	NameFormat        = check("name-format", KindSchema, Warning, "A name is 1 to 64 characters from `a-z`, `0-9` and single hyphens. Too long is an error when the skill is listed.")
	NameMismatch      = check("name-mismatch", KindSchema, Warning, "A skill's name equals its folder's. The output folder takes the declared name.")
	DescriptionLength = check("description-length", KindSchema, Warning, "A description is at most 1024 code points. More is an error when the skill is listed.")
	EmptyBody         = check("empty-body", KindSchema, Warning, "Instructions follow the front matter.")

	Unreadable        = required("unreadable", KindPath, "Every file of a skill can be read, and no symlink loops.")
	FileName          = required("file-name", KindPath, "File names work on every system, and differ by more than case.")
	Symlink           = check("symlink", KindPath, Warning, "A symlink leads to something inside a declared input. Any other is not followed.")
	BrokenLink        = check("broken-link", KindPath, Warning, "A relative link leads to a file or folder that ships.")
	EscapingLink      = check("escaping-link", KindPath, Warning, "A link that leaves its skill leads into another skill of the build.")
	UnlistedReference = check("unlisted-reference", KindPath, Warning, "`routing.yaml` says when each file under `references/` loads.")
	MissingReference  = required("missing-reference", KindPath, "Each reference that `routing.yaml` lists exists.")
	DuplicateName     = required("duplicate-name", KindPath, "No two skills, and no two profiles, share a name, ignoring case.")
	DuplicateContent  = check("duplicate-content", KindPath, Warning, "No two skills have the same description, or the same body of 80 bytes or more.")
	AddedProfile      = check("added-profile", KindPath, Note, "A collection that is deferred has no profile.")
	ReplacedSkill     = check("replaced-skill", KindPath, Note, "An added skill takes the place of the built-in Layer 3 skill of the same name.")
	StaleBuildFile    = required("stale-build-file", KindPath, "A `skill` target's name and attributes agree with its `routing.yaml`.")

	UnknownProfessional = required("unknown-professional", KindOwnership, "Each professional that a skill names exists.")
	DomainAsPrimary     = required("domain-as-primary", KindOwnership, "Only a professional owns a task or a review; a domain or foundation skill never does.")
	RoleNotHeld         = check("role-not-held", KindOwnership, Error, "A skill shares a role with each professional that offers it, and a reviewer has the review role.")
	UnofferedSkill      = required("unoffered-skill", KindOwnership, "Each Layer 3 skill is offered by some selector.")
	UnknownSkill        = check("unknown-skill", KindOwnership, Warning, "A skill that a skip condition or a profile names exists.")

	BuiltLink     = required("built-link", KindProjection, "Every link that the compiler writes resolves in the built tree.")
	SourceLeak    = required("source-leak", KindProjection, "No authoring skill and no source-only file reaches a host.")
	NestedSkill   = check("nested-skill", KindProjection, Warning, "No built skill contains a second `SKILL.md`, in any letter case. A file so named is renamed.")
	HostLimit     = required("host-limit", KindProjection, "Profiles and archives stay within each host's hard limits.")
	ListingBudget = check("listing-budget", KindProjection, Warning, "Listed descriptions fit the part of the context that each host gives them.")
	HostKey       = check("host-key", KindProjection, Warning, "A host-specific key or tool has an equivalent on each host built for.")
	MissingTool   = check("missing-tool", KindProjection, Error, "A profile has each capability that its role and its own text need.")

	TokenBudget = check("token-budget", KindCost, Note, "A skill stays within its token budget: a note over the soft limit and an error over the hard one. Without `routing.yaml`, a warning over the specification's 5,000.")
)

// The checks on what a collection has and an install lacks.
var (
	LeftBehind   = check("left-behind", KindPath, Note, "Secrets, dependencies, caches, tests, internal skills and what `.gitignore` names never ship. One line names them.")
	NotInstalled = check("not-installed", KindPath, Warning, "A plugin has no hooks or servers, and each file in `agents/` is a profile.")
)

// RoleLimit guards the control plane's tool boundaries.
var RoleLimit = check("role-limit", KindProjection, Error, "A profile with a role lists its capabilities or tools, and has none that the role must never have.")

// The hosts' traps, references to the repository, and writing.
var (
	HiddenCharacter     = check("hidden-character", KindSchema, Warning, "Text has no invisible or direction-changing character, apart from those that emoji and some scripts are spelled with.")
	SpecValue           = check("spec-value", KindSchema, Warning, "Each front matter value has the form that the Agent Skills specification gives it.")
	OpenAIYAML          = check("openai-yaml", KindSchema, Warning, "A skill's `agents/openai.yaml` is YAML of the form that Codex reads.")
	MissingFile         = check("missing-file", KindPath, Warning, "A file of the skill that a code span names exists.")
	StaleReference      = check("stale-reference", KindPath, Error, "Each path, Bazel label, `make` target and `npm run` script that a project's own text names still exists.")
	ArgumentPlaceholder = check("argument-placeholder", KindProjection, Warning, "A listed skill has no `$1` that a host would replace with an argument, unless it takes arguments.")
	InlineCommand       = check("inline-command", KindProjection, Warning, "A listed skill has no `!` next to a backtick, which a host can run as a command when the skill loads.")
	DescriptionTag      = check("description-tag", KindProjection, Warning, "A listed skill's description has no `<tag>`, which a host's validators refuse.")
	BuiltInName         = check("built-in-name", KindProjection, Warning, "A listed skill is not named as one of a host's own commands.")

	UnfinishedText  = check("unfinished-text", KindWriting, Warning, "No line of the body starts with `TODO`, `TBD` or `FIXME`, and none is filler.")
	EmptyBorder     = check("empty-border", KindWriting, Warning, "A skip condition says more than that the skill does not apply.")
	LongCondition   = check("long-condition", KindWriting, Warning, "A condition is one circumstance, with at most 20 words and 5 commas, and no semicolon.")
	NoBorder        = check("no-border", KindWriting, Note, "A skill has a skip condition.")
	ShortBody       = check("short-body", KindWriting, Note, "The body has at least 150 words.")
	VagueBody       = check("vague-body", KindWriting, Note, "The body of a Layer 3 skill names an API, a command or a figure.")
	LongDescription = check("long-description", KindWriting, Note, "The description of a professional has at most 190 characters.")
)
