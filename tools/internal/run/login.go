package run

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"sync"

	"github.com/pelletier/go-toml/v2"
	"github.com/tailscale/hujson"

	"github.com/skillplane/skillplane/tools/internal/host"
	"github.com/skillplane/skillplane/tools/internal/sandbox"
	"github.com/skillplane/skillplane/tools/internal/yamldoc"
)

// loan is a copy of one of the user's logins, from the path own to the path inside, in a box.
type loan struct {
	host.Login
	data        []byte
	own, inside string
}

// login copies the user's credentials, and none of their other settings, into a box's home.
func login(h host.Runnable, box *sandbox.Box) (loans []loan, err error) {
	home, err := os.UserHomeDir()
	if err != nil {
		return nil, err
	}
	for _, login := range h.Launch().Logins {
		l := loan{Login: login, own: login.Path(h, host.Env{Home: home, Get: os.Getenv}), inside: login.Path(h, UserEnv(box))}
		if l.data, err = l.read(); errors.Is(err, fs.ErrNotExist) {
			continue
		} else if err != nil {
			return nil, fmt.Errorf("cannot read the login in %s: %w", l.own, err)
		}
		if err := errors.Join(os.MkdirAll(filepath.Dir(l.inside), 0o700), os.WriteFile(l.inside, l.data, 0o600)); err != nil {
			return nil, err
		}
		loans = append(loans, l)
	}
	return loans, nil
}

// read returns what a run gets of the user's file, as that is now.
func (l loan) read() ([]byte, error) {
	data, err := os.ReadFile(l.own)
	if err != nil || l.Keys == nil {
		return data, err
	}
	data, found := yamldoc.Text(l.own, data)
	if found.Failed() || len(bytes.TrimSpace(data)) == 0 {
		return data, found.Err()
	}
	var settings host.Object
	if filepath.Ext(l.own) == ".toml" {
		if err := toml.Unmarshal(data, &settings); err != nil {
			return nil, err
		}
		return toml.Marshal(pick(settings, l.Keys))
	}
	if data, err = hujson.Standardize(data); err != nil { // Several hosts allow comments.
		return nil, err
	} else if err := json.Unmarshal(data, &settings); err != nil {
		return nil, err
	}
	return json.Marshal(pick(settings, l.Keys))
}

// pick returns the parts of some settings that match a host.Login's Keys.
func pick(settings host.Object, keys []string) host.Object {
	picked := host.Object{}
	for name, value := range settings {
		var inner []string
		for _, key := range keys {
			if first, rest, deeper := strings.Cut(key, "."); !matchesAny([]string{first}, name) {
				continue
			} else if deeper {
				inner = append(inner, rest)
			} else {
				picked[name] = value
			}
		}
		if object, ok := value.(host.Object); ok && inner != nil && picked[name] == nil {
			picked[name] = pick(object, inner)
		}
	}
	return picked
}

// readInside returns a file that the agent could have changed, or nil if it is no longer a small, plain one.
func readInside(dir, file string) []byte {
	root, err := os.OpenRoot(dir)
	if err != nil {
		return nil
	}
	defer root.Close()                 //nolint:errcheck // It was only read.
	name, _ := filepath.Rel(dir, file) // Both are absolute.
	if info, err := root.Lstat(name); err != nil || !info.Mode().IsRegular() || info.Size() > 1<<20 {
		return nil
	}
	data, _ := root.ReadFile(name)
	return data
}

// loginFiles keeps parallel runs from writing one file at once.
var loginFiles sync.Mutex

// giveBack stores a rotated token, without which the user would be logged out. The agent could write
// the copy too, so nothing else is taken from it, and nothing at all if the user's file has changed meanwhile.
func (l loan) giveBack(box *sandbox.Box) error {
	given, left := l.data, readInside(box.Home, l.inside)
	var before, after host.Object
	if !l.Rotates || json.Unmarshal(given, &before) != nil || json.Unmarshal(left, &after) != nil || reflect.DeepEqual(before, after) {
		return nil
	}
	loginFiles.Lock()
	defer loginFiles.Unlock()
	if now, _ := l.read(); !bytes.Equal(now, given) {
		return nil
	}
	file, err := filepath.EvalSymlinks(l.own)
	if err != nil {
		return err
	}
	var whole host.Object
	if data, err := os.ReadFile(file); err != nil || json.Unmarshal(data, &whole) != nil || !takeTokens(before, after) {
		return err
	}
	maps.Copy(whole, before)
	data, _ := json.MarshalIndent(whole, "", "  ") // It was decoded from JSON.
	if err := os.WriteFile(file+".skillplane", data, 0o600); err != nil {
		return err
	}
	return os.Rename(file+".skillplane", file)
}

var tokenKeys = []string{"*[tT]oken", "access", "refresh", "expires*", "last_refresh"}

// takeTokens replaces the tokens and their dates that own already has, and reports whether any differed.
func takeTokens(own, renewed host.Object) (changed bool) {
	for name, value := range own {
		switch old := value.(type) {
		case host.Object:
			inner, _ := renewed[name].(host.Object)
			changed = takeTokens(old, inner) || changed
		case string, float64:
			if fresh := renewed[name]; matchesAny(tokenKeys, name) && reflect.TypeOf(fresh) == reflect.TypeOf(old) && fresh != old && fresh != "" {
				own[name], changed = fresh, true
			}
		}
	}
	return changed
}
