package instructor

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/islr-go/islr-grader/grader/internal/class/batch"
	"github.com/islr-go/islr-grader/grader/internal/class/policy"
	"github.com/islr-go/islr-grader/grader/internal/class/publish"
	"github.com/islr-go/islr-grader/grader/internal/class/record"
	"github.com/islr-go/islr-grader/grader/internal/render/report"
)

// printLine keeps a student's text to one line of plain text.
func printLine(line string) { fmt.Println(report.OneLine(line)) }

// printClass says how a class did, who needs attention, and where the files are.
func printClass(outcome *batch.Outcome, out record.Folder) {
	printTotals(outcome)
	printAttention(outcome)
	var moves []string
	for _, change := range outcome.Changes {
		moves = append(moves, fmt.Sprintf("%s: %s → %s", named(change.ID, change.Name), cmp.Or(change.Before, "new"), cmp.Or(change.After, "gone")))
	}
	printList("Scores that moved", moves, publish.ChangesFile)
	fmt.Println()
	printLine("Grades:    " + out.Path(publish.GradesFile))
	printLine("Report:    " + out.Path(publish.IndexFile))
	printLine("Hand back: " + out.Path(publish.FeedbackFolder))
	printUploads(outcome.Upload, outcome.Replies, out)
}

// printUploads puts the grades first, since in some systems feedback makes a sheet out of date.
func printUploads(upload publish.Upload, replies publish.Replies, out record.Folder) {
	var steps []string
	switch {
	case upload.Impossible != "":
		printLine("There are no grades to upload: " + upload.Impossible + ".")
	case upload.Data != nil:
		to := upload.System.Traits()
		steps = append(steps, fmt.Sprintf("%s (column %q) to %s, at %s.", out.Path(publish.GradebookFile), upload.Column, to.Name, to.GradesGoTo))
		if to.FeedbackGoesTo == "" {
			printLine(to.Name + " takes no feedback files in bulk, so hand back each student's page from that folder.")
		}
	}
	if replies.System != nil {
		to := replies.System.Traits()
		steps = append(steps, fmt.Sprintf("%s to %s, at %s.", out.Path(publish.FeedbackZipFile), to.Name, to.FeedbackGoesTo))
	}
	for i, step := range steps {
		if i == 0 {
			fmt.Println("\nUpload, in this order:")
		}
		printLine(fmt.Sprintf("  %d. %s", i+1, step))
	}
}

func printAttention(outcome *batch.Outcome) {
	printStudents(outcome, "No submission", func(e record.Entry) (string, bool) { return "", e.Status == record.Missing })
	printStudents(outcome, "Not on the roster", func(e record.Entry) (string, bool) { return e.Doubt, e.Unlisted })
	printStudents(outcome, "Pending, and not uploaded: see grader review", func(e record.Entry) (string, bool) { return "", e.Grade.Pending })
	printStudents(outcome, "Work that has changed since it was marked", func(e record.Entry) (string, bool) {
		return "", slices.ContainsFunc(e.Marks, func(mark policy.Mark) bool { return mark.Stale })
	})
	printStudents(outcome, "Nothing to grade", func(e record.Entry) (string, bool) { return e.Problem, e.Problem != "" })
	printStudents(outcome, "Files that did not count", func(e record.Entry) (string, bool) {
		note := publish.PassedOver(e)
		return note, note != ""
	})
	printStudents(outcome, "Drafts that were never submitted", func(e record.Entry) (string, bool) { return "", e.Draft })
	printStudents(outcome, "Late", func(e record.Entry) (string, bool) {
		if e.Grade.DaysLate == 0 {
			return "by the LMS's mark, with no time, so no penalty", e.Grade.Lateness == policy.Late
		}
		return fmt.Sprintf("%s, penalty %s", e.Grade.InWords(), policy.Number(e.Grade.Penalty)), true
	})
	printStudents(outcome, "Overrides and adjustments that give more than the maximum", func(e record.Entry) (string, bool) { return e.Score(), e.Grade.AboveMax() })
	var strays, kept []string
	for _, stray := range outcome.Strays {
		strays = append(strays, stray.Name+": "+stray.Reason)
	}
	printList("Passed over, as nobody's submission", strays, publish.IndexFile)
	for _, cell := range outcome.Upload.Kept {
		kept = append(kept, fmt.Sprintf("%s: the gradebook has %s, and we have %s", cell.ID, cell.Theirs, cell.Ours))
	}
	printList("Left as they are in the gradebook (an override replaces any but an excuse)", kept, publish.GradesFile)
	printList("With no file of their own in "+publish.FeedbackZipFile+", so hand their pages back yourself", outcome.Replies.Unreached, "")
}

func printTotals(outcome *batch.Outcome) {
	var graded, pending, untimed int
	var sum float64
	for _, entry := range outcome.Entries {
		if entry.Status == record.Graded && !entry.Grade.Pending {
			graded, sum = graded+1, sum+entry.Grade.Final
		}
		if entry.Grade.Pending {
			pending++
		}
		if entry.Grade.Lateness == policy.Unknown {
			untimed++
		}
	}
	line := fmt.Sprintf("%s: %d of %d students graded", strings.TrimSuffix(outcome.Basis.Course+", "+outcome.Basis.Assignment.Name, ", "), graded, len(outcome.Entries))
	if outcome.Shard != record.Whole {
		line += fmt.Sprint(" in shard ", outcome.Shard)
	}
	if graded > 0 {
		line += fmt.Sprintf(", mean %.1f of %s", sum/float64(graded), policy.Number(outcome.Entries[0].Grade.Max))
	}
	if pending > 0 {
		line += fmt.Sprintf(", and %d waiting to be marked", pending)
	}
	printLine(fmt.Sprintf("%s (key %s).", line, outcome.Basis.Key))
	if outcome.Regraded {
		printLine(fmt.Sprintf("Since the last run: %d submission(s) graded anew, %d score(s) moved.", outcome.Fresh, len(outcome.Changes)))
	}
	if untimed > 0 {
		printLine(fmt.Sprintf("Lateness is unknown for %d, who have no time of receipt and so no penalty.", untimed))
	}
	for _, warning := range outcome.Warnings {
		printLine(warning)
	}
}

func printStudents(outcome *batch.Outcome, title string, remark func(record.Entry) (string, bool)) {
	var lines []string
	for _, entry := range outcome.Entries {
		if text, listed := remark(entry); listed {
			lines = append(lines, strings.TrimSuffix(named(entry.ID, entry.Name)+": "+text, ": "))
		}
	}
	printList(title, lines, publish.GradesFile)
}

// printList cuts a long list short if a file has the whole of it.
func printList(title string, lines []string, file string) {
	const mostLines = 20
	for i, line := range lines {
		if i == 0 {
			fmt.Printf("\n%s (%d):\n", title, len(lines))
		}
		if i == mostLines && file != "" {
			fmt.Printf("  and %d more, in %s\n", len(lines)-i, file)
			return
		}
		printLine("  - " + line)
	}
}

func named(id, name string) string {
	if name == "" {
		return id
	}
	return id + " (" + name + ")"
}
