package grades

import (
	"slices"

	"github.com/islr-go/islr-grader/grader/internal/class/policy"
	"github.com/islr-go/islr-grader/grader/internal/class/record"
	"github.com/islr-go/islr-grader/grader/internal/model/course"
	"github.com/islr-go/islr-grader/grader/internal/model/result"
)

// writtenOutcome is the answer that counts for a question. HandIn is nil if there is none.
type writtenOutcome struct {
	Contender
	written    record.Written
	part       policy.Part
	passedOver []result.PassedOver
}

// written takes the latest answer, with the time at which it first came. Until
// that is marked, the marks on an earlier one stand, with that one's time.
func (m *Member) written(q course.Question, weight float64) writtenOutcome {
	o := writtenOutcome{
		written: record.Written{Exercise: q.Exercise, Question: q.ID},
		part:    policy.Part{Exercise: q.Exercise, Question: q.ID, Max: weight * q.Points, Weight: weight},
	}
	firstWith := map[string]Contender{}
	var replaced []string
	for _, c := range m.timed() {
		answer, answered := c.Answers[q.Name()]
		if !answered || c.Timing.PastCutoff && o.HandIn != nil {
			continue
		}
		if answer.Unplaced && o.HandIn != nil && !o.written.Unplaced {
			for _, path := range m.located(c.HandIn, answer.Paths...) {
				o.passedOver = append(o.passedOver, result.PassedOver{Path: path, Reason: "an earlier answer under the heading of " + q.Name() + " stands"})
			}
			continue
		}
		if first, seen := firstWith[answer.Source]; seen && !first.costsMoreThan(c) {
			c = first
		}
		if o.HandIn != nil && c.costsMoreThan(o.Contender) && answer.Source != o.written.Source {
			replaced = append(replaced, m.located(o.HandIn, o.written.Paths...)...)
		}
		firstWith[answer.Source], o.Contender, o.written = c, c, answer
	}
	marks := slices.DeleteFunc(slices.Clone(m.Terms.Marks), func(mark policy.Mark) bool { return mark.Exercise != q.Exercise || mark.Question != q.ID })
	points := 0.0
	for _, mark := range marks {
		points += mark.Points
	}
	o.part.Raw = weight * min(max(points, 0), q.Points)
	if o.HandIn == nil {
		return o
	}
	timing := o.Timing
	onThis := func(mark policy.Mark) bool { return mark.On == o.written.Source }
	if len(marks) > 0 && !slices.ContainsFunc(marks, onThis) && firstWith[marks[0].On].HandIn != nil {
		timing, replaced = firstWith[marks[0].On].Timing, nil
	}
	for _, path := range replaced {
		o.passedOver = append(o.passedOver, result.PassedOver{Path: path, Reason: "a changed answer to " + q.Name() + " counts instead, and it came late"})
	}
	inConflict := func(mark policy.Mark) bool { return mark.Conflict }
	o.part.Timing, o.part.Pending = &timing, len(marks) == 0 && !timing.PastCutoff || slices.ContainsFunc(marks, inConflict)
	return o
}

// flagged returns the member's marks, each saying whether its work has changed since.
func (m *Member) flagged(entry record.Entry) []policy.Mark {
	present := map[[2]string]string{}
	for _, counted := range entry.Counted {
		present[[2]string{counted.Exercise, ""}] = counted.Source
	}
	for _, answer := range entry.Written {
		present[[2]string{answer.Exercise, answer.Question}] = answer.Source
	}
	marks := slices.Clone(m.Terms.Marks)
	for i, mark := range marks {
		marks[i].Stale = mark.On != "" && mark.On != present[[2]string{mark.Exercise, mark.Question}]
	}
	return marks
}
