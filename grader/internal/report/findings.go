package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/islr-go/islr-grader/grader/internal/result"
)

// finding is what to mend in one task, or in an exercise that could not run. It
// never shows a hidden case, even of a revealed result.
type finding struct {
	// title, hint and others are the author's words. The problem's may be the student's.
	title, hint string
	problem     result.Problem
	// others names the task's further failures, with any hints not yet given.
	others []string
	// declared is where the task's function begins, if that is known.
	declared result.Location
}

func findings(r *result.Result) (all []finding) {
	for _, exercise := range r.Exercises {
		if exercise.Problem != nil {
			all = append(all, finding{title: exercise.ID, problem: *exercise.Problem})
			continue
		}
		for _, task := range exercise.Tasks {
			if task.Status != result.Pass {
				found := finding{title: exercise.ID + " " + task.Name, declared: *cmp.Or(task.Declared, &result.Location{})}
				found.explain(task)
				all = append(all, found)
			}
		}
	}
	return all
}

func (f *finding) explain(task result.Task) {
	failed := slices.DeleteFunc(slices.Clone(task.Groups), func(group result.Group) bool { return group.Status == result.Pass })
	switch {
	case task.Status == result.Todo:
		f.problem = result.Problem{Status: result.Todo, Message: "still to do"}
	case task.Problem != nil:
		f.problem = *task.Problem
	case len(failed) > 0:
		f.explainGroup(failed[0])
		if task.Mistake != nil {
			f.hint = "Your answers match a known mistake: " + task.Mistake.Hint
		}
		for i, group := range failed[1:] {
			line := groupOutcome(group) + "."
			// A diagnosis takes the place of the general hints.
			if task.Mistake == nil && !slices.ContainsFunc(failed[:i+1], func(earlier result.Group) bool { return earlier.Hint == group.Hint }) {
				line += " " + group.Hint
			}
			f.others = append(f.others, line)
		}
	}
}

func (f *finding) explainGroup(group result.Group) {
	f.hint = group.Hint
	first := slices.IndexFunc(group.Cases, func(c result.Case) bool { return c.Problem != nil })
	if group.Hidden || first < 0 {
		f.title += ", " + groupOutcome(group)
		return
	}
	failed := group.Cases[first]
	f.title, f.problem = fmt.Sprintf("%s, %s, public case %d", f.title, group.Name, failed.Number), *failed.Problem
	if failed.Arguments != "" {
		f.problem.Message = "with " + failed.Arguments + ": " + f.problem.Message
	}
	if failed.Printed != "" {
		f.problem.Message += "\nIt printed:\n" + strings.TrimSuffix(failed.Printed, "\n")
	}
}

func groupOutcome(group result.Group) string {
	outcome := string(group.Status)
	if group.Skipped {
		outcome = "not run, after two timeouts"
	}
	return fmt.Sprintf("%s, %s cases: %s", group.Name, visibility(group.Hidden), outcome)
}
