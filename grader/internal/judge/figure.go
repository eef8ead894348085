package judge

import (
	"github.com/islr-go/islr-grader/grader/internal/pack"
	"github.com/islr-go/islr-grader/grader/internal/plot"
	"github.com/islr-go/islr-grader/grader/internal/rule"
)

// figure draws the most telling public case of a task that asks for a plot.
// answers is indexed by group and case. Hidden ones are never looked at.
func figure(task pack.Task, answers [][]rule.Answer) (best *plot.Figure) {
	wanted := task.Plot.Plot()
	for g, group := range task.Groups {
		for i, answer := range answers[g] {
			if wanted == nil || group.Hidden || answer == nil {
				continue
			}
			c := group.Cases[i]
			call := plot.Call{Inputs: c.Inputs, Rule: group.Rule.Rule(), Want: c.Want(), Got: answer, Wrong: !group.Accepts(c, answer)}
			if drawn := wanted.Draw(call); drawn != nil && drawn.Outranks(best) {
				best, drawn.Case = drawn, pack.CaseName(task.Name, group.Name, i)
			}
		}
	}
	return best
}
