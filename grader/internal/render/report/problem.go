package report

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/islr-go/islr-grader/grader/internal/model/result"
	"github.com/islr-go/islr-grader/grader/internal/support/terminal"
)

// problem explains a status. lead is a few words of the grader's own.
func (t *text) problem(indent int, lead []string, problem *result.Problem) {
	const mostLocations = 3
	first, rest, _ := strings.Cut(problem.Message, "\n")
	t.Wrap(indent, 2, append(lead, words(first)...)...)
	t.quoted(indent+2, rest, mostQuotedLines)
	if problem.Signature != "" {
		// A signature is still Go if it is broken after commas.
		t.Wrap(indent+2, 4, strings.Split(strings.ReplaceAll(OneLine(problem.Signature), ", ", ",\n"), "\n")...)
	}
	shown := problem.Locations[:min(len(problem.Locations), mostLocations)]
	for _, location := range shown {
		t.location(indent+2, location)
	}
	t.paragraph(indent+2, Unlisted(problem, len(shown)))
}

func (t *text) location(indent int, location result.Location) {
	message, detail, _ := strings.Cut(location.Message, "\n")
	position := t.Paint(terminal.Bold, t.position(location))
	if message != "" {
		position += ":"
	}
	t.Wrap(indent, 2, append([]string{position}, words(message)...)...)
	t.quoted(indent+2, strings.ReplaceAll(detail, "\t", ""), mostQuotedLines)
	source := strings.TrimLeft(location.Source, " \t")
	t.quoted(indent+2, source, 1)
	if before := location.Column - 1 - (len(location.Source) - len(source)); location.Message != "" && before >= 0 && before < len(source) {
		t.Line(indent+2, t.bar()+strings.Repeat(" ", terminal.Columns(untabbed(source[:before])))+t.Paint(terminal.Red, "^"))
	}
}

func (t *text) position(location result.Location) string {
	if location.File != "" {
		location.File = t.options.pathOf(location.File)
	}
	return Position(location)
}

// pathOf returns where a file such as ex7/ex7.go really lies.
func (o TextOptions) pathOf(file string) string {
	return cmp.Or(o.Paths[file], path.Join(o.Root, file))
}

const mostQuotedLines = 8

// quoted shows a student's lines behind a bar, so they cannot pass for the grader's.
func (t *text) quoted(indent int, lines string, most int) {
	all := slices.Collect(strings.Lines(lines))
	for _, line := range all[:min(len(all), most)] {
		t.Line(indent, t.bar()+untabbed(strings.TrimRight(line, "\r\n")))
	}
	if len(all) > most {
		t.Line(indent, "… and "+Count(len(all)-most, "more line"))
	}
}

func (t *text) bar() string { return t.Paint(terminal.Faint, "│") + " " }

func untabbed(line string) string { return strings.ReplaceAll(Printable(line), "\t", "    ") }
