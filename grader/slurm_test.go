//go:build slurm

package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/islr-go/islr-grader/grader/internal/testkit"
)

// TestSlurm needs a cluster, which make test-slurm provides.
func TestSlurm(t *testing.T) {
	class, plain, out, logs := newClass(t, "plain", 24), t.TempDir(), t.TempDir(), t.TempDir()
	succeed(t, batchCommand(t, class, plain))
	uncached(t, class)
	sbatch := func(flags ...string) string {
		return strings.TrimSpace(succeed(t, inCourse(t, slices.Concat(
			[]string{"sbatch", "--parsable", "--cpus-per-task=1", "--output=" + filepath.Join(logs, "%A-%a.log")}, flags,
			[]string{"slurm/grade.sbatch", "4", out, class, "--exercise", "ex7"},
		)...)))
	}
	await := func(what string, reached func() bool) {
		for deadline := time.Now().Add(5 * time.Minute); !reached(); time.Sleep(20 * time.Millisecond) {
			if time.Now().After(deadline) {
				t.Fatal("gave up waiting for ", what)
			}
		}
	}
	shard := func(index int) string { return filepath.Join(out, "shards", fmt.Sprint(index)) }
	merge := []string{"grader", "merge", shard(0), shard(1), shard(2), shard(3), "--out", out}

	job := sbatch("--array=0-3")
	await("task 2 to be under way", func() bool { return keptResults(shard(2)) > 0 })
	t.Log("running:\n", succeed(t, inCourse(t, "squeue", "--noheader", "--format=%i %T %N")))
	succeed(t, inCourse(t, "scancel", "--batch", "--signal=KILL", job+"_2"))
	await("the array to end", func() bool { return succeed(t, inCourse(t, "squeue", "--noheader")) == "" })
	if output, err := inCourse(t, merge...).CombinedOutput(); err == nil || !strings.Contains(string(output), shard(2)) {
		t.Fatalf("merging with a killed shard gave %v\n%s", err, output)
	}

	sbatch("--array=2", "--wait")
	succeed(t, inCourse(t, merge...))
	sameGrades(t, plain, out)
	if ran := len(testkit.Must(os.ReadDir(logs))(t)); ran != 5 {
		t.Errorf("%d tasks ran, want the four and one more", ran)
	}
}
