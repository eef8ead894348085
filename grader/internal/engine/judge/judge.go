// Package judge runs a built exercise on a pack's cases and scores the answers.
// It lives in the grader's process: the student's only ever sees inputs.
package judge

import (
	"context"
	"time"

	"github.com/islr-go/islr-grader/grader/internal/engine/build"
	"github.com/islr-go/islr-grader/grader/internal/engine/luck"
	"github.com/islr-go/islr-grader/grader/internal/engine/sandbox"
	"github.com/islr-go/islr-grader/grader/internal/engine/sandbox/supervisor"
	"github.com/islr-go/islr-grader/grader/internal/guest/wire"
	"github.com/islr-go/islr-grader/grader/internal/model/pack"
	"github.com/islr-go/islr-grader/grader/internal/model/result"
	"github.com/islr-go/islr-grader/grader/internal/model/rule"
)

// Limits apply to each group of cases, and to a program's start-up. See also LimitsOf.
var Limits = sandbox.Limits{CPU: 2 * time.Second, Asleep: 2 * time.Second, Memory: 256 << 20, Output: 32 << 20, Answer: 4 << 20}

// timeoutsPerTask is how many groups may time out before the rest are given up.
const timeoutsPerTask = 2

// Options say how to judge.
type Options struct {
	Sandbox sandbox.Kind
	// Pool is shared by the exercises of one submission.
	Pool *Pool
	// SpareCore lets a second process run some of the groups.
	SpareCore bool
	// Reveal explains hidden cases as fully as public ones.
	Reveal bool
	// Observe, if set, is told of the call that counted for each case, hidden ones too.
	Observe func(Call)
	// Slow, if set, is told early of a public call that seems never to end.
	Slow func(SlowCall)
	// PrintedBytes is how much of a call's prints to keep, if more than sandbox.PrintedBytes.
	PrintedBytes int64
}

// Call is one case, as it was run.
type Call struct {
	Exercise string
	Task     pack.Task
	Group    pack.Group
	// Index is the case's place in Group.Cases.
	Index int
	// Answer is nil if the function did not return.
	Answer  rule.Answer
	Printed string
	// Used counts CPU time from the start of the group.
	Used supervisor.Usage
}

// Judge grades one exercise. An error is never the student's fault.
func Judge(ctx context.Context, p *pack.Pack, built *build.Exercise, options Options) (result.Exercise, error) {
	return supervisor.RetryIfDisturbed(func() (result.Exercise, error) {
		t := newTrial(p, built, options)
		t.scout = t.sendScout(ctx)
		defer t.scout.running.Wait()
		// Public cases go first, in processes that have seen no hidden input, so
		// nothing that is shown of them can depend on one.
		for _, hidden := range []bool{false, true} {
			if err := t.runPhase(ctx, hidden); err != nil {
				return result.Exercise{}, err
			}
		}
		return t.score(), nil
	})
}

// trial is the judging of one exercise.
type trial struct {
	Options
	pack  *pack.Pack
	built *build.Exercise
	// problem stops the whole exercise.
	problem *result.Problem
	tasks   []taskRecord
	process *sandbox.Process
	// limits are those of the task at hand, and of process.
	limits sandbox.Limits
	scout  *scout
	// scouting marks the scout's own copy of a trial.
	scouting bool
}

type taskRecord struct {
	pack.Task
	// problem stops this task.
	problem *result.Problem
	// runs has an entry for each of the task's groups.
	runs     []groupRun
	timeouts int
	// finishedGroup says that some group ended otherwise than by a timeout.
	finishedGroup bool
	reportedSlow  bool
	// tries are the random states in which each case is called, and chance is why.
	tries  []wire.Luck
	chance []luck.Site
}

// groupRun has no status if the group was not run.
type groupRun struct {
	status  result.Status
	cases   []result.Case
	answers []rule.Answer
}

func newTrial(p *pack.Pack, built *build.Exercise, options Options) *trial {
	t := &trial{Options: options, pack: p, built: built, problem: built.Problem, limits: Limits}
	exposure := luck.Find(built.Source)
	for _, task := range p.Tasks {
		record := taskRecord{Task: task, runs: make([]groupRun, len(task.Groups))}
		record.tries, record.chance = exposure.Tries(task.Name), exposure.Sites(task.Name)
		switch function, declared := built.Source.Functions[task.Name]; {
		case !declared:
			record.problem = missing(task, "there is no function "+task.Name)
		case function.Generic:
			record.problem = missing(task, task.Name+" has type parameters")
		case function.Todo:
			record.problem = &result.Problem{Status: result.Todo, Message: "still to do", Locations: []result.Location{function.Location}}
		}
		t.tasks = append(t.tasks, record)
	}
	return t
}

func missing(task pack.Task, found string) *result.Problem {
	return &result.Problem{Status: result.Missing, Message: found + ". It must be declared as", Signature: task.Signature()}
}

// runPhase runs the public groups or the hidden ones.
func (t *trial) runPhase(ctx context.Context, hidden bool) error {
	t.borrowProcess(hidden)
	if err := t.runGroups(ctx, hidden); err != nil {
		t.retire()
		return err
	}
	t.returnProcess(hidden)
	return nil
}

func (t *trial) runGroups(ctx context.Context, hidden bool) (err error) {
	for i := range t.tasks {
		task := &t.tasks[i]
		for g, group := range task.Groups {
			if group.Hidden != hidden || t.problem != nil || task.problem != nil || task.timeouts >= timeoutsPerTask {
				continue
			}
			task.runs[g], err = t.runGroup(ctx, task, &task.Groups[g])
			if err != nil {
				return err
			}
			if task.runs[g].status == result.Timeout {
				task.timeouts++
			} else {
				task.finishedGroup = true
			}
		}
	}
	return nil
}

func (t *trial) retire() {
	if t.process != nil {
		t.process.Close()
		t.process = nil
	}
}
