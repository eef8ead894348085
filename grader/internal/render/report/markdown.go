package report

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/islr-go/islr-grader/grader/internal/model/result"
)

const (
	// mostMarkdownBytes leaves room for a heading in a GitHub comment, which holds 65,536 characters.
	mostMarkdownBytes = 60_000
	mostFencedRunes   = 3000
)

// Markdown returns the points table and the hints. Whatever a student wrote
// lies in code blocks, where GitHub makes no mention, link or HTML of it.
func Markdown(r *result.Result) string {
	var out strings.Builder
	fmt.Fprintf(&out, "%s\n\n| Exercise or task | Result | Points |\n|---|---|--:|\n", Verdict(r))
	for _, exercise := range r.Exercises {
		fmt.Fprintf(&out, "| **%s** | | **%d / %d** |\n", escaped(exercise.ID+" "+exercise.Title), exercise.Score, exercise.MaxScore)
		for _, task := range exercise.Tasks {
			fmt.Fprintf(&out, "| %s | %s | %s |\n", escaped(task.Name), statusCell(task), Score(task.Outcome(), task.Points))
		}
	}
	if notes := WorkNotes(r); len(notes) > 0 {
		out.WriteString("\n" + Fenced(strings.Join(notes, "\n")))
	}
	for _, found := range remarks(r) {
		if found.problem.Status == result.Todo {
			continue // the table says so
		}
		section := found.markdown()
		if out.Len()+len(section) > mostMarkdownBytes {
			out.WriteString("\nThere is no room for the rest: `grader run` shows it.\n")
			break
		}
		out.WriteString(section)
	}
	return out.String()
}

func statusCell(task result.Task) string {
	return Mark(task.Outcome()) + " " + cmp.Or(Caveat(task), Describe(task.Outcome()))
}

func (r remark) markdown() string {
	section := "\n**" + escaped(r.title) + "**\n"
	detail := r.problem.Message
	for _, location := range r.problem.Locations {
		detail += "\n" + strings.TrimSpace(Position(location)+": "+location.Message)
		if source := strings.TrimSpace(location.Source); source != "" {
			detail += "\n    " + source
		}
	}
	if unlisted := Unlisted(&r.problem, len(r.problem.Locations)); unlisted != "" {
		detail += "\n" + unlisted
	}
	if detail != "" {
		section += "\n" + Fenced(detail)
	}
	diagnosis := r.diagnosis.lines()
	for _, suspect := range r.diagnosis.Suspects {
		diagnosis = append(diagnosis, "Look at "+Position(suspect)+": "+suspect.Message)
	}
	if len(diagnosis) > 0 {
		section += "\n" + Fenced(strings.Join(diagnosis, "\n"))
	}
	if r.advice != "" {
		section += "\n> " + escaped(r.advice) + "\n"
	}
	if len(r.others) > 0 {
		section += "\nAlso failing:\n"
	}
	for _, other := range r.others {
		section += "- " + escaped(other) + "\n"
	}
	return section
}

// Fenced returns text as a Markdown code block that nothing in it can close.
func Fenced(text string) string {
	text = Clipped(Printable(text), mostFencedRunes)
	fence := "```"
	for strings.Contains(text, fence) {
		fence += "`"
	}
	return fence + "text\n" + text + "\n" + fence + "\n"
}

// escaped puts an author's plain words on one line of Markdown.
func escaped(text string) string {
	var out strings.Builder
	for _, r := range strings.Join(strings.Fields(Printable(text)), " ") {
		if strings.ContainsRune("\\`*_[]<>|~&$#", r) {
			out.WriteByte('\\')
		}
		out.WriteRune(r)
	}
	return out.String()
}
