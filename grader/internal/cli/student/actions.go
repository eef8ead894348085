package student

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/islr-go/islr-grader/grader/internal/cli/app"
	"github.com/islr-go/islr-grader/grader/internal/model/result"
	"github.com/islr-go/islr-grader/grader/internal/render/report"
)

func defaultFormat() string {
	if app.UnderActions() {
		return "github"
	}
	return "text"
}

// writeForActions is the format github: annotations in the log, and the step's summary.
func writeForActions(w io.Writer, graded *result.Result, text report.TextOptions) error {
	if err := report.Actions(w, graded, text, inWorkspace); err != nil {
		return err
	}
	path := os.Getenv("GITHUB_STEP_SUMMARY")
	if path == "" {
		return nil
	}
	summary, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o644)
	if err != nil {
		return fmt.Errorf("cannot write the step summary: %w", err)
	}
	_, err = fmt.Fprintln(summary, report.Markdown(graded))
	return errors.Join(err, summary.Close())
}

// inWorkspace returns a path as annotations name it, from the top of the repository.
func inWorkspace(path string) string {
	full, _ := filepath.Abs(path) // if that fails, so does Rel
	if relative, err := filepath.Rel(os.Getenv("GITHUB_WORKSPACE"), full); err == nil {
		return filepath.ToSlash(relative)
	}
	return path
}
