package judge

import (
	"testing"

	"github.com/islr-go/islr-grader/grader/internal/engine/build"
	"github.com/islr-go/islr-grader/grader/internal/engine/inspect"
	"github.com/islr-go/islr-grader/grader/internal/engine/sandbox"
)

func TestWhichCasesGetAnIdleProcess(t *testing.T) {
	for _, c := range []struct {
		name                             string
		sawHidden, forHidden, isStateful bool
		wantLent                         bool
	}{
		{name: "public after public", wantLent: true},
		{name: "hidden after public", forHidden: true, wantLent: true},
		{name: "hidden after hidden", sawHidden: true, forHidden: true, wantLent: true},
		{name: "public after hidden", sawHidden: true},
		{name: "code that keeps state", forHidden: true, isStateful: true},
	} {
		pool := &Pool{idle: map[use][]*sandbox.Process{{program: "program", hidden: c.sawHidden}: {new(sandbox.Process)}}}
		borrower := trial{
			Options: Options{Pool: pool},
			built:   &build.Exercise{Program: "program", Source: &inspect.Source{Stateful: c.isStateful}},
		}
		borrower.borrowProcess(c.forHidden)
		if lent := borrower.process != nil; lent != c.wantLent {
			t.Errorf("%s: lent is %v", c.name, lent)
		}
	}
}
