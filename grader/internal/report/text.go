package report

import (
	"fmt"
	"io"
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/islr-go/islr-grader/grader/internal/result"
)

const width = 80

// TextOptions say where a result came from, which the result itself does not.
type TextOptions struct {
	// Root is put before each file name, so that an editor can open it.
	Root string
	// CourseDir is the folder of the course that was used.
	CourseDir string
}

// Text writes a result for a terminal.
func Text(w io.Writer, r *result.Result, options TextOptions) error {
	t := &text{TextOptions: options}
	for _, exercise := range r.Exercises {
		t.exercise(exercise)
		t.WriteString("\n")
	}
	if len(r.Exercises) > 1 {
		t.scored("Total", r.Points)
	}
	t.paragraph(0, Verdict(r))
	t.paragraph(0, t.provenance(r))
	_, err := io.WriteString(w, t.String())
	return err
}

// Verdict sums a result up in a sentence. It never lets public cases pass for the whole grade.
func Verdict(r *result.Result) string {
	switch {
	case r.WithheldPoints > 0 && r.Passed():
		return fmt.Sprintf("The public cases pass. Hidden cases worth %d more points remain: your instructor runs those.", r.WithheldPoints)
	case r.WithheldPoints > 0:
		return fmt.Sprintf("%d of %d points on the public cases. Hidden cases worth %d more points remain: your instructor runs those.", r.Score, r.MaxScore, r.WithheldPoints)
	case r.Passed():
		return "Full marks, on the public and the hidden datasets."
	}
	return fmt.Sprintf("%d of %d points, on the public and the hidden datasets.", r.Score, r.MaxScore)
}

type text struct {
	strings.Builder
	TextOptions
}

func (t *text) provenance(r *result.Result) string {
	about := fmt.Sprintf("Course: %s (%s)", r.Course, t.CourseDir)
	if r.Key != "" {
		about += ", key " + r.Key
	}
	about += ", " + r.Sandbox + " sandbox."
	if r.Revealed {
		about += " This report shows hidden cases: do not hand it to a student."
	}
	return about
}

func (t *text) exercise(exercise result.Exercise) {
	t.scored(exercise.ID+"  "+exercise.Title, exercise.Points)
	if exercise.Problem != nil {
		t.problem(2, "✗ ", exercise.Problem)
		return
	}
	for _, task := range exercise.Tasks {
		mark := "✗"
		switch task.Status {
		case result.Pass:
			mark = "✓"
		case result.Todo:
			mark = "·"
		}
		t.scored("  "+mark+" "+task.Name, task.Points)
		t.task(task)
	}
}

func (t *text) task(task result.Task) {
	const indent = 6
	if task.Status == result.Todo {
		t.paragraph(indent, "still to do, at "+t.position(*task.Declared))
		return
	}
	if task.Problem != nil {
		t.problem(indent, "", task.Problem)
		return
	}
	for _, group := range task.Groups {
		t.cases(indent, group)
	}
	if task.Mistake != nil {
		t.paragraph(indent, "Your answers match a known mistake: "+task.Mistake.Hint)
	}
	for _, group := range task.Groups {
		switch {
		case group.Skipped:
			t.paragraph(indent, fmt.Sprintf("%s, %s cases: not run, after two timeouts", group.Name, visibility(group)))
		case group.Hidden && group.Status != result.Pass && task.Mistake != nil:
			t.paragraph(indent, fmt.Sprintf("%s, hidden cases: %s", group.Name, group.Status))
		case group.Hidden && group.Status != result.Pass:
			t.paragraph(indent, fmt.Sprintf("%s, hidden cases: %s. %s", group.Name, group.Status, group.Hint))
		}
	}
}

// cases shows a group's first failure, and what any of its cases printed.
func (t *text) cases(indent int, group result.Group) {
	firstFailure := slices.IndexFunc(group.Cases, func(c result.Case) bool { return c.Problem != nil })
	for i, c := range group.Cases {
		label := fmt.Sprintf("%s, %s case %d", group.Name, visibility(group), c.Number)
		if i == firstFailure && c.Arguments != "" {
			t.problem(indent, label+" ("+c.Arguments+"): ", c.Problem)
		} else if i == firstFailure {
			t.problem(indent, label+": ", c.Problem)
		}
		if c.Printed != "" {
			t.paragraph(indent, label+" printed:")
			t.quoted(indent+2, c.Printed)
		}
	}
}

func visibility(group result.Group) string {
	if group.Hidden {
		return "hidden"
	}
	return "public"
}

func (t *text) problem(indent int, lead string, problem *result.Problem) {
	first, rest, _ := strings.Cut(problem.Message, "\n")
	t.paragraph(indent, lead+first)
	t.quoted(indent+2, rest)
	for _, location := range problem.Locations {
		message, detail, _ := strings.Cut(location.Message, "\n")
		t.paragraph(indent+2, strings.TrimSuffix(t.position(location)+": "+message, ": "))
		t.quoted(indent+4, detail)
		t.quoted(indent+4, strings.TrimSpace(location.Source))
	}
}

func (t *text) position(location result.Location) string {
	if location.File == "" {
		return "outside your files"
	}
	position := fmt.Sprintf("%s:%d", path.Join(t.Root, location.File), location.Line)
	if location.Column > 0 {
		position += fmt.Sprintf(":%d", location.Column)
	}
	return position
}

func (t *text) scored(label string, points result.Points) {
	label, score := Printable(label), fmt.Sprintf("%d / %d", points.Score, points.MaxScore)
	fmt.Fprintf(t, "%s %*s\n", label, max(0, width-1-utf8.RuneCountInString(label)), score)
}

// paragraph wraps prose, indenting the lines that continue it.
func (t *text) paragraph(indent int, prose string) {
	line := strings.Repeat(" ", indent)
	for i, word := range strings.Fields(Printable(prose)) {
		// A line that began with :: would be a command to GitHub's runner.
		if i > 0 && utf8.RuneCountInString(line+word) >= width && !strings.HasPrefix(word, "::") {
			t.WriteString(line + "\n")
			line = strings.Repeat(" ", indent+min(indent, 2))
		} else if i > 0 {
			line += " "
		}
		line += word
	}
	t.WriteString(line + "\n")
}

// quoted shows a student's lines behind a bar, so they cannot pass for the grader's.
func (t *text) quoted(indent int, lines string) {
	const mostLines = 12
	shown := 0
	for line := range strings.Lines(Printable(lines)) {
		if shown++; shown > mostLines {
			line = "…"
		}
		fmt.Fprintf(t, "%*s│ %s\n", indent, "", strings.TrimSuffix(line, "\n"))
		if shown > mostLines {
			return
		}
	}
}
