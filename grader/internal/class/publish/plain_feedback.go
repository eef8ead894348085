package publish

import (
	"bytes"
	"cmp"
	"fmt"
	"strings"

	"github.com/islr-go/islr-grader/grader/internal/class/policy"
	"github.com/islr-go/islr-grader/grader/internal/render/page"
	"github.com/islr-go/islr-grader/grader/internal/render/report"
	"github.com/islr-go/islr-grader/grader/internal/support/terminal"
)

// plainFeedback says what a page does, for an LMS that shows feedback as a file of source or text.
func plainFeedback(f page.Feedback) ([]byte, error) {
	subject := cmp.Or(f.Assignment, "your work")
	var head terminal.Page
	for _, sentence := range append([]string{"Feedback on " + subject}, gradeInWords(f)...) {
		head.Wrap(0, 2, terminal.Words(report.Printable(sentence))...)
	}
	text := bytes.NewBufferString(head.String())
	if f.Result == nil {
		return text.Bytes(), nil
	}
	text.WriteString("\n")
	err := report.Text(text, f.Result, report.TextOptions{CourseDir: subject})
	return text.Bytes(), err
}

func gradeInWords(f page.Feedback) (s sentences) {
	switch {
	case f.Grade == nil:
		s.addIf(true, "These are the results of the group %s. Your own grade is in the gradebook.", f.Student)
	case f.Grade.Pending:
		s.addIf(true, "Marking is not finished, so there is no grade yet.")
	default:
		s.addIf(true, "Grade: %s of %s.", policy.Number(f.Grade.Final), policy.Number(f.Grade.Max))
		s.addIf(f.Grade.Overridden, "Your instructor set this grade.")
	}
	s.addIf(f.Refusal != "", "Not graded: %s.", f.Refusal)
	if f.Grade != nil {
		s = append(s, f.Grade.Notes...)
	}
	for _, answer := range f.Written {
		s.addIf(answer.Pending, "%s, %s: not marked yet.", answer.Exercise, answer.Title)
		s.addIf(!answer.Pending, "%s, %s: %s of %s.", answer.Exercise, answer.Title, policy.Number(answer.Points), policy.Number(answer.Max))
	}
	for _, comment := range f.Comments {
		s = append(s, commentInWords(comment))
	}
	return s
}

func commentInWords(c page.Comment) string {
	about := cmp.Or(strings.TrimSpace(c.Exercise+" "+c.Question), "the whole")
	if c.At.File != "" {
		about = report.Position(c.At)
	}
	if c.Stale {
		about += ", in an earlier version"
	}
	if c.Points != 0 {
		about += fmt.Sprintf(" (%+g)", policy.Round(c.Points))
	}
	return "On " + about + ": " + c.Text
}
