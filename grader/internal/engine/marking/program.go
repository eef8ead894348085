package marking

import (
	"context"
	"errors"
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/islr-go/islr-grader/grader/internal/engine/collect"
	"github.com/islr-go/islr-grader/grader/internal/engine/inspect"
	"github.com/islr-go/islr-grader/grader/internal/engine/sandbox"
	"github.com/islr-go/islr-grader/grader/internal/model/course"
	"github.com/islr-go/islr-grader/grader/internal/model/pack"
	"github.com/islr-go/islr-grader/grader/internal/support/cache"
)

const programName = "marking"

// Marking is one exercise's marking package, built into a program. Each
// exercise has its own, so a slip in one never holds up another.
type Marking struct {
	id        string
	sandbox   sandbox.Kind
	scratch   cache.Scratch
	reference *inspect.Source
	course    *course.Course
	checks    []pack.SourceFile
	// folders are those of the course that the program is made from, and hash is of their files.
	folders []string
	hash    string
	// sources leaves out the grader's own folders, so that updating it changes no digest.
	sources string
}

// Build makes the program. The caller closes it.
func (maker Maker) Build(ctx context.Context, id string) (*Marking, error) {
	scratch, err := maker.Cache.NewScratch()
	if err != nil {
		return nil, err
	}
	m := &Marking{id: id, sandbox: maker.Sandbox, scratch: scratch, course: maker.Course}
	if err := maker.build(ctx, m); err != nil {
		m.Close()
		return nil, fmt.Errorf("cannot build the marking of %s: %w", id, err)
	}
	return m, nil
}

// Close removes the program.
func (m *Marking) Close() { m.scratch.Remove() }

func (maker Maker) build(ctx context.Context, m *Marking) error {
	const activity = "Building the markings and their dependencies, which is needed only when they are new or changed"
	importPath := path.Join(maker.Course.Module, course.SolutionsFolder, m.id, course.MarkingFolder)
	main := fmt.Appendf(nil, "package main\nimport marking %q\nfunc main() { marking.Exercise.Serve() }\n", importPath)
	if err := m.scratch.Write("main.go", main); err != nil {
		return err
	}
	listing, err := maker.Toolchain.Go(ctx, maker.Sandbox, activity, "list", "-deps",
		"-f", "{{.Dir}}\n{{range .EmbedFiles}}{{$.Dir}}/{{.}}/..\n{{end}}", importPath)
	if err != nil {
		return err
	}
	// Hashing comes first, so an edit during the build makes the pack stale, not wrong.
	if err := maker.readSources(ctx, m, string(listing)); err != nil {
		return err
	}
	program := m.scratch.Path(programName)
	if _, err := maker.Toolchain.Go(ctx, maker.Sandbox, activity, "build", "-ldflags=-s -w", "-o", program, m.scratch.Path("main.go")); err != nil {
		return err
	}
	fits, err := maker.Sandbox.Prepare(ctx, program)
	if err == nil && !fits {
		err = errors.New("it is too large for the sandbox")
	}
	return err
}

// holdsModules reports whether a folder of the course has other people's code,
// for which go.sum stands. A module cache or a toolchain may be kept in a dot folder.
func holdsModules(folder string) bool {
	return strings.HasPrefix(folder, course.VendorFolder+"/") || strings.HasPrefix(folder, ".") || strings.Contains(folder, "@")
}

func (maker Maker) readSources(ctx context.Context, m *Marking, listing string) (err error) {
	m.folders = []string{path.Join(course.SolutionsFolder, m.id)}
	for line := range strings.Lines(listing) {
		if folder, err := filepath.Rel(maker.Course.Dir, strings.TrimSpace(line)); err == nil && filepath.IsLocal(folder) {
			m.folders = append(m.folders, filepath.ToSlash(folder))
		}
	}
	m.folders = slices.DeleteFunc(m.folders, holdsModules)
	m.folders = slices.Compact(slices.Sorted(slices.Values(m.folders)))
	if m.hash, err = newFolderHashes(maker.Course).of(ctx, m.folders); err != nil {
		return err
	}
	authored := slices.DeleteFunc(slices.Clone(m.folders), func(folder string) bool { return strings.HasPrefix(folder, "grader/") })
	if m.sources, err = maker.Course.HashSources(authored); err != nil {
		return err
	}
	m.checks, err = m.readChecks()
	if err != nil {
		return err
	}
	reference, err := collect.Exercise(maker.Course.Path(course.SolutionsFolder, m.id))
	if err == nil {
		m.reference = inspect.Inspect(m.id, reference.Exercises[m.id], inspect.PolicyOf(maker.Course, nil))
	}
	return err
}
