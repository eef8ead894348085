package report

import (
	"fmt"
	"io"
	"path"
	"slices"
	"strings"

	"github.com/islr-go/islr-grader/grader/internal/result"
	"github.com/islr-go/islr-grader/grader/internal/terminal"
)

// mostWidth keeps a score within sight of its label on a wide screen.
const mostWidth = 100

// TextOptions say where a result came from, which the result itself does not,
// and where it is shown.
type TextOptions struct {
	// Root is put before each file name, so that an editor can open it.
	Root string
	// CourseDir is the folder of the course that was used.
	CourseDir string
	Style     terminal.Style
	// Program is how the reader starts the grader, if not as "grader".
	Program []string
	// CourseFlags and RunFlags make a suggested command find the same course,
	// and run the same submission in the same way.
	CourseFlags, RunFlags []string
}

// Command returns a command of the grader's, ready to be pasted.
func (o TextOptions) Command(name string, arguments ...string) string {
	if o.Program == nil {
		o.Program = []string{"grader"}
	}
	words := slices.Concat(o.Program, []string{name}, arguments, o.CourseFlags)
	if name == "run" {
		words = append(words, o.RunFlags...)
	}
	return o.Style.Paint(terminal.Cyan, OneLine(terminal.Command(words...)))
}

// text has the parts that all reports for a terminal are made of.
type text struct {
	terminal.Page
	options TextOptions
}

func newText(options TextOptions) *text {
	t := &text{options: options}
	t.Style = options.Style
	t.Columns = min(t.Width(), mostWidth)
	return t
}

func (t *text) flush(w io.Writer) error {
	_, err := io.WriteString(w, t.String())
	return err
}

// OneLine is Printable for text that must not break its line.
func OneLine(text string) string { return strings.ReplaceAll(Printable(text), "\n", `\n`) }

// words keeps a value on the line of the word that introduces it.
func words(prose string) (joined []string) {
	for _, word := range terminal.Words(Printable(prose)) {
		if last := len(joined) - 1; last >= 0 && slices.Contains([]string{"got", "want", "within"}, joined[last]) {
			joined[last] += " " + word
		} else {
			joined = append(joined, word)
		}
	}
	return joined
}

// paragraph wraps prose, and then adds some texts that must stay whole.
func (t *text) paragraph(indent int, prose string, whole ...string) {
	t.Wrap(indent, min(indent, 2), append(words(prose), whole...)...)
}

// offer puts a command or a path after its label, or else on a line of its own.
func (t *text) offer(indent int, label, whole string) { t.Wrap(indent, 2, label, whole) }

func (t *text) mark(status result.Status) string {
	switch status {
	case result.Pass:
		return t.Paint(terminal.Green, "✓")
	case result.Todo:
		return "·"
	}
	return t.Paint(terminal.Red, "✗")
}

func (t *text) scored(label string, points result.Points) { t.justified(label, score(points)) }

func (t *text) remarked(label, remark string, points result.Points) {
	t.justified(label, remark+" "+terminal.PadLeft(score(points), len("100 / 100")))
}

func (t *text) justified(left, right string) {
	t.Line(0, left+terminal.PadLeft(" "+right, t.Width()-terminal.Columns(left)))
}

func score(points result.Points) string { return fmt.Sprintf("%d / %d", points.Score, points.MaxScore) }

// problem explains a status. lead is a few words of the grader's own.
func (t *text) problem(indent int, lead []string, problem *result.Problem) {
	const mostLocations = 5
	first, rest, _ := strings.Cut(problem.Message, "\n")
	if problem.Status == result.Panic && len(problem.Locations) > 0 && !strings.Contains(first, "panic") && !strings.Contains(first, "fatal error") {
		first = "panic: " + first
	}
	t.Wrap(indent, 2, append(lead, words(first)...)...)
	if problem.Status == result.Missing && rest != "" {
		// The rest is a signature, which is still Go if it is broken after commas.
		t.Wrap(indent+2, 4, strings.Split(strings.ReplaceAll(OneLine(rest), ", ", ",\n"), "\n")...)
	} else {
		t.quoted(indent+2, rest, mostQuotedLines)
	}
	for _, location := range problem.Locations[:min(len(problem.Locations), mostLocations)] {
		t.location(indent+2, location)
	}
	if more := len(problem.Locations) - mostLocations; more > 0 {
		t.Line(indent+2, fmt.Sprintf("… and %d more", more))
	}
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
	if location.File == "" {
		return "outside your files"
	}
	position := OneLine(path.Join(t.options.Root, location.File))
	for _, number := range []int{location.Line, location.Column} {
		if number > 0 {
			position += fmt.Sprintf(":%d", number)
		}
	}
	return position
}

const mostQuotedLines = 8

// quoted shows a student's lines behind a bar, so they cannot pass for the grader's.
func (t *text) quoted(indent int, lines string, most int) {
	for line := range strings.Lines(lines) {
		if most--; most < 0 {
			t.Line(indent, t.bar()+"…")
			return
		}
		t.Line(indent, t.bar()+untabbed(strings.TrimRight(line, "\r\n")))
	}
}

func (t *text) bar() string { return t.Paint(terminal.Faint, "│") + " " }

func untabbed(line string) string { return strings.ReplaceAll(Printable(line), "\t", "    ") }

// Count writes a number and a noun that agrees with it.
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}
