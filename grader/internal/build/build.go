// Package build turns one submission's exercises into programs. Linking takes
// most of the time, so exercises that cannot harm each other share a program.
// Two submissions never do.
package build

import (
	"context"
	"errors"
	"maps"
	"slices"

	"github.com/islr-go/islr-grader/grader/internal/cache"
	"github.com/islr-go/islr-grader/grader/internal/inspect"
	"github.com/islr-go/islr-grader/grader/internal/parallel"
	"github.com/islr-go/islr-grader/grader/internal/result"
	"github.com/islr-go/islr-grader/grader/internal/toolchain"
)

// Exercise is one exercise on its way through the build.
type Exercise struct {
	Source *inspect.Source
	// Tasks names the functions that the program should offer.
	Tasks []string

	// Program is set by Build, unless Problem is or there is no task to run.
	Program string
	Problem *result.Problem
}

type builder struct {
	library *toolchain.Library
	shelf   *toolchain.Shelf
	at      toolchain.Workplace
}

// Build compiles and links in dir, running up to jobs tools at once. What the
// student's code did wrong is in each Problem; an error is the grader's own.
func Build(ctx context.Context, library *toolchain.Library, dir cache.Scratch, exercises []*Exercise, jobs int) error {
	b := builder{library: library, at: toolchain.Workplace{Dir: dir}}
	err := b.all(ctx, exercises, jobs)
	if errors.Is(err, toolchain.ErrDamaged) {
		err = b.all(ctx, exercises, jobs)
	}
	return err
}

func (b *builder) all(ctx context.Context, exercises []*Exercise, jobs int) (err error) {
	var imports []string
	var compiled []*Exercise
	for _, e := range exercises {
		e.Program, e.Problem = "", e.Source.Problem
		if e.Problem == nil {
			imports = slices.AppendSeq(imports, maps.Keys(e.Source.Imports))
		}
		if e.Problem == nil || e.Source.Unparsed {
			compiled = append(compiled, e)
		}
	}
	if len(compiled) == 0 {
		return nil
	}
	if b.shelf, err = b.library.Provide(ctx, imports); err != nil {
		return err
	}
	b.at.Threads = jobs / len(compiled)
	if err := parallel.Each(ctx, jobs, compiled, b.compile); err != nil {
		return err
	}
	sets := programs(compiled)
	b.at.Threads = jobs / max(1, len(sets))
	if err := parallel.Each(ctx, jobs, sets, b.link); err != nil {
		return err
	}
	return b.shelf.Check()
}

// programs says which exercises are linked together.
func programs(compiled []*Exercise) (sets [][]*Exercise) {
	var shared []*Exercise
	for _, e := range compiled {
		switch {
		case e.Problem != nil || len(e.offered()) == 0:
		case e.Source.Stateful:
			sets = append(sets, []*Exercise{e})
		default:
			shared = append(shared, e)
		}
	}
	if len(shared) > 0 {
		sets = append(sets, shared)
	}
	return sets
}

func (e *Exercise) offered() []string {
	return slices.DeleteFunc(slices.Clone(e.Tasks), func(name string) bool { return !e.Source.Runnable(name) })
}

// ImportPath returns an exercise's path within a program. It sorts after every
// dependency, so Go initialises the harness first.
func ImportPath(id string) string { return "your/" + id }

// refusal returns a tool's failure only if the library cannot be its cause.
func (b *builder) refusal(err error) (*toolchain.Failure, error) {
	failure, ok := errors.AsType[*toolchain.Failure](err)
	if !ok {
		return nil, err
	}
	if err := b.shelf.Recheck(); err != nil {
		return nil, err
	}
	return failure, nil
}
