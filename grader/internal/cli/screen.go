package cli

import (
	"os"
	"os/exec"

	"github.com/urfave/cli/v2"

	"github.com/islr-go/islr-grader/grader/internal/course"
	"github.com/islr-go/islr-grader/grader/internal/report"
	"github.com/islr-go/islr-grader/grader/internal/terminal"
)

// textOptions fit a report to standard output, and the commands that it
// suggests to the one that was typed.
func textOptions(c *cli.Context, found *course.Course, root string) report.TextOptions {
	repeat := func(names ...string) (flags []string) {
		for _, name := range names {
			if c.String(name) != "" {
				flags = append(flags, "--"+name, c.String(name))
			}
		}
		return flags
	}
	return report.TextOptions{
		Root: root, CourseDir: found.Dir, Style: terminal.Detect(os.Stdout), Program: program(),
		CourseFlags: repeat("course"), RunFlags: repeat("submission", "sandbox"),
	}
}

// program returns what starts this grader again: its name, if PATH leads here.
func program() string {
	running, _ := os.Executable() // a path that cannot be had is no file's
	if onPath, _ := exec.LookPath("grader"); sameFile(onPath, running) {
		return "grader"
	}
	return os.Args[0]
}

func sameFile(a, b string) bool {
	first, errFirst := os.Stat(a)
	second, errSecond := os.Stat(b)
	return errFirst == nil && errSecond == nil && os.SameFile(first, second)
}
