// Package course finds a course on disk and reads its settings and its key.
package course

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/mod/modfile"

	"github.com/islr-go/islr-grader/grader/internal/model/pack"
	"github.com/islr-go/islr-grader/grader/internal/support/textfile"
)

// The names of a course's parts.
const (
	SettingsFile    = "course.toml"
	ExercisesFolder = "exercises"
	SolutionsFolder = "solutions"
	DatasetsFolder  = "datasets"
	MarkingFolder   = "marking"
	PublicPackFile  = "public.json"
	SpecFile        = "README.md"
)

// ErrNotFound means that no folder on the way up has a course.
var ErrNotFound = errors.New("this folder is not in a course (no " + SettingsFile + " here or above): go to one, or name it with --course")

// Course is an instructor's whole course, or a student's starter.
type Course struct {
	Dir string
	Settings
	// Module and GoVersion are those in go.mod.
	Module, GoVersion string
	// Exercises lists the IDs in the course's order.
	Exercises []string
	// Starter says that there are no markings, and so only public cases.
	Starter bool
}

// Find opens the course that dir lies in.
func Find(dir string) (*Course, error) {
	dir, err := filepath.Abs(dir)
	if err != nil {
		return nil, err
	}
	for ; !textfile.Exists(filepath.Join(dir, SettingsFile)); dir = filepath.Dir(dir) {
		if dir == filepath.Dir(dir) {
			return nil, ErrNotFound
		}
	}
	return Open(dir)
}

// Open reads the course whose top folder is dir.
func Open(dir string) (*Course, error) {
	dir, err := filepath.Abs(dir)
	if err != nil {
		return nil, err
	}
	if dir, err = filepath.EvalSymlinks(dir); err != nil {
		return nil, fmt.Errorf("cannot open the course: %w", err)
	}
	c := &Course{Dir: dir, Starter: true}
	if c.Settings, err = readSettings(c.Path(SettingsFile)); err != nil {
		return nil, err
	}
	if err := c.readModule(); err != nil {
		return nil, err
	}
	c.listExercises()
	if len(c.Exercises) == 0 {
		return nil, &EmptyError{Course: c}
	}
	return c, nil
}

func (c *Course) readModule() error {
	text, err := os.ReadFile(c.Path("go.mod"))
	if err != nil {
		return fmt.Errorf("the course needs a go.mod: %w", err)
	}
	module, err := modfile.ParseLax(c.Path("go.mod"), text, nil)
	if err != nil {
		return err
	}
	if module.Module == nil || module.Go == nil {
		return fmt.Errorf("%s needs a module line and a go line", c.Path("go.mod"))
	}
	c.Module, c.GoVersion = module.Module.Mod.Path, module.Go.Version
	return nil
}

func (c *Course) listExercises() {
	exercises, solutions := c.foldersIn(ExercisesFolder), c.foldersIn(SolutionsFolder)
	c.Starter = !slices.ContainsFunc(solutions, c.hasMarking)
	for _, id := range slices.Compact(slices.Sorted(slices.Values(slices.Concat(exercises, solutions)))) {
		// An exercise whose marking went missing stays listed, so that it is an
		// error and not a silently smaller course.
		hasPack := textfile.Exists(c.Path(ExercisesFolder, id, PublicPackFile))
		if hasPack && !c.isCopy(id, exercises) || c.hasMarking(id) {
			c.Exercises = append(c.Exercises, id)
		}
	}
	rank := func(id string) uint { return uint(slices.Index(c.Order, id)) } // unlisted ones wrap round to the end
	slices.SortFunc(c.Exercises, func(a, b string) int {
		return cmp.Or(cmp.Compare(rank(a), rank(b)), cmp.Compare(len(a), len(b)), cmp.Compare(a, b))
	})
}

func (c *Course) hasMarking(id string) bool {
	return textfile.Exists(c.Path(SolutionsFolder, id, MarkingFolder))
}

// isCopy reports whether a folder, such as a student's ex7_old, has the pack of
// another of the folders. One that the course's order names is spared the reading.
func (c *Course) isCopy(id string, folders []string) bool {
	if slices.Contains(c.Order, id) {
		return false
	}
	original := c.Heading(id).ID
	return original != id && slices.Contains(folders, original)
}

// foldersIn returns the names in a folder of the course that could be IDs.
func (c *Course) foldersIn(folder string) (ids []string) {
	entries, _ := os.ReadDir(c.Path(folder)) // it may be absent
	for _, entry := range entries {
		if pack.ValidID(entry.Name()) {
			ids = append(ids, entry.Name())
		}
	}
	return ids
}

// Path returns where a part of the course lies.
func (c *Course) Path(parts ...string) string {
	return filepath.Join(c.Dir, filepath.Join(parts...))
}

// Datasets returns the folder of real tables.
func (c *Course) Datasets() fs.FS { return os.DirFS(c.Path(DatasetsFolder)) }

// Select turns what a user typed, such as EX7 or exercises/ex7/, into IDs in
// the course's order. No names select every exercise.
func (c *Course) Select(names []string) ([]string, error) {
	var chosen []string
	for _, name := range names {
		full, err := filepath.Abs(name) // so that "." is the exercise that one is in
		if err != nil {
			return nil, err
		}
		id := strings.TrimSuffix(strings.ToLower(filepath.Base(full)), ".go")
		if !slices.Contains(c.Exercises, id) {
			return nil, fmt.Errorf("there is no exercise %q in this course, which has %s", name, strings.Join(c.Exercises, ", "))
		}
		chosen = append(chosen, id)
	}
	return slices.DeleteFunc(slices.Clone(c.Exercises), func(id string) bool {
		return len(names) > 0 && !slices.Contains(chosen, id)
	}), nil
}

// Heading reads the start of an exercise's public pack. It is empty if that cannot be read, which PublicPack explains.
func (c *Course) Heading(id string) pack.Heading {
	file, err := os.Open(c.Path(ExercisesFolder, id, PublicPackFile))
	if err != nil {
		return pack.Heading{}
	}
	defer file.Close()
	heading, _ := pack.ReadHeading(file)
	return heading
}

// PublicPack reads the pack that lies beside an exercise's stub.
func (c *Course) PublicPack(id string) (*pack.Pack, error) {
	path := c.Path(ExercisesFolder, id, PublicPackFile)
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	public, err := pack.Decode(data, c.Datasets())
	if err == nil && public.ID != id {
		err = fmt.Errorf("it belongs to %s", public.ID)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot use %s: %w", path, err)
	}
	return public, nil
}
