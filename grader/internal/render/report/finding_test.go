package report_test

import (
	"errors"
	"path"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/islr-go/islr-grader/grader/internal/model/plot"
	"github.com/islr-go/islr-grader/grader/internal/model/result"
	"github.com/islr-go/islr-grader/grader/internal/render/report"
)

func failedGroup(name string, status result.Status, hidden bool) result.Group {
	return result.Group{Name: name, Hidden: hidden, Status: status, Hint: "About " + name + ".", Cases: []result.Case{
		{Name: name + "/1", Status: result.Pass, Printed: "x"},
		{Name: name + "/2", Status: status, Problem: &result.Problem{Status: status}},
	}}
}

func TestAdviceIsGivenOnlyWhereItIsToThePoint(t *testing.T) {
	easy := result.Group{Name: "easy", Status: result.Pass}
	ties, wide := failedGroup("ties", result.Wrong, false), failedGroup("wide", result.Wrong, false)
	hiddenTies, hiddenWide := failedGroup("ties", result.Wrong, true), failedGroup("wide", result.Panic, true)
	mistake := &result.Mistake{Hint: "you stop early."}
	elsewhere := []result.Pattern{{Kind: result.EarlierTask, Text: "Mend that one first."}}
	for name, test := range map[string]struct {
		task result.Task
		want []string
	}{
		"the first failure stands out": {result.Task{Groups: []result.Group{easy, ties, wide, hiddenTies}}, []string{"Hint: About ties."}},
		"every group fails":            {result.Task{Groups: []result.Group{ties, wide, hiddenTies}}, nil},
		"a panic is shown":             {result.Task{Groups: []result.Group{easy, failedGroup("wide", result.Panic, false), hiddenTies}}, nil},
		"only hidden groups fail":      {result.Task{Groups: []result.Group{easy, hiddenTies, hiddenWide}}, []string{"Hint: About ties.", "Hint: About wide."}},
		"a known mistake":              {result.Task{Groups: []result.Group{ties, wide}, Mistake: mistake}, []string{"Your answers match a known mistake: you stop early."}},
		"the fault is elsewhere":       {result.Task{Groups: []result.Group{easy, ties}, Patterns: elsewhere}, nil},
	} {
		var got []string
		for _, found := range report.Findings(test.task, false) {
			if found.Advice.Text != "" {
				got = append(got, found.Advice.String())
			}
		}
		if diff := cmp.Diff(test.want, got); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}

func TestAFigureBelongsOnlyToItsOwnPublicFailure(t *testing.T) {
	task := result.Task{Figure: &plot.Figure{Case: "wide/2"}, Groups: []result.Group{
		failedGroup("ties", result.Wrong, false), failedGroup("wide", result.Wrong, false), failedGroup("wide", result.Wrong, true),
	}}
	for i, found := range report.Findings(task, true) {
		if drawn := found.Figure != nil; drawn != (i == 1) || found.Failure.Name != found.Name+"/2" {
			t.Errorf("group %d explains %s, and drawn is %v", i, found.Failure.Name, drawn)
		}
	}
}

func TestACheckOfFormNeverPassesForARightAnswer(t *testing.T) {
	r := &result.Result{Exercises: []result.Exercise{{Status: result.Pass, Tasks: []result.Task{{Name: "Quiz", Status: result.Pass}}}}}
	for _, text := range []string{shown(t, r, report.TextOptions{}), report.Markdown(r)} {
		if !strings.Contains(text, "Only hidden cases say") || !strings.Contains(text, "not marked") || strings.Contains(text, "✓") {
			t.Errorf("got:\n%s", text)
		}
	}
}

func TestEveryReportHasPatternsAndSuspects(t *testing.T) {
	r := failing(result.Case{Problem: &result.Problem{Status: result.Wrong}})
	task := &r.Exercises[0].Tasks[0]
	task.Patterns = []result.Pattern{{Kind: "factor", Text: "It is twice too much."}}
	task.Suspects = []result.Suspect{{File: "ex7/ex7.go", Line: 12, Text: "another operator"}}
	var actions, gradescope, asJSON strings.Builder
	if err := errors.Join(report.Actions(&actions, r, report.TextOptions{}, path.Clean), report.JSON(&asJSON, r),
		report.Gradescope(&gradescope, r, func(string) float64 { return 1 })); err != nil {
		t.Fatal(err)
	}
	_, annotations, _ := strings.Cut(actions.String(), "\n::error ")
	for _, text := range []string{shown(t, r, report.TextOptions{}), report.Markdown(r), annotations, gradescope.String(), asJSON.String()} {
		if !strings.Contains(text, "It is twice too much.") || !strings.Contains(text, "another operator") {
			t.Errorf("got:\n%s", text)
		}
	}
}

func TestAReportSaysHowMuchItLeavesOut(t *testing.T) {
	r := failing(result.Case{Printed: strings.Repeat("x\n", 300), MorePrinted: 5000, Problem: &result.Problem{
		Status: result.CompileError, Locations: make([]result.Location, 10), MoreLocations: 15,
	}})
	text := shown(t, r, report.TextOptions{})
	for _, want := range []string{"… and 22 more\n", "… and 292 more lines", "5000 more bytes"} {
		if !strings.Contains(text, want) {
			t.Errorf("%q is not in:\n%s", want, text)
		}
	}
}
