package judge

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/islr-go/islr-grader/grader/internal/build"
	"github.com/islr-go/islr-grader/grader/internal/guest/wire"
	"github.com/islr-go/islr-grader/grader/internal/result"
	"github.com/islr-go/islr-grader/grader/internal/sandbox"
	"github.com/islr-go/islr-grader/grader/internal/watch"
)

const mostFrames = 6

// explain words the end of a program. What the program printed may choose among
// these labels, all of which earn nothing, and has no other effect.
func (t *trial) explain(fault *sandbox.Fault) *result.Problem {
	problem := func(status result.Status, format string, args ...any) *result.Problem {
		return &result.Problem{Status: status, Message: fmt.Sprintf(format, args...)}
	}
	said := func(words string) bool { return strings.Contains(fault.LastWords, words) }
	switch {
	case errors.Is(fault.BadMessage, wire.ErrTooLarge):
		return problem(result.Output, "the answer is larger than %d MB", Limits.Answer>>20)
	case fault.BadMessage != nil:
		return problem(result.Output, "the answer could not be read: it has thousands of columns, or the code wrote to the grader's channel")
	case fault.Breach == watch.Memory, fault.Crowded && !said("stack overflow"), said("out of memory"), said("cannot allocate memory"):
		return outOfMemory()
	case fault.Breach == watch.Output, fault.Breach == watch.CPU && fault.Noisy:
		return problem(result.Output, "the code kept printing until it was stopped: look for a loop that never ends")
	case fault.Breach == watch.Threads:
		return problem(result.Memory, "the code started too many threads")
	case fault.Breach == watch.CPU:
		return problem(result.Timeout, "the code did not finish within %v of CPU time: look for a loop that never ends", t.Sandbox.CPULimit(Limits))
	case fault.Breach == watch.Asleep:
		return problem(result.Timeout, "the code slept or waited for more than %v", Limits.Asleep)
	case said("stack overflow"):
		return problem(result.Panic, "the stack overflowed: look for a function that calls itself without end")
	}
	if report := fault.LastWords[crashStart(fault.LastWords, "panic: ", "fatal error: "):]; report != "" {
		headline, stack, _ := strings.Cut(report, "\n")
		return t.panicked(headline, stack)
	}
	return problem(result.Panic, "the code ended the program (exit code %d) instead of returning", fault.Code)
}

func outOfMemory() *result.Problem {
	return &result.Problem{Status: result.Memory, Message: fmt.Sprintf("the code ran out of memory (it may use %d MB)", Limits.Memory>>20)}
}

// crashStart returns where the runtime's report begins, or the length of text.
func crashStart(text string, openings ...string) int {
	start := len(text)
	for _, opening := range openings {
		if at := strings.Index(text[:start], opening); at >= 0 {
			start = at
		}
	}
	return start
}

// beforeCrash leaves out the runtime's report, whose addresses differ from run to run.
func beforeCrash(printed string) string {
	return printed[:crashStart(printed, "panic: ", "fatal error: ", "runtime: ", "unexpected fault address")]
}

// panicked keeps only those frames of a stack trace that are the student's own.
func (t *trial) panicked(message, stack string) *result.Problem {
	problem := &result.Problem{Status: result.Panic, Message: fmt.Sprintf("%.1000s", message)}
	frame := regexp.MustCompile(`(?m)^(?:created by )?` + regexp.QuoteMeta(build.ImportPath(t.pack.ID)) + `\.(\S+?)(?:\([^()]*\)| in goroutine \d+)?\n\t(\S+):(\d+)`)
	for _, match := range frame.FindAllStringSubmatch(stack, mostFrames) {
		line, _ := strconv.Atoi(match[3])
		if location := t.built.Source.Locate(match[2], line, 0, "in "+match[1]); location.File != "" {
			problem.Locations = append(problem.Locations, location)
		}
	}
	return problem
}
