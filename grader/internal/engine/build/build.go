// Package build turns one submission's exercises into programs. Linking takes
// most of the time, so exercises that cannot harm each other share a program.
// Two submissions never do.
package build

import (
	"context"
	"errors"
	"slices"

	"github.com/islr-go/islr-grader/grader/internal/engine/build/bundle"
	"github.com/islr-go/islr-grader/grader/internal/engine/inspect"
	"github.com/islr-go/islr-grader/grader/internal/engine/toolchain"
	"github.com/islr-go/islr-grader/grader/internal/model/pack"
	"github.com/islr-go/islr-grader/grader/internal/model/result"
	"github.com/islr-go/islr-grader/grader/internal/support/cache"
	"github.com/islr-go/islr-grader/grader/internal/support/parallel"
)

// Exercise is one exercise on its way through the build.
type Exercise struct {
	Source *inspect.Source
	// Tasks names the functions that the program should offer.
	Tasks []string
	// Provided are the functions of other packages that their arguments need.
	Provided []pack.Function

	// Program is set by Build, unless Problem is or there is no task to run.
	Program string
	Problem *result.Problem
	// Provisional says that Problem comes of a module that this machine lacks
	// for now, so a result that has it should not be kept.
	Provisional bool

	naming bundle.Naming
}

// AsMain rewrites text from the exercise's program as if it had been package main by itself.
func (e *Exercise) AsMain(text string) string { return e.naming.AsMain(text) }

// needsCompiler holds for a syntax error too, which the compiler words better than the parser.
func (e *Exercise) needsCompiler() bool { return e.Problem == nil || e.Source.Unparsed }

// offered returns the tasks that there is a function to run for.
func (e *Exercise) offered() []string {
	return slices.DeleteFunc(slices.Clone(e.Tasks), func(name string) bool { return !e.Source.Runnable(name) })
}

type builder struct {
	library  *toolchain.Library
	packages *toolchain.Snapshot
	in       toolchain.WorkDir
	// exercises are found by a bundle member's number.
	exercises []*Exercise
	// early is nil unless a linker is waiting for the compiler.
	early *toolchain.EarlyLink
}

// Build compiles and links in dir, running up to jobs tools at once. What the
// student's code did wrong is in each Problem; an error is the grader's own.
func Build(ctx context.Context, library *toolchain.Library, dir cache.Scratch, exercises []*Exercise, jobs int) error {
	b := builder{library: library, in: toolchain.WorkDir{Dir: dir}, exercises: exercises}
	err := b.buildAll(ctx, jobs)
	if errors.Is(err, toolchain.ErrDamaged) {
		err = b.buildAll(ctx, jobs)
	}
	return err
}

func (b *builder) buildAll(ctx context.Context, jobs int) (err error) {
	for _, e := range b.exercises {
		e.Program, e.Problem, e.Provisional = "", e.Source.Problem, false
	}
	if !slices.ContainsFunc(b.exercises, (*Exercise).needsCompiler) {
		return nil
	}
	b.packages, err = b.openLibrary(ctx)
	if err != nil {
		return err
	}
	var members []bundle.Member
	for number, e := range b.exercises {
		if e.Problem == nil {
			if err := b.provideImports(ctx, e); err != nil {
				return err
			}
		}
		if e.needsCompiler() {
			members = append(members, bundle.Member{Source: e.Source, Number: number})
		}
	}
	if err := b.build(ctx, members, jobs); err != nil {
		return err
	}
	return b.packages.Check()
}

// build changes its own copy of the builder, since a link may call it again.
func (b builder) build(ctx context.Context, members []bundle.Member, jobs int) error {
	bundles := bundle.Plan(members, jobs)
	b.in.Threads = jobs / max(1, len(bundles))
	b.early = b.linkEarly(ctx, bundles, jobs)
	if b.early != nil {
		defer b.early.Close()
	}
	compiled, err := parallel.Map(ctx, jobs, bundles, b.compile)
	if err != nil {
		return err
	}
	programs := b.programs(slices.Concat(compiled...))
	b.in.Threads = jobs / max(1, len(programs))
	return parallel.Each(ctx, jobs, programs, b.link)
}

// programs says which bundles are linked together.
func (b *builder) programs(compiled []bundle.Bundle) (programs [][]bundle.Bundle) {
	var shared []bundle.Bundle
	for _, together := range compiled {
		switch {
		case len(b.runnable(together)) == 0:
		case together.Members[0].Source.Stateful:
			programs = append(programs, []bundle.Bundle{together})
		default:
			shared = append(shared, together)
		}
	}
	if len(shared) > 0 {
		programs = append(programs, shared)
	}
	return programs
}

// runnable returns the members that have a task to run.
func (b *builder) runnable(bundles ...bundle.Bundle) (members []bundle.Member) {
	for _, together := range bundles {
		for _, m := range together.Members {
			if len(b.exercises[m.Number].offered()) > 0 {
				members = append(members, m)
			}
		}
	}
	return members
}
