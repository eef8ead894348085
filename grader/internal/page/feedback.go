package page

import (
	"cmp"
	"fmt"
	"html"
	"html/template"
	"io"
	"slices"

	"github.com/islr-go/islr-grader/grader/internal/plot"
	"github.com/islr-go/islr-grader/grader/internal/result"
)

// Feedback is all that one student is told. Any field may be left out.
type Feedback struct {
	// Student is an ID, and Name is from the roster.
	Student, Name string
	Assignment    string
	// Result is nil if nothing was graded.
	Result *result.Result
	// Refusal says why the submission could not be read.
	Refusal string
	// Grade is needed only where the course's policy has a say.
	Grade *Grade
}

// Grade leads from the points earned to the score that counts.
type Grade struct {
	Raw, Penalty, Final, Max float64
	// Lateness is in words, such as "on time", "2 days late" or "unknown".
	Lateness string
	Late     bool
	// Overridden says that the instructor set Final. Reason is shown wherever it is given.
	Overridden bool
	Reason     string
	// Notes are sentences for the student, such as of an extension or a voided group.
	Notes []string
}

// Write writes the student's page.
func (f Feedback) Write(w io.Writer) error {
	view := feedbackView{Feedback: f, Score: f.grade()}
	if f.Result != nil {
		for _, exercise := range f.Result.Exercises {
			shown := exerciseView{Exercise: exercise}
			for _, task := range exercise.Tasks {
				shown.Tasks = append(shown.Tasks, viewTask(task, f.Result.Revealed))
			}
			view.Exercises = append(view.Exercises, shown)
		}
	}
	return render(w, "feedback.html", view)
}

func (f Feedback) grade() Grade {
	switch {
	case f.Grade != nil:
		return *f.Grade
	case f.Result != nil:
		return Grade{Raw: float64(f.Result.Score), Final: float64(f.Result.Score), Max: float64(f.Result.MaxScore)}
	}
	return Grade{}
}

// Adjusted reports whether there is more to say than the final score.
func (g Grade) Adjusted() bool {
	return g.Lateness != "" || g.Penalty != 0 || g.Overridden || g.Raw != g.Final
}

type feedbackView struct {
	Feedback
	Score     Grade
	Exercises []exerciseView
}

func (v feedbackView) Title() string { return cmp.Or(v.Name, v.Student, "Your results") }

type exerciseView struct {
	result.Exercise
	Tasks []taskView
}

// taskView and groupView embed nothing and bring their lines ready made. A page
// has hundreds of them, and templates are slow at calls and promoted fields.
type taskView struct {
	Line template.HTML
	// Detail is nil if the line says it all.
	Detail *taskDetail
}

type taskDetail struct {
	Problem *result.Problem
	Mistake *result.Mistake
	Groups  []groupView
	Figure  *plot.Figure
}

type groupView struct {
	Line template.HTML
	Hint string
	// Cases has the first failure, and those that printed.
	Cases []result.Case
}

func viewTask(task result.Task, revealed bool) taskView {
	view := taskView{Line: line(task.Status, task.Name, failure(task.Status), task.Points)}
	detail := taskDetail{Problem: task.Problem, Mistake: task.Mistake, Figure: task.Figure}
	failed := task.Status != result.Pass
	printed := slices.ContainsFunc(task.Groups, func(g result.Group) bool { return len(g.Cases) > 0 })
	if task.Problem == nil && (failed || printed) {
		for _, group := range task.Groups {
			detail.Groups = append(detail.Groups, viewGroup(group, task.Mistake != nil, revealed))
		}
	}
	if task.Status != result.Todo && (failed || printed || task.Figure != nil) {
		view.Detail = &detail
	}
	return view
}

func viewGroup(group result.Group, diagnosed, revealed bool) (view groupView) {
	remark := "public"
	if group.Hidden {
		remark = "hidden"
	}
	if group.Skipped {
		remark += " · not run, after two timeouts"
	} else if group.Status != result.Pass {
		remark += " · " + describe(group.Status)
	}
	view.Line = line(group.Status, group.Name, remark, group.Points)
	// A public twin has its case to show, and a diagnosis is more exact than a hint.
	if group.Hidden && !diagnosed {
		view.Hint = group.Hint
	}
	firstFailure := slices.IndexFunc(group.Cases, func(c result.Case) bool { return c.Problem != nil })
	for i, c := range group.Cases {
		if (!group.Hidden || revealed) && (i == firstFailure || c.Printed != "") {
			view.Cases = append(view.Cases, c)
		}
	}
	return view
}

func failure(status result.Status) string {
	if status == result.Pass {
		return ""
	}
	return describe(status)
}

func line(status result.Status, name, remark string, points result.Points) template.HTML {
	return template.HTML(fmt.Sprintf(`<span class="%s"><i>%s</i> %s <small>%s</small></span><span class="points">%d / %d</span>`,
		html.EscapeString(string(status)), mark(status), html.EscapeString(name), html.EscapeString(remark), points.Score, points.MaxScore))
}
