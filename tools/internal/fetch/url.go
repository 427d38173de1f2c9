package fetch

import (
	"fmt"
	"net/url"
	"strings"

	"github.com/skillplane/skillplane/tools/internal/lazy"
)

var (
	// Neither form lets a user or host start with "-", which ssh would read as an option.
	withScheme = lazy.Regexp(`^(file://.+|(https?|ssh|git)://([^-\s].*@)?[\w\[][^\s/@]*(/.*)?)$`)
	// One letter before the colon is a drive, and two colons name a helper program.
	scpLike = lazy.Regexp(`^(\w[\w.+-]*@)?\w[\w.-]+:(/?[^-:/\s\\]).*$`)
)

// CheckURL refuses what git could read as an option, a helper program or a path.
func CheckURL(address string) error {
	if strings.ContainsFunc(address, func(r rune) bool { return r < ' ' || r == '\x7f' }) || !withScheme().MatchString(address) && !scpLike().MatchString(address) {
		return fmt.Errorf("%q is not a Git URL: start it with https://, http://, ssh://, git:// or file://, or write user@host:path", Redact(address))
	}
	return nil
}

var (
	// A token is often given as the user, so all that precedes the host goes. SSH needs its user.
	webUser     = lazy.Regexp(`(?i)\b(https?://)([^\s/]*|[^\s/:]*:\d*[^\s\d/]\S*)@`)
	anyPassword = lazy.Regexp(`(://[^\s/:@]*):[^\s/]*@`)
	query       = lazy.Regexp(`(?i)\b(https?://[^\s?]*)\?[^\s'"]*`)
)

// Redact removes the credentials from every URL in a text.
func Redact(text string) string {
	return query().ReplaceAllString(anyPassword().ReplaceAllString(webUser().ReplaceAllString(text, "$1"), "$1@"), "$1")
}

// scrub is Redact for what git or a server said about a URL, in which its secrets may also stand alone.
func scrub(text, address string) string {
	text = Redact(strings.ReplaceAll(text, address, Redact(address)))
	u, err := url.Parse(address)
	if err != nil {
		return text
	}
	secret, ok := u.User.Password()
	if !ok && strings.HasPrefix(u.Scheme, "http") {
		secret = u.User.Username()
	}
	for _, s := range []string{secret, u.RawQuery} {
		if s != "" {
			text = strings.ReplaceAll(text, s, "***")
		}
	}
	return text
}
