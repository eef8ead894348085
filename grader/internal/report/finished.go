package report

import (
	"io"

	"github.com/islr-go/islr-grader/grader/internal/result"
	"github.com/islr-go/islr-grader/grader/internal/terminal"
)

// Finished says which exercises watch mode has got past. Each result is of one
// exercise, and all but perhaps the last have passed.
func Finished(w io.Writer, results []*result.Result, options TextOptions) error {
	t := newText(options)
	line, scope := []string{t.mark(result.Pass)}, "Full marks:"
	for _, r := range results {
		if r.WithheldPoints > 0 {
			scope = "The public cases pass:"
		}
	}
	line = append(line, t.Paint(terminal.Green, scope))
	for _, r := range results {
		if r.Passed() {
			line = append(line, r.Exercises[0].ID+" ("+score(r.Points)+").")
		}
	}
	switch last := results[len(results)-1]; {
	case last.Passed() && last.WithheldPoints > 0:
		t.Wrap(0, 2, line...)
		t.paragraph(0, "Nothing is left to do here. Your instructor runs the hidden cases.")
	case last.Passed():
		t.Wrap(0, 2, line...)
		t.paragraph(0, "Nothing is left to do here.")
	case len(results) > 1:
		t.Wrap(0, 2, append(line, "On to "+last.Exercises[0].ID+".")...)
		t.Line(0, "")
	}
	return t.flush(w)
}
