package report

import (
	"fmt"

	"github.com/islr-go/islr-grader/grader/internal/model/result"
)

// onlyForm keeps a quiz's public check from passing for a right answer.
const onlyForm = "It has the right form. Only hidden cases say whether it is correct."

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

// Caveat is what must be said of a task that passed only a check of its form.
func Caveat(task result.Task) string {
	if task.Outcome() == result.Unmarked {
		return onlyForm
	}
	return ""
}

// Describe puts a status in a reader's words.
func Describe(status result.Status) string {
	switch status {
	case result.Pass:
		return "passed"
	case result.Wrong:
		return "wrong answer"
	case result.Todo:
		return "still to do"
	case result.CompileError:
		return "does not compile"
	case result.Panic:
		return "panicked"
	case result.Timeout:
		return "out of time"
	case result.Memory:
		return "out of memory"
	case result.Unmarked:
		return "not marked"
	case result.Output:
		return "too much output"
	}
	return string(status)
}

// Mark is the sign of a status.
func Mark(status result.Status) string {
	switch status {
	case result.Pass:
		return "✓"
	case result.Todo:
		return "·"
	case result.Voided:
		return "–"
	case result.Unmarked:
		return "?"
	}
	return "✗"
}

// Score writes the points of a task or a group. It never lets 0 / 0 pass for full marks.
func Score(outcome result.Status, points result.Points) string {
	switch outcome {
	case result.Voided:
		return "not counted"
	case result.Unmarked:
		return "not marked"
	}
	return score(points)
}

// Unprinted says how much more a call printed than a result keeps, if anything.
func Unprinted(c result.Case) string {
	if c.MorePrinted == 0 {
		return ""
	}
	return fmt.Sprintf("… and %s that the report does not keep. Run this case alone to see more.", Count(int(c.MorePrinted), "more byte"))
}

// Unlisted says how many of a problem's places there are besides those shown, if any.
func Unlisted(problem *result.Problem, shown int) string {
	// compilersLimit is the number of errors after which Go's compiler gives up.
	const compilersLimit = 10
	more := len(problem.Locations) - shown + problem.MoreLocations
	cutShort := problem.Status == result.CompileError && len(problem.Locations) == compilersLimit && problem.MoreLocations == 0
	switch {
	case cutShort && more > 0:
		return fmt.Sprintf("… and at least %d more: the compiler stops at %d errors", more, compilersLimit)
	case cutShort:
		return fmt.Sprintf("The compiler stops at %d errors, so there may be more.", compilersLimit)
	case more > 0:
		return fmt.Sprintf("… and %d more", more)
	}
	return ""
}

// Visibility names the kind of a group.
func Visibility(hidden bool) string {
	if hidden {
		return "hidden"
	}
	return "public"
}

func caseLabel(group string, hidden bool, number int) string {
	return fmt.Sprintf("%s, %s case %d", group, Visibility(hidden), number)
}

// Position writes a place as editors read it.
func Position(location result.Location) string {
	if location.File == "" {
		return "outside your files"
	}
	position := OneLine(location.File)
	for _, number := range []int{location.Line, location.Column} {
		if number > 0 {
			position += fmt.Sprintf(":%d", number)
		}
	}
	return position
}

// Count writes a number and a noun that agrees with it.
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}
