package cli

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/islr-go/islr-grader/grader/internal/course"
	"github.com/islr-go/islr-grader/grader/internal/grade"
	"github.com/islr-go/islr-grader/grader/internal/page"
	"github.com/islr-go/islr-grader/grader/internal/report"
	"github.com/islr-go/islr-grader/grader/internal/result"
)

func runCommand() *cli.Command {
	return &cli.Command{
		Name:        "run",
		Usage:       "grade one submission",
		ArgsUsage:   "[EXERCISE...]",
		Description: "Grades the named exercises, or all. Exits 0 on full marks, 1 on less, and 2 if it could not grade.",
		Flags: []cli.Flag{
			&cli.StringFlag{Name: "submission", Usage: "grade the folder, archive or Go file at `PATH`", DefaultText: "the course's exercises/"},
			&cli.StringFlag{Name: "format", Usage: "write the report as `FORMAT`: " + formatNames(), Value: "text"},
			&cli.BoolFlag{Name: "reveal", Usage: "explain hidden cases too (for instructors)"},
			sandboxFlag(),
			courseFlag(),
		},
		Action: run,
	}
}

// graded is a result, with what a format may need to know of its origin.
type graded struct {
	*result.Result
	course *course.Course
	// root leads from the working directory to the folder that holds the exercises.
	root string
	// text says how to show it on standard output.
	text report.TextOptions
}

func formats() map[string]func(io.Writer, graded) error {
	return map[string]func(io.Writer, graded) error{
		"text": func(w io.Writer, g graded) error { return report.Text(w, g.Result, g.text) },
		"html": func(w io.Writer, g graded) error { return page.Feedback{Result: g.Result}.Write(w) },
		"json": func(w io.Writer, g graded) error { return report.JSON(w, g.Result) },
	}
}

func formatNames() string { return strings.Join(slices.Sorted(maps.Keys(formats())), ", ") }

func run(c *cli.Context) error {
	write, known := formats()[strings.ToLower(c.String("format"))]
	if !known {
		return fmt.Errorf("there is no format %q: choose one of %s", c.String("format"), formatNames())
	}
	grader, ids, err := openGrader(c, c.Args().Slice())
	if err != nil {
		return err
	}
	location := cmp.Or(c.String("submission"), grader.Course.Path(course.ExercisesFolder))
	submission, err := grader.Collector().Collect(location)
	if err != nil {
		return fmt.Errorf("cannot grade %s: %w", location, err)
	}
	suite, err := openSuite(c, grader, ids, true)
	if err != nil {
		return err
	}
	outcome, err := grader.Grade(c.Context, suite, submission, grade.Options{Jobs: runtime.GOMAXPROCS(0), Reveal: c.Bool("reveal")})
	if err != nil {
		return err
	}
	text := textOptions(c, grader.Course, shownRoot(location, submission.Root, grader.Course))
	if err := write(os.Stdout, graded{Result: outcome, course: grader.Course, root: text.Root, text: text}); err != nil {
		return err
	}
	if !outcome.Passed() {
		return errLess
	}
	return nil
}

// shownRoot returns the path to put before a name such as ex7/ex7.go.
func shownRoot(location, root string, c *course.Course) string {
	full, _ := filepath.Abs(filepath.Join(location, root)) // Collect has already done this
	if strings.HasSuffix(full, ".go") {
		full = filepath.Dir(full)
	}
	if slices.Contains(c.Exercises, filepath.Base(full)) {
		full = filepath.Dir(full)
	}
	if here, err := os.Getwd(); err == nil {
		if relative, err := filepath.Rel(here, full); err == nil && len(relative) < len(full) {
			full = relative
		}
	}
	return filepath.ToSlash(full)
}
