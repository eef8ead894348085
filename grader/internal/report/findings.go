package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/islr-go/islr-grader/grader/internal/result"
)

// finding is one thing to mend, for reports that list such things one by one.
// It never shows a hidden case, even of a revealed result.
type finding struct {
	// title and hint are the author's words. The problem's may be the student's.
	title, hint string
	problem     result.Problem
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
			for _, found := range taskFindings(task) {
				found.title = exercise.ID + " " + task.Name + found.title
				found.declared = *cmp.Or(task.Declared, &result.Location{})
				all = append(all, found)
			}
		}
	}
	return all
}

func taskFindings(task result.Task) (all []finding) {
	if task.Status == result.Todo {
		return []finding{{problem: result.Problem{Status: result.Todo, Message: "still to do"}}}
	}
	if task.Problem != nil {
		return []finding{{problem: *task.Problem}}
	}
	for _, group := range task.Groups {
		if group.Status == result.Pass {
			continue
		}
		found := groupFinding(group)
		// A diagnosis is said once, and takes the place of the general hints.
		if task.Mistake == nil {
			found.hint = group.Hint
		} else if len(all) == 0 {
			found.hint = "Your answers match a known mistake: " + task.Mistake.Hint
		}
		all = append(all, found)
	}
	return all
}

func groupFinding(group result.Group) finding {
	first := slices.IndexFunc(group.Cases, func(c result.Case) bool { return c.Problem != nil })
	if group.Hidden || first < 0 {
		outcome := strings.ReplaceAll(string(group.Status), "_", " ")
		if group.Skipped {
			outcome = "not run, after two timeouts"
		}
		return finding{title: fmt.Sprintf(", %s, %s cases: %s", group.Name, visibility(group.Hidden), outcome)}
	}
	failed := group.Cases[first]
	found := finding{title: fmt.Sprintf(", %s, public case %d", group.Name, failed.Number), problem: *failed.Problem}
	if failed.Arguments != "" {
		found.problem.Message = "with " + failed.Arguments + ": " + found.problem.Message
	}
	if failed.Printed != "" {
		found.problem.Message += "\nIt printed:\n" + strings.TrimSuffix(failed.Printed, "\n")
	}
	return found
}
