package build

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"regexp"

	"github.com/islr-go/islr-grader/grader/internal/engine/build/bundle"
	"github.com/islr-go/islr-grader/grader/internal/engine/toolchain"
)

// errTooLarge is the one way in which code that compiled can fail to link.
var errTooLarge = errors.New("the program is too large")

// link makes one program of the bundles. If that is too large, each exercise is
// built alone, so that only the guilty one pays.
func (b *builder) link(ctx context.Context, bundles []bundle.Bundle) error {
	members := b.runnable(bundles...)
	program, err := b.program(ctx, bundles)
	if !errors.Is(err, errTooLarge) {
		for _, m := range members {
			b.exercises[m.Number].Program = program
		}
		return err
	}
	if len(bundles) == 1 && len(bundles[0].Members) == 1 {
		b.exercises[members[0].Number].Problem = tooLarge()
		return nil
	}
	for _, m := range members {
		if err := b.build(ctx, []bundle.Member{m}, 1); err != nil {
			return err
		}
	}
	return nil
}

// program returns the path of a program that is ready for the sandbox.
func (b *builder) program(ctx context.Context, bundles []bundle.Bundle) (string, error) {
	name := programOf(bundles[0])
	err := b.runLinker(ctx, bundles, name)
	if failure, refused := errors.AsType[*toolchain.Failure](err); refused {
		return "", b.whyNotLinked(failure)
	}
	if err != nil {
		return "", err
	}
	program := b.in.Dir.Path(name)
	fits, err := b.library.Kind().Prepare(ctx, program)
	if err == nil && !fits {
		err = errTooLarge
	}
	return program, err
}

// programOf has the extension that Windows needs, and other systems do not mind.
func programOf(first bundle.Bundle) string { return first.Name() + ".exe" }

// linkEarly starts the linker ahead of the compiler, if there is a core to spare and only one program to make.
func (b *builder) linkEarly(ctx context.Context, bundles []bundle.Bundle, jobs int) *toolchain.EarlyLink {
	if jobs < 2 || len(bundles) != 1 || !bundles[0].Whole {
		return nil
	}
	return b.packages.LinkEarly(ctx, b.in, archiveOf(bundles[0]), programOf(bundles[0]))
}

// runLinker first compiles a main package, unless the one bundle is a whole program.
func (b *builder) runLinker(ctx context.Context, bundles []bundle.Bundle, output string) error {
	for _, together := range bundles {
		if err := b.pinClock(ctx, together); err != nil {
			return err
		}
	}
	if bundles[0].Whole && b.early != nil && b.early.Output == output {
		return b.early.Finish()
	}
	if bundles[0].Whole {
		return b.packages.Link(ctx, b.in, archiveOf(bundles[0]), nil, output)
	}
	own := toolchain.Archives{}
	for _, together := range bundles {
		own[together.Path()] = archiveOf(together)
	}
	main := toolchain.Unit{ImportPath: bundle.MainPath, Output: bundles[0].Name() + ".main.a", Imports: maps.Clone(own)}
	if err := b.addEntry(&main, bundles...); err != nil {
		return err
	}
	if err := b.library.Compile(ctx, b.in, main); err != nil {
		return err
	}
	return b.packages.Link(ctx, b.in, main.Output, own, output)
}

func (b *builder) whyNotLinked(failure *toolchain.Failure) error {
	if err := b.packages.Verify(b.packages.ImportPaths()); err != nil {
		return err
	}
	complaintOfSize := regexp.MustCompile(`too much data|symbol too large|relocation .*(too big|out of range)`)
	if failure.OverLimit || complaintOfSize.MatchString(failure.Output) {
		return errTooLarge
	}
	return b.library.Explain(fmt.Errorf("cannot link a program, through no fault of its source: %w", failure))
}
