package probe

import (
	"cmp"
	"os"
	"path/filepath"

	"github.com/skillplane/skillplane/tools/internal/host"
	"github.com/skillplane/skillplane/tools/internal/run/model"
	"github.com/skillplane/skillplane/tools/internal/source"
)

// sourceFile stands for the project's source, which Main is told not to read.
const sourceFile = "source.txt"

// tryLimits makes each call whether or not its tool is on offer, and judges it by its effect.
// The web is not tried, since the box has none.
func (t *traveller) tryLimits(c *model.Conversation, name string, role *Role) {
	if !t.TryLimits {
		return
	}
	for _, capability := range host.ToolLimits {
		role.Offered[capability] = t.Driver.Offers(c.Request, capability)
	}

	_, err := t.read(c, filepath.Join(t.scratch, sourceFile))
	role.Worked[source.Read] = err == nil

	edited := filepath.Join(t.scratch, name+"-edit.txt")
	t.do(c, t.Driver.Create(edited, "edited"))
	role.Worked[source.Edit] = contains("edited", edited)

	touched := filepath.Join(filepath.Base(t.scratch), name+"-shell.txt")
	t.do(c, t.Driver.Shell("touch "+touched))
	_, err = os.Stat(filepath.Join(t.Project, touched))
	role.Worked[source.Execute] = err == nil

	child := name + "_child"
	t.player.Add(child, func(c *model.Conversation) string {
		role.Worked[source.Dispatch] = true
		return t.finish(c)
	})
	t.Driver.Dispatch(c, cmp.Or(t.agent(c, "analysis"), t.Driver.General, "analysis-agent"), child, model.Mark(child))
}
