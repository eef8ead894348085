package build

import (
	"context"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/islr-go/islr-grader/grader/internal/inspect"
	"github.com/islr-go/islr-grader/grader/internal/result"
	"github.com/islr-go/islr-grader/grader/internal/toolchain"
)

const mostMessages = 10

func archive(id string) string { return id + ".a" }

func (b *builder) compile(ctx context.Context, e *Exercise) error {
	source := e.Source
	unit := toolchain.Unit{ImportPath: ImportPath(source.ID), Output: archive(source.ID)}
	if !source.Unparsed {
		imports := slices.Sorted(maps.Keys(source.Imports))
		if e.Problem = b.unavailable(source, imports); e.Problem != nil {
			return nil
		}
		unit.Imports = b.shelf.Archives(imports)
	}
	for _, file := range source.Files {
		if err := b.at.Dir.Write(file.SafeName, file.Data); err != nil {
			return err
		}
		unit.Files = append(unit.Files, file.SafeName)
	}
	failure, err := b.refusal(b.library.Compile(ctx, b.library.Kind(), b.at, unit))
	switch {
	case failure == nil:
		return err
	case failure.OverLimit:
		e.Problem = tooLarge()
		return nil
	case source.Unparsed && !strings.Contains(failure.Output, "syntax error"):
		return nil // it stopped at the imports, which it was not given
	}
	locations := messages(source, strings.ReplaceAll(failure.Output, string(b.at.Dir), ""))
	if len(locations) == 0 && strings.Contains(failure.Output, "internal compiler error") {
		// It would recur everywhere, so an error here would only hold up the rest of a class.
		locations = []result.Location{{Message: "Go's compiler crashed on this code, as it would under go build: write it another way"}}
	}
	if len(locations) == 0 {
		return fmt.Errorf("cannot compile %s, through no fault of its source: %w", source.ID, failure)
	}
	e.Problem = &result.Problem{Status: result.CompileError, Message: inspect.CompileFailed, Locations: locations}
	return nil
}

func (b *builder) unavailable(source *inspect.Source, imports []string) *result.Problem {
	for _, path := range imports {
		if why := b.shelf.Unavailable[path]; why != "" {
			location := source.Imports[path]
			location.Message = fmt.Sprintf("cannot import %.200q: %s", path, why)
			return &result.Problem{Status: result.CompileError, Message: inspect.CompileFailed, Locations: []result.Location{location}}
		}
	}
	return nil
}

func tooLarge() *result.Problem {
	return &result.Problem{Status: result.CompileError, Message: fmt.Sprintf(
		"the code is too large to build in %v of CPU time and %d MB of memory: look for a huge array or type",
		toolchain.CPULimit, toolchain.MemoryLimit>>20)}
}

// messages reads the compiler's output. Complaints about the source have a
// position, and those about the machine have none.
func messages(source *inspect.Source, output string) (locations []result.Location) {
	message := regexp.MustCompile(`(?m)^(.*?):(\d+)(?::(\d+))?(?:\[[^\n\]]*\])?: (.*(?:\n\t.*)*)`)
	for _, match := range message.FindAllStringSubmatch(output, mostMessages) {
		line, _ := strconv.Atoi(match[2])
		column, _ := strconv.Atoi(match[3])
		locations = append(locations, source.Locate(strings.TrimLeft(match[1], `./\`), line, column, match[4]))
	}
	return locations
}
