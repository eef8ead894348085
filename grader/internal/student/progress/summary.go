package progress

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/islr-go/islr-grader/grader/internal/engine/collect"
	"github.com/islr-go/islr-grader/grader/internal/engine/inspect"
	"github.com/islr-go/islr-grader/grader/internal/model/course"
	"github.com/islr-go/islr-grader/grader/internal/support/cache"
)

// summary is what a standing needs of an exercise's folder. Reading and parsing every
// folder would slow the list as a course grows, so summaries are cached. No grade rests on one.
type summary struct {
	// Title and Digest are the public pack's.
	Title, Digest string
	Chapter       int
	Untouched     bool
	// Source is the fingerprint of the student's files.
	Source string

	// Paths are the folder and the files in it that all this comes from, and Stamps is how they then were.
	Paths, Stamps []string
	// LastGraded is the fingerprint that a run had last seen. A run reads the files themselves, so it knows better than stamps.
	LastGraded string
}

// summaries has an item for each of the course's exercises.
func (t Tracker) summaries(entries map[string]entry) ([]summary, error) {
	key := cache.Key("summaries", t.Cache.Grader(), t.Course.Dir)
	stored, _ := cache.Load[map[string]summary](t.Cache, key)
	var summaries []summary
	lasting, learnt := map[string]summary{}, false
	for _, id := range t.Course.Exercises {
		s, known := stored[id]
		if !known || s.LastGraded != entries[id].Source || !slices.Equal(s.Stamps, stampsOf(s.Paths)) {
			var err error
			s, known, err = t.summarise(id)
			if err != nil {
				return nil, err
			}
			s.LastGraded, learnt = entries[id].Source, learnt || known
		}
		if known {
			lasting[id] = s
		}
		summaries = append(summaries, s)
	}
	if learnt {
		_ = cache.Save(t.Cache, key, lasting) // this only saves time
	}
	return summaries, nil
}

// summarise reads an exercise's folder. The summary is lasting if any later change will show in its stamps.
func (t Tracker) summarise(id string) (s summary, lasting bool, err error) {
	folder := t.Course.Path(course.ExercisesFolder)
	// Stamps come first, so an edit while the files are read makes the summary stale, not wrong.
	s.Paths = summarisedPaths(filepath.Join(folder, id))
	s.Stamps = stampsOf(s.Paths)
	lasting = !slices.ContainsFunc(s.Paths, cache.JustChanged)

	submission, err := collect.Own(folder, []string{id})
	if err != nil {
		return s, false, fmt.Errorf("cannot read %s: %w", folder, err)
	}
	heading := t.Course.Heading(id)
	s.Title, s.Digest, s.Chapter = heading.Title, heading.Digest, t.chapter(id)
	s.Untouched, s.Source = inspect.Untouched(submission.Exercises[id]), submission.Fingerprint(id)
	return s, lasting, nil
}

// summarisedPaths starts with the folder, whose own stamp changes when a file comes or goes.
func summarisedPaths(dir string) []string {
	paths := []string{dir, filepath.Join(dir, course.SpecFile), filepath.Join(dir, course.PublicPackFile)}
	files, _ := os.ReadDir(dir) // collect reports a failure
	for _, file := range files {
		if filepath.Ext(file.Name()) == ".go" && !strings.HasSuffix(file.Name(), "_test.go") {
			paths = append(paths, filepath.Join(dir, file.Name()))
		}
	}
	return paths
}

func stampsOf(paths []string) []string {
	stamps := make([]string, len(paths))
	for i, path := range paths {
		stamps[i] = cache.Stamp(path)
	}
	return stamps
}
