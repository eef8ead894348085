// Package progress remembers the latest grade of each exercise in a course's own
// exercises/, so that progress can be listed without running anything.
package progress

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"sync"

	"github.com/islr-go/islr-grader/grader/internal/engine/collect"
	"github.com/islr-go/islr-grader/grader/internal/model/course"
	"github.com/islr-go/islr-grader/grader/internal/model/result"
	"github.com/islr-go/islr-grader/grader/internal/support/cache"
)

// format is part of the key, so what other versions wrote goes unread.
const format = "logbook 1"

// Tracker keeps one course's progress. That is a single item of the cache, since each takes time to decode.
type Tracker struct {
	Course *course.Course
	Cache  *cache.Cache
}

// entry is flat, because gob's start-up cost grows with each type.
type entry struct {
	Score, MaxScore, Withheld int
	Passed                    bool
	// File and Line are where the first thing left to do is.
	File string
	Line int
	// Source and Cases identify what was graded, and against what.
	Source, Cases string
}

// Record notes the grade of a submission that was read from exercises/. If
// that fails, or another grader writes at the same moment, Standings only knows less.
func (t Tracker) Record(graded *result.Result, submission *collect.Submission) {
	entries, setting := t.entries(), t.setting(graded.Key)
	for _, exercise := range graded.Exercises {
		next := nextPlace(exercise)
		entries[exercise.ID] = entry{
			Score: exercise.Score, MaxScore: exercise.MaxScore, Withheld: exercise.WithheldPoints,
			Passed: exercise.Status == result.Pass, File: next.File, Line: next.Line,
			Source: submission.Fingerprint(exercise.ID), Cases: t.cases(exercise.ID, t.Course.Heading(exercise.ID).Digest, setting),
		}
	}
	_ = cache.Save(t.Cache, t.key(), entries)
}

func (t Tracker) key() string { return cache.Key(format, t.Course.Dir) }

func (t Tracker) entries() map[string]entry {
	if entries, found := cache.Load[map[string]entry](t.Cache, t.key()); found {
		return entries
	}
	return map[string]entry{}
}

func nextPlace(exercise result.Exercise) result.Location {
	if exercise.Problem != nil && len(exercise.Problem.Locations) > 0 {
		return exercise.Problem.Locations[0]
	}
	for _, task := range exercise.Tasks {
		if task.Status != result.Pass && task.Declared != nil {
			return *task.Declared
		}
	}
	return result.Location{}
}

// Standings has an item for each of the course's exercises.
func (t Tracker) Standings() ([]result.Standing, error) {
	entries := t.entries()
	summaries, err := t.summaries(entries)
	if err != nil {
		return nil, err
	}
	setting := sync.OnceValue(func() string {
		if key, err := t.Course.Key(); err == nil && !t.Course.Starter {
			return t.setting(key.Fingerprint())
		}
		return t.setting("")
	})
	standings := make([]result.Standing, len(t.Course.Exercises))
	for i, id := range t.Course.Exercises {
		standings[i] = t.standing(id, summaries[i], entries, setting)
	}
	return standings, nil
}

func (t Tracker) standing(id string, folder summary, entries map[string]entry, setting func() string) result.Standing {
	s := result.Standing{ID: id, Title: folder.Title, Chapter: folder.Chapter, State: result.Ungraded, Next: result.Location{File: id + "/" + id + ".go"}}
	last, graded := entries[id]
	if graded {
		s.Last, s.PublicOnly = &result.Points{Score: last.Score, MaxScore: last.MaxScore}, last.Withheld > 0
	}
	switch {
	case last.Score == 0 && folder.Untouched:
		s.State, s.Last = result.Unstarted, nil
	case !graded:
	case last.Source != folder.Source:
		s.State = result.CodeChanged
	case last.Cases != t.cases(id, folder.Digest, setting()):
		s.State = result.CasesChanged
	case last.Passed:
		s.State = result.Passing
	default:
		s.State, s.Next = result.Failing, result.Location{File: cmp.Or(last.File, s.Next.File), Line: last.Line}
	}
	return s
}

// setting changes with what all of the course's cases depend on.
func (t Tracker) setting(keyFingerprint string) string {
	return cache.Key(keyFingerprint, fmt.Sprintf("%q", t.Course.Imports), t.stamps(course.DatasetsFolder))
}

// cases changes with an exercise's public pack, reference and marking too. It
// stands in for the whole pack's digest, which would need a build.
func (t Tracker) cases(id, publicDigest, setting string) string {
	return cache.Key(setting, publicDigest, t.stamps(course.SolutionsFolder, id), t.stamps(course.SolutionsFolder, id, course.MarkingFolder))
}

// stamps covers the Go files of a folder, which a starter does not have.
func (t Tracker) stamps(folder ...string) (stamps string) {
	dir := t.Course.Path(folder...)
	files, _ := os.ReadDir(dir)
	for _, file := range files {
		if filepath.Ext(file.Name()) == ".go" {
			stamps += cache.Stamp(filepath.Join(dir, file.Name())) + "\n"
		}
	}
	return stamps
}
