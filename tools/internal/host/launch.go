package host

import "path/filepath"

// Runnable is a host whose CLI skillplane can run with nobody to ask. Package run starts it.
type Runnable interface {
	CLI
	Launch() Launch
	// Prints reports whether a line shows a stream to be this host's.
	Prints(Line) bool
	// Transcript reads a stream, which may have been cut short.
	Transcript([]Line) Transcript
	Scripted() Scripted
}

// Launch says how to run a CLI.
type Launch struct {
	// Args let the model edit the project and run commands, and make the CLI print JSON lines.
	// The prompt comes on standard input, where it cannot be taken for a flag and has no limit of size.
	Args func(Request) []string
	// InvokesByFlag is set if Args invoke the request's skill, which the prompt then does not.
	InvokesByFlag bool
	// Usage is the shortest command that prints such a stream.
	Usage string
	// Env is set for every run.
	Env map[string]string
	// Variables match the names of the user's variables that choose a provider or give its key.
	Variables []string
	// Logins are the user's files that do the same.
	Logins []Login
}

// Request is what a run asks of a CLI.
type Request struct {
	// Project is the folder in which it runs.
	Project string
	// Skill is what to invoke, or empty.
	Skill string
	// MaxTurns is a limit for a CLI that takes one, or 0.
	MaxTurns int
	// Confined says that it runs in skillplane's sandbox.
	Confined bool
}

// Login is a file of the user's with credentials in it.
type Login struct {
	// File is its path from the host's own folder at user scope, or from Dir if that is set.
	File string
	Dir  func(Env) string
	// Keys, if any, are all that a run gets of a JSON or TOML file that has settings too.
	// Each is a path with dots, whose parts are patterns.
	Keys []string
	// Rotates is set if the CLI replaces a token there, after which the old one no longer works.
	Rotates bool
}

// Path returns where a host's login lies in an environment.
func (l Login) Path(h CLI, env Env) string {
	if l.Dir != nil {
		return filepath.Join(l.Dir(env), l.File)
	}
	return filepath.Join(h.User(env).Home, l.File)
}

// ProviderKeys are the variables of the model providers that a host with many of them takes.
var ProviderKeys = []string{
	"ANTHROPIC_API_KEY", "OPENAI_API_KEY", "OPENAI_BASE_URL", "OPENROUTER_API_KEY", "GEMINI_API_KEY", "GOOGLE_GENERATIVE_AI_API_KEY",
	"DEEPSEEK_API_KEY", "GROQ_API_KEY", "MISTRAL_API_KEY", "XAI_API_KEY",
}
