package build

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"regexp"

	"github.com/islr-go/islr-grader/grader/internal/toolchain"
)

// errTooLarge is the one way in which code that compiled can fail to link.
var errTooLarge = errors.New("the program is too large")

// link makes one program of the exercises. If that fails, each is linked alone,
// so that only the guilty one pays.
func (b *builder) link(ctx context.Context, exercises []*Exercise) error {
	program, err := b.program(ctx, exercises)
	if !errors.Is(err, errTooLarge) {
		for _, e := range exercises {
			e.Program = program
		}
		return err
	}
	if len(exercises) == 1 {
		exercises[0].Problem = tooLarge()
		return nil
	}
	for _, e := range exercises {
		if err := b.link(ctx, []*Exercise{e}); err != nil {
			return err
		}
	}
	return nil
}

func (b *builder) program(ctx context.Context, exercises []*Exercise) (string, error) {
	name := fmt.Sprintf("program-%s-%d", exercises[0].Source.ID, len(exercises))
	own := toolchain.Archives{}
	for _, e := range exercises {
		own[ImportPath(e.Source.ID)] = archive(e.Source.ID)
	}
	main := toolchain.Unit{ImportPath: "main", Files: []string{name + ".go"}, Output: name + ".a", Imports: b.shelf.Archives([]string{toolchain.Harness})}
	maps.Copy(main.Imports, own)
	if err := b.at.Dir.Write(main.Files[0], mainSource(exercises)); err != nil {
		return "", err
	}
	err := b.library.Compile(ctx, b.library.Kind(), b.at, main)
	if err == nil {
		err = b.shelf.Link(ctx, b.at, main.Output, own, name)
	}
	failure, err := b.refusal(err)
	switch {
	case err != nil:
		return "", err
	case failure != nil && !failure.OverLimit && !complainsOfSize(failure.Output):
		return "", fmt.Errorf("cannot link a program, through no fault of its source: %w", failure)
	case failure != nil:
		return "", errTooLarge
	}
	fits, err := b.library.Kind().Prepare(ctx, b.at.Dir.Path(name))
	if err == nil && !fits {
		err = errTooLarge
	}
	return b.at.Dir.Path(name), err
}

func complainsOfSize(output string) bool {
	return regexp.MustCompile(`too much data|symbol too large|relocation .*(too big|out of range)`).MatchString(output)
}

// mainSource holds nothing of the student's: IDs and task names come from the pack.
func mainSource(exercises []*Exercise) []byte {
	imports, offers := fmt.Appendf(nil, "import %q\n", toolchain.Harness), []byte{}
	for i, e := range exercises {
		imports = fmt.Appendf(imports, "import e%d %q\n", i, ImportPath(e.Source.ID))
		for _, task := range e.offered() {
			offers = fmt.Appendf(offers, "\tharness.Offer(%q, e%d.%s)\n", e.Source.ID+"."+task, i, task)
		}
	}
	return fmt.Appendf(nil, "package main\n%sfunc main() {\n%s\tharness.Serve()\n}\n", imports, offers)
}
