package compile

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/skillplane/skillplane/tools/internal/budget"
	"github.com/skillplane/skillplane/tools/internal/markdown"
	"github.com/skillplane/skillplane/tools/internal/parallel"
	"github.com/skillplane/skillplane/tools/internal/source"
	"github.com/skillplane/skillplane/tools/internal/tree"
)

// DomainsTopic is the topic under which selectors offer domains.
const DomainsTopic = "domains"

// TopicsDir has the pages of conditions that all selectors share.
const TopicsDir = SelectorsDir + "/topics"

// addedReserve is the room, in tokens, that a selector leaves for its pointer to added skills.
const addedReserve = 100

// namesInRow bounds a row of an index, which is never cut.
const namesInRow = 40

const domainRule = "A family applies only when one of its domain conditions and one of its boundary conditions both do. " +
	"A technology that the request calls absent or unchanged, or that only documentation mentions, does not count. One that it migrates to does.\n\n"

var workers = []source.Role{source.RoleTask, source.RoleAnalysis, source.RoleReview}

// Subject returns the topic under which selectors offer the skill.
func (c *Card) Subject() string {
	if c.Layer == source.Domain {
		return DomainsTopic
	}
	return c.Topic
}

// TopicPage returns the shared page that has a Layer 3 skill's conditions, or leads to them. A domain has its own.
func (c *Card) TopicPage() string {
	if c.Layer == source.Domain {
		return TopicsDir + "/" + DomainsTopic + "/" + c.Name + ".md"
	}
	return TopicsDir + "/" + c.Topic + ".md"
}

// Selector writes a professional's selector from the cards that it offers, on pages of about limit
// tokens at most. The first file is the selector. If all does not fit, it is an index of the topic pages.
func Selector(professional *Card, cards []*Card, limit int) tree.Tree {
	pages, _ := selector(professional, cards, limit)
	return pages
}

// selector also returns the skills for whose conditions it sends its reader to a topic page.
func selector(professional *Card, cards []*Card, limit int) (tree.Tree, []*Card) {
	file := SelectorPath(professional.Name)
	offered := slices.DeleteFunc(slices.Clone(cards), func(c *Card) bool { return !c.Offers(professional.Name) })
	head := selectorHead(professional, file)
	if links := LanguageLinks(offered, file); links != "" && budget.Estimate(links) < limit/3 {
		head += "\nLanguage skills, which the worker picks by the code that it finds: " + links + ".\n"
		offered = slices.DeleteFunc(offered, func(c *Card) bool { return c.Language != "" })
	}
	limit -= addedReserve

	topics := groupBy(offered, (*Card).Subject)
	whole, size := []byte(head), budget.Estimate(head)
	for _, topic := range topics {
		if size <= limit {
			section := "\n## " + topic[0].Subject() + "\n\n" + topicRule(topic) + strings.Join(skillRows(topic, file, professional.Roles), "")
			whole, size = append(whole, section...), size+budget.Estimate(section)
		}
	}
	if size <= limit {
		return tree.Tree{{Path: file, Data: whole}}, nil
	}

	const intro = "For a skill that may apply, read the linked page: it has the conditions, the path and the references.\n\n"
	head += "\n## Skills by topic\n\n" + intro
	rows, _ := topicRows(topics, file)
	if text := head + strings.Join(rows, ""); budget.Estimate(text) <= limit {
		return tree.Tree{{Path: file, Data: []byte(text)}}, offered
	}
	dir := SelectorsDir + "/" + professional.Name
	rows, spans := topicRows(topics, dir+"/page.md")
	pages := paginate(dir, "names", intro, rows, spans, limit)
	return append(tree.Tree{{Path: file, Data: []byte(head + "The names are in " + pageLinks(pages, file) + ".\n")}}, files(pages)...), offered
}

// topicRows names skills by topic, with links to their conditions. It also returns each row's skills.
func topicRows(topics [][]*Card, file string) (rows []string, spans [][]*Card) {
	for _, topic := range topics {
		for cards := range slices.Chunk(topic, namesInRow) {
			label, names := markdown.LinkTo(cards[0].Topic, file, cards[0].TopicPage()), make([]string, len(cards))
			for i, c := range cards {
				if names[i] = c.Label(); c.Layer == source.Domain {
					label, names[i] = DomainsTopic, markdown.LinkTo(c.Name, file, c.TopicPage())+c.manualMark()
				}
			}
			rows, spans = append(rows, "- "+label+": "+strings.Join(names, ", ")+"\n"), append(spans, cards)
		}
	}
	return rows, spans
}

// topicPages writes the pages that some skills' conditions are on, with all the cards that belong there.
func topicPages(wanted, cards []*Card, limit int) tree.Tree {
	const intro = "Pick only skills that your selector names.\n\n"
	needed := map[string]bool{}
	for _, c := range wanted {
		needed[c.TopicPage()] = true
	}
	cards = slices.DeleteFunc(slices.Clone(cards), func(c *Card) bool { return !c.Layer.IsLayer3() || !needed[c.TopicPage()] })
	return slices.Concat(parallel.Map(groupBy(cards, (*Card).TopicPage), func(topic []*Card) (out tree.Tree) {
		file := topic[0].TopicPage()
		dir := strings.TrimSuffix(file, ".md")
		title := "# " + markdown.Text(path.Base(dir)) + "\n\n"
		text := title + cmp.Or(topicRule(topic), intro) + strings.Join(skillRows(topic, file, workers), "")
		if budget.Estimate(text) > limit && len(topic) > 1 {
			parts := skillPages(dir, path.Base(dir), intro, topic, workers, limit)
			entries := indexPages(dir, "", parts, limit)
			if text = title + "For a skill that may apply, read the linked page.\n\n"; len(entries) == 1 {
				text += strings.Join(indexRows(parts, file), "")
			} else {
				text, parts = text+"The names are in "+pageLinks(entries, file)+".\n", append(parts, entries...)
			}
			out = files(parts)
		}
		return append(out, tree.File{Path: file, Data: []byte(text)})
	})...)
}

// groupBy returns the cards of each key, in order of key.
func groupBy(cards []*Card, key func(*Card) string) [][]*Card {
	groups := map[string][]*Card{}
	for _, c := range cards {
		groups[key(c)] = append(groups[key(c)], c)
	}
	var out [][]*Card
	for _, k := range slices.Sorted(maps.Keys(groups)) {
		out = append(out, groups[k])
	}
	return out
}

func selectorHead(c *Card, file string) string {
	head := fmt.Sprintf("# Selector\n\nProfessional: %s.", markdown.LinkTo(c.Name, file, c.Path()))
	if c.Reviewer != "" {
		head += " If its work needs a review, the reviewer's professional is " + c.Reviewer + "."
	}
	if len(c.References) > 0 {
		head += " Its references:\n\n" + strings.TrimSuffix(referenceRows(c, file, ""), "\n")
	}
	return head + "\n"
}

// LanguageLinks links, from a file, to the language skills among some cards.
func LanguageLinks(cards []*Card, file string) string {
	var links []string
	for _, c := range cards {
		if c.Language != "" {
			links = append(links, markdown.LinkTo(c.Language, file, c.Path())+c.manualMark())
		}
	}
	return strings.Join(links, ", ")
}

func topicRule(topic []*Card) string {
	if slices.ContainsFunc(topic, func(c *Card) bool { return c.Layer == source.Domain }) {
		return domainRule
	}
	return ""
}

func skillRows(cards []*Card, file string, roles []source.Role) []string {
	rows := make([]string, len(cards))
	for i, c := range cards {
		rows[i] = skillRow(c, file, roles)
	}
	return rows
}
