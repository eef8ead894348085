package progress

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/islr-go/islr-grader/grader/internal/engine/collect"
	"github.com/islr-go/islr-grader/grader/internal/model/course"
	"github.com/islr-go/islr-grader/grader/internal/model/result"
	"github.com/islr-go/islr-grader/grader/internal/support/cache"
	"github.com/islr-go/islr-grader/grader/internal/testkit"
)

// The two are of one length, so only the time tells them apart.
const (
	stub   = "package sums\nfunc Sum() int { panic(\"TODO\") }\n"
	solved = "package sums\nfunc Sum() int { return 1 + 23 }\n"
)

var longAgo = time.Date(2020, 1, 1, 0, 0, 0, 0, time.UTC)

// newTracker has a course of one exercise, all of it last changed at the given time. It returns the exercise's folder too.
func newTracker(t *testing.T, changed time.Time) (Tracker, string) {
	dir := testkit.WriteFiles(t, t.TempDir(), map[string]string{
		"course.toml":                `name = "Sums"`,
		"go.mod":                     "module sums\ngo 1.26\n",
		"exercises/sums/README.md":   "# sums\n\nAfter chapter 2.\n",
		"exercises/sums/public.json": `{"title": "Adding", "digest": "1"}`,
		"exercises/sums/sums.go":     stub,
		"exercises/sums/draft.go":    "//go:build ignore\n\n" + solved,
	})
	setTimes(t, dir, changed)
	tracker := Tracker{Course: testkit.Must(course.Open(dir))(t), Cache: testkit.Must(cache.OpenIn(t.TempDir()))(t)}
	return tracker, tracker.Course.Path("exercises", "sums")
}

func setTimes(t *testing.T, dir string, to time.Time) {
	setTime := func(path string, _ fs.DirEntry, _ error) error { return os.Chtimes(path, to, to) }
	testkit.Must(0, filepath.WalkDir(dir, setTime))(t)
}

func standingOf(t *testing.T, tracker Tracker) result.Standing {
	return testkit.Must(tracker.Standings())(t)[0]
}

func TestEveryChangeToAFolderShowsInItsStanding(t *testing.T) {
	for name, files := range map[string]map[string]string{
		"an answer":               {"sums.go": solved},
		"a new file":              {"helper.go": strings.Replace(solved, "Sum", "sum", 1)},
		"a file that was ignored": {"draft.go": solved},
		"the chapter":             {"README.md": "# sums\n\nAfter chapter 3.\n"},
		"the title":               {"public.json": `{"title": "Totals", "digest": "1"}`},
	} {
		t.Run(name, func(t *testing.T) {
			tracker, folder := newTracker(t, longAgo)
			before := standingOf(t, tracker)
			testkit.WriteFiles(t, folder, files)
			after := standingOf(t, tracker)
			if cmp.Equal(before, after) {
				t.Errorf("it is still %+v", after)
			}
			tracker.Cache = testkit.Must(cache.OpenIn(t.TempDir()))(t)
			if diff := cmp.Diff(standingOf(t, tracker), after); diff != "" {
				t.Errorf("an empty cache gives another standing:\n%s", diff)
			}
		})
	}
}

func TestADeletedAnswerShows(t *testing.T) {
	tracker, folder := newTracker(t, longAgo)
	testkit.WriteFiles(t, folder, map[string]string{"sums.go": solved})
	setTimes(t, folder, longAgo)
	before := standingOf(t, tracker).State
	testkit.Must(0, os.Remove(filepath.Join(folder, "sums.go")))(t)
	if after := standingOf(t, tracker).State; before != result.Ungraded || after != result.Unstarted {
		t.Errorf("it went from %v to %v", before, after)
	}
}

func TestAFolderIsReadAgainOnlyIfItMayHaveChanged(t *testing.T) {
	// An edit that keeps the size and the time is seen only by reading the file.
	stateAfterUnstampedEdit := func(changed time.Time) result.State {
		tracker, folder := newTracker(t, changed)
		standingOf(t, tracker)
		testkit.WriteFiles(t, folder, map[string]string{"sums.go": solved})
		setTimes(t, folder, changed)
		return standingOf(t, tracker).State
	}
	if state := stateAfterUnstampedEdit(longAgo); state != result.Unstarted {
		t.Errorf("an old folder was read again: %v", state)
	}
	// This time stays recent, however slowly the test runs.
	if state := stateAfterUnstampedEdit(time.Now().Add(time.Hour)); state != result.Ungraded {
		t.Errorf("a second save within the clock's tick was missed: %v", state)
	}
}

func TestARunCorrectsWhatStampsMissed(t *testing.T) {
	tracker, folder := newTracker(t, longAgo)
	standingOf(t, tracker)
	testkit.WriteFiles(t, folder, map[string]string{"sums.go": solved})
	setTimes(t, folder, longAgo)
	passed := &result.Result{Exercises: []result.Exercise{{ID: "sums", Status: result.Pass, Points: result.Points{Score: 1, MaxScore: 1}}}}
	tracker.Record(passed, testkit.Must(collect.Exercise(folder))(t))
	if state := standingOf(t, tracker).State; state != result.Passing {
		t.Errorf("its state is %v", state)
	}
}
