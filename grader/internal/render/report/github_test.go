package report_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/islr-go/islr-grader/grader/internal/model/result"
	"github.com/islr-go/islr-grader/grader/internal/render/report"
)

const unruly = "MINE @class <img src=x> [a](https://example.com) 100%\n```\nMINE\r::error::MINE\n````\n::error::MINE ##[error]MINE"

// unrulyResult has tasks that fail, with a student's text wherever one can be.
func unrulyResult(tasks int) *result.Result {
	at := result.Location{File: "ex7/a,b:c.go", Line: 9, Column: 2, Message: unruly, Source: unruly}
	problem := &result.Problem{Status: result.Panic, Message: unruly, Locations: []result.Location{at, {File: "ex7/outer.go", Line: 1}}}
	failed := result.Case{Number: 1, Status: result.Panic, Problem: problem, Printed: unruly}
	revealed := result.Case{Number: 1, Status: result.Wrong, Problem: &result.Problem{Message: "SECRET"}}
	exercise := result.Exercise{ID: "ex7", Title: "A | B", Status: result.Panic}
	for i := range tasks {
		exercise.Tasks = append(exercise.Tasks, result.Task{
			Name: fmt.Sprint("Task", i), Status: result.Panic, Declared: &result.Location{File: "ex7/ex7.go", Line: 3 + i},
			Patterns: []result.Pattern{{Text: unruly}},
			Groups: []result.Group{
				{Name: "ties", Status: result.Panic, Cases: []result.Case{failed}},
				{Name: "ties", Hidden: true, Status: result.Wrong, Hint: "Is k < n*m?", Cases: []result.Case{revealed}},
			},
		})
	}
	return &result.Result{Exercises: []result.Exercise{exercise}}
}

// outsideFences drops code blocks, closing each as CommonMark does.
func outsideFences(markdown string) (prose string) {
	fence := ""
	for line := range strings.Lines(markdown) {
		switch bare := strings.TrimSpace(line); {
		case fence == "" && strings.HasPrefix(bare, "```"):
			fence = strings.TrimSuffix(bare, "text")
		case fence == "":
			prose += line
		case strings.HasPrefix(bare, fence) && strings.Trim(bare, "`") == "":
			fence = ""
		}
	}
	return prose
}

func TestMarkdownKeepsAStudentsTextInCodeBlocks(t *testing.T) {
	markdown := report.Markdown(unrulyResult(1))
	prose := outsideFences(markdown)
	if strings.Contains(prose, "MINE") || !strings.Contains(markdown, "MINE @class") || strings.Contains(markdown, "SECRET") {
		t.Errorf("got:\n%s", markdown)
	}
	for _, want := range []string{`| **ex7 A \| B** |`, "- ties, hidden cases: wrong answer."} {
		if !strings.Contains(prose, want) {
			t.Errorf("%q is not in:\n%s", want, prose)
		}
	}
}

func TestMarkdownFitsInAComment(t *testing.T) {
	markdown := report.Markdown(unrulyResult(300))
	if size := utf8.RuneCountInString(markdown); size > 64_000 || !strings.Contains(outsideFences(markdown), "no room for the rest") {
		t.Errorf("%d characters, ending %q", size, markdown[len(markdown)-200:])
	}
}

// obeyed returns the lines that the runner would take as commands.
func obeyed(t *testing.T, r *result.Result) []string {
	var log strings.Builder
	options := report.TextOptions{Root: "../exercises", Paths: map[string]string{"ex7/loose.go": "../week 3/loose.go"}}
	if err := report.Actions(&log, r, options, func(shown string) string { return strings.TrimPrefix(shown, "../") }); err != nil {
		t.Fatal(err)
	}
	first, rest, _ := strings.Cut(log.String(), "\n")
	_, rest, resumed := strings.Cut(rest, "\n::"+strings.TrimPrefix(first, "::stop-commands::")+"::\n")
	if !resumed || strings.Contains(rest, "##[") {
		t.Fatalf("got:\n%s", log.String())
	}
	return regexp.MustCompile(`[^\r\n]+`).FindAllString(rest, -1)
}

func TestAnnotationsAreEscaped(t *testing.T) {
	commands := obeyed(t, unrulyResult(1))
	if len(commands) != 1 || !strings.Contains(commands[0], "100%25%0A") ||
		!strings.HasPrefix(commands[0], "::error file=exercises/ex7/a%2Cb%3Ac.go,line=9,col=2,title=ex7 Task0%2C ties%2C public case 1::MINE") {
		t.Errorf("got %q", commands)
	}
}

func TestAHiddenFailureIsMarkedAtItsFunctionWithOnlyTheHint(t *testing.T) {
	r := unrulyResult(1)
	r.Exercises[0].Tasks[0].Groups[0].Status = result.Pass
	r.Exercises[0].Tasks[0].Patterns = nil
	commands := obeyed(t, r)
	if len(commands) != 1 || commands[0] != "::error file=exercises/ex7/ex7.go,line=3,title=ex7 Task0%2C ties%2C hidden cases%3A wrong answer::Hint: Is k < n*m?" {
		t.Errorf("got %q", commands)
	}
}

func TestAnAnnotationNamesAFileWhereItLies(t *testing.T) {
	r := unrulyResult(1)
	r.Exercises[0].Tasks[0].Groups[0].Cases[0].Problem.Locations[0].File = "ex7/loose.go"
	if commands := obeyed(t, r); len(commands) != 1 || !strings.HasPrefix(commands[0], "::error file=week 3/loose.go,line=9,") {
		t.Errorf("got %q", commands)
	}
}

func TestOneBrokenExerciseDoesNotTakeEveryAnnotation(t *testing.T) {
	r := unrulyResult(1)
	broken := &result.Problem{Status: result.CompileError, Locations: slices.Repeat([]result.Location{{File: "ex1/ex1.go", Line: 1}}, 20)}
	r.Exercises = slices.Insert(r.Exercises, 0, result.Exercise{ID: "ex1", Problem: broken})
	if commands := obeyed(t, r); len(commands) != 10 || !strings.Contains(commands[1], "title=ex7") {
		t.Errorf("got %q", commands)
	}
}
