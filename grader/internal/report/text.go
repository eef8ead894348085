package report

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/islr-go/islr-grader/grader/internal/result"
	"github.com/islr-go/islr-grader/grader/internal/terminal"
)

const (
	taskIndent = 6
	// onlyForm keeps a quiz's public check from passing for a right answer.
	onlyForm = "It has the right form. Only hidden cases say whether it is correct."
)

// Text writes a result for a terminal. It explains the first failure of each
// task, and only names the others.
func Text(w io.Writer, r *result.Result, options TextOptions) error {
	t := newText(options)
	several, gap, idWidth := len(r.Exercises) > 1, false, 0
	for _, exercise := range r.Exercises {
		idWidth = max(idWidth, len(exercise.ID))
	}
	for i, exercise := range r.Exercises {
		brief := several && nothingToExplain(exercise)
		if i > 0 && (gap || !brief) {
			t.Line(0, "")
		}
		t.exercise(t.Paint(terminal.Bold, terminal.PadRight(exercise.ID, idWidth)+"  "+OneLine(exercise.Title)), exercise, brief)
		gap = !brief
	}
	t.Line(0, "")
	if several {
		t.scored(t.Paint(terminal.Bold, "Total"), r.Points)
	}
	t.paragraph(0, Verdict(r))
	t.nextStep(r)
	t.provenance(r)
	return t.flush(w)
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

func nothingToExplain(exercise result.Exercise) bool {
	printed := slices.ContainsFunc(exercise.Tasks, func(task result.Task) bool {
		_, _, found := firstCase(task.Groups, hasPrinted)
		return found
	})
	return exercise.Status == result.Pass && !printed || exercise.Unstarted()
}

// nextStep points to the spec, if the first thing left to do is a new task.
func (t *text) nextStep(r *result.Result) {
	for _, exercise := range r.Exercises {
		if exercise.Status == result.Todo {
			t.offer(0, "Read what to do next:", t.options.Command("show", exercise.ID))
		}
		if exercise.Status != result.Pass {
			return
		}
	}
}

func (t *text) provenance(r *result.Result) {
	about := append(words("Course: "+r.Course), "("+OneLine(t.options.CourseDir)+"),")
	if r.Key != "" {
		about = append(about, "key "+r.Key+",")
	}
	for _, line := range terminal.Fill(append(about, r.Sandbox+" sandbox."), t.Width(), t.Width()) {
		t.Line(0, t.Paint(terminal.Faint, line))
	}
	if r.Revealed {
		t.Line(0, t.Paint(terminal.Yellow, "This report shows hidden cases: do not hand it to a student."))
	}
}

func (t *text) exercise(heading string, exercise result.Exercise, brief bool) {
	switch {
	case brief && exercise.Status == result.Pass:
		t.remarked(heading, t.mark(result.Pass), exercise.Points)
	case brief:
		t.remarked(heading, "still to do", exercise.Points)
	case exercise.Problem != nil:
		t.scored(heading, exercise.Points)
		t.problem(2, []string{t.mark(exercise.Status)}, exercise.Problem)
	default:
		t.scored(heading, exercise.Points)
		for _, task := range exercise.Tasks {
			t.task(exercise.ID, task)
		}
	}
}

func (t *text) task(id string, task result.Task) {
	if task.Status == result.Todo {
		t.scored("  "+t.todo(task.Name, *task.Declared), task.Points)
		return
	}
	t.scored("  "+t.mark(task.Status)+" "+task.Name, task.Points)
	failed := slices.DeleteFunc(slices.Clone(task.Groups), func(group result.Group) bool { return group.Status == result.Pass })
	switch group, first, explained := firstCase(failed, hasFailed); {
	case task.Problem != nil:
		t.problem(taskIndent, nil, task.Problem)
	case explained:
		t.failure(id, task, group, first)
		t.otherFailures(id, group, failed)
	default:
		if task.MaxScore == 0 && task.Status == result.Pass {
			t.paragraph(taskIndent, onlyForm)
		}
		t.prints(task.Groups)
		for _, group := range failed {
			t.paragraph(taskIndent, strings.TrimSpace(fmt.Sprintf("%s, %s cases: %s. %s", group.Name, visibility(group.Hidden), outcome(group), group.Hint)))
		}
	}
}

func (t *text) todo(name string, at result.Location) string {
	return t.mark(result.Todo) + " " + name + " is still to do, at " + t.position(result.Location{File: at.File, Line: at.Line})
}

func (t *text) failure(id string, task result.Task, group result.Group, first result.Case) {
	t.failedCase(group, first)
	if first.Printed != "" {
		t.Line(taskIndent, "It printed:")
		t.quoted(taskIndent+2, first.Printed, mostQuotedLines)
	} else {
		t.prints(task.Groups)
	}
	t.plot(taskIndent, task.Figure)
	switch {
	case task.Mistake != nil:
		t.hint("Your answers match a known mistake:", task.Mistake.Hint)
	case group.Hint != "" && first.Status == result.Wrong:
		t.hint("Hint:", group.Hint)
	}
	t.rerun(id, group, first)
}

func (t *text) failedCase(group result.Group, c result.Case) {
	label := caseLabel(group.Name, group.Hidden, c.Number)
	if c.Arguments != "" {
		label += " (" + c.Arguments + ")"
	}
	t.problem(taskIndent, words(label+":"), c.Problem)
}

func (t *text) hint(lead, hint string) {
	t.Wrap(taskIndent, 2, append([]string{t.Paint(terminal.Yellow, lead)}, words(hint)...)...)
}

func (t *text) rerun(id string, group result.Group, c result.Case) {
	t.offer(taskIndent, "Rerun this case alone:", t.options.caseCommand(id, c.Name, group.Hidden))
}

func (o TextOptions) caseCommand(id, name string, hidden bool, more ...string) string {
	if hidden {
		more = append(more, "--reveal")
	}
	return o.Command("run", append([]string{id, "--case", name}, more...)...)
}

// otherFailures accounts for the rest of a task's lost points. Hidden groups
// have cases only if an instructor asked to see them, so those are explained.
func (t *text) otherFailures(id string, explained result.Group, failed []result.Group) {
	others := map[bool][]string{}
	for _, group := range failed {
		name := OneLine(group.Name)
		if group.Status != explained.Status || group.Skipped {
			name += " (" + outcome(group) + ")"
		}
		switch _, first, revealed := firstCase([]result.Group{group}, hasFailed); {
		case group.Name == explained.Name && group.Hidden == explained.Hidden:
		case revealed && group.Hidden:
			t.failedCase(group, first)
			t.rerun(id, group, first)
		default:
			others[group.Hidden] = append(others[group.Hidden], name+";")
		}
	}
	for _, hidden := range []bool{false, true} {
		if names := others[hidden]; names != nil {
			names[len(names)-1] = strings.TrimSuffix(names[len(names)-1], ";")
			t.paragraph(taskIndent, "Also failing, on "+visibility(hidden)+" cases:", names...)
		}
	}
}

// prints gives a glimpse of the first case that printed anything.
func (t *text) prints(groups []result.Group) {
	const mostLines = 3
	if group, c, found := firstCase(groups, hasPrinted); found {
		t.paragraph(taskIndent, caseLabel(group.Name, group.Hidden, c.Number)+" printed:")
		t.quoted(taskIndent+2, c.Printed, mostLines)
	}
}

func hasFailed(c result.Case) bool  { return c.Problem != nil }
func hasPrinted(c result.Case) bool { return c.Printed != "" }

func firstCase(groups []result.Group, wanted func(result.Case) bool) (result.Group, result.Case, bool) {
	for _, group := range groups {
		if i := slices.IndexFunc(group.Cases, wanted); i >= 0 {
			return group, group.Cases[i], true
		}
	}
	return result.Group{}, result.Case{}, false
}

func caseLabel(group string, hidden bool, number int) string {
	return fmt.Sprintf("%s, %s case %d", group, visibility(hidden), number)
}

func visibility(hidden bool) string {
	if hidden {
		return "hidden"
	}
	return "public"
}

func outcome(group result.Group) string {
	switch {
	case group.Skipped:
		return "not run, after two timeouts"
	case group.Status == result.Memory:
		return "out of memory"
	case group.Status == result.Output:
		return "too much output"
	}
	return string(group.Status)
}
