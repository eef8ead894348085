package report

import (
	"io"
	"strings"

	"github.com/islr-go/islr-grader/grader/internal/result"
	"github.com/islr-go/islr-grader/grader/internal/terminal"
)

// Finished says which exercises watch mode has got past. Each result is of one
// exercise, and all but perhaps the last have passed.
func Finished(w io.Writer, results []*result.Result, options TextOptions) error {
	t := newText(options)
	var passed []string
	verdict, after := "Full marks:", "Nothing is left to do here."
	for _, r := range results {
		if r.Passed() {
			passed = append(passed, r.Exercises[0].ID)
		}
		if r.WithheldPoints > 0 {
			verdict, after = "The public cases pass:", "Nothing is left to do here. Your instructor runs the hidden cases."
		}
	}
	if passed == nil {
		return nil
	}
	last := results[len(results)-1]
	if !last.Passed() {
		after = "On to " + last.Exercises[0].ID + "."
	}
	t.Wrap(0, 2, append([]string{t.mark(result.Pass), t.Paint(terminal.Green, verdict)}, words(strings.Join(passed, ", ")+".")...)...)
	t.Line(2, after)
	if !last.Passed() {
		t.Line(0, "")
	}
	return t.flush(w)
}
