package batch

import (
	"strings"
	"testing"
	"time"

	"github.com/islr-go/islr-grader/grader/internal/class/grades"
	"github.com/islr-go/islr-grader/grader/internal/class/policy"
	"github.com/islr-go/islr-grader/grader/internal/class/publish"
	"github.com/islr-go/islr-grader/grader/internal/class/record"
	"github.com/islr-go/islr-grader/grader/internal/model/course"
	"github.com/islr-go/islr-grader/grader/internal/testkit"
)

func TestAdjustmentsAddToTheScoreAndSurviveARegrade(t *testing.T) {
	c := newClass(t)
	c.decide(`adjustment = [
  {assignment = "hw", student = "a", points = -2, comment = "Name your <variables>", exercise = "ex7", reason = "a private matter"},
  {assignment = "hw", student = "a", points = 0.5, comment = "A good test"},
]`)
	c.download(files{"a/ex7.go": c.wrong}).scores(files{"a": "22.5"})
	c.download(files{"a/ex7.go": c.right}).scores(files{"a": "26.5"})
	c.mentions("feedback/a/feedback.html", "Name your &lt;variables&gt;", "A good test")
	if strings.Contains(c.read("feedback/a/feedback.html")+c.read("feedback/a/result.json"), "private matter") {
		t.Error("the reason was handed back")
	}
	c.decide(`adjustment = [{assignment = "hw", student = "a", points = 1, comment = "c", exercise = "ex1"}]`)
	c.refuses(`no exercise "ex1"`)
}

func TestAWrittenAnswerIsPendingUntilItIsMarked(t *testing.T) {
	c := newClass(t)
	c.Assignment.Exercises, c.Assignment.Written = []string{"ex5"}, []string{"ex5/choice"}
	c.enrol("Student,ID,Section,hw (1)\nPoints Possible,,,100\nA,a,,\nB,b,,\n")
	answer := func(text string) files {
		return files{"ex5/ex5.go": testkit.Reference(t, "ex5"), "ex5/answers.md": "## Choosing how flexible to be\n" + text}
	}
	c.handInFiles("a/1", 0, answer("It depends on n."))
	c.handInFiles("b/1", 0, answer(""))
	first := c.run()
	if rows := c.rows(); rows["a"]["status"] != "pending" || rows["a"]["score"] != "" || rows["b"]["status"] != "graded" || strings.Contains(c.read(publish.GradebookFile), "A,a") {
		t.Errorf("got %v, and the upload\n%s", rows, c.read(publish.GradebookFile))
	}
	c.mentions("feedback/a/feedback.html", "It depends on n.", "not marked yet")
	c.mentions("feedback/b/feedback.html", "No answer was found")

	c.handInFiles("a/1b", time.Second/2, files{"syllabus.pdf": "%PDF"})
	if got := c.run().Entries[0].Written[0]; got.Source != first.Entries[0].Written[0].Source {
		t.Errorf("a stray document has replaced the answer: %+v", got)
	}
	c.mentions(publish.GradesFile, "syllabus.pdf")

	// A late change keeps the mark, with the time of the answer that was marked.
	c.handInFiles("a/2", time.Hour, answer("It depends on n and p."))
	ledger := c.run().Ledger
	c.mentions(publish.GradesFile, "a changed answer to ex5/choice counts instead, and it came late")
	marked := testkit.Must(grades.Enrol(ledger.Senders, nil, ledger.Basis))(t).Members[0]
	marked.Terms.Marks = []policy.Mark{{Exercise: "ex5", Question: "choice", Points: 5, On: first.Entries[0].Written[0].Source}}
	got := testkit.Must(marked.Entry(ledger.Basis, c.Out.WorkReader()))(t)
	if got.Grade.Pending || got.Grade.Final != got.Grade.Max || !got.Marks[0].Stale {
		t.Errorf("got %+v, with %+v", got.Grade, got.Marks)
	}
	if passedOver := record.JSON(got.PassedOver); strings.Contains(passedOver, "a changed answer") {
		t.Errorf("the answer whose marks stand is said to be replaced: %s", passedOver)
	}
}

func TestOneHandInGradesAGroup(t *testing.T) {
	c := newClass(t).withBayes()
	c.enrol("id,group\na,1\nb,1\nc,2\nd,2\ne,2\n")
	c.download(files{"a/ex7.go": c.right, "b/ex7.go": c.poor, "b/bayes.go": c.bayes, "c/ex7.go": c.wrong})
	c.scores(files{"a": "28", "b": "50", "c": "24", "d": "missing", "e": "missing"})
	c.Assignment.Groups = true
	c.decide(`adjustment = [{assignment = "hw", student = "b", points = -1, comment = "c"}]`)
	c.scores(files{"a": "57", "b": "56", "c": "24", "d": "24", "e": "24"})
	c.decide(`group = [{students = ["a", "e"]}]`)
	c.scores(files{"a": "28", "b": "50", "c": "24", "d": "24", "e": "28"})
}

func TestGraceCutoffAndSlipDays(t *testing.T) {
	c := newClass(t)
	c.Assignment.GraceMinutes, c.Assignment.Cutoff = 15, &course.Moment{Time: due.Add(72 * time.Hour)}
	c.handIn("a/1", 15*time.Minute, c.right)
	c.handIn("b/1", 16*time.Minute, c.right)
	c.handIn("c/1", 0, c.poor)
	c.handIn("c/2", 71*time.Hour, c.right)
	c.handIn("d/1", 0, c.poor)
	c.handIn("d/2", 73*time.Hour, c.right)
	c.handIn("e/1", 73*time.Hour, c.right)
	c.decide(`extension = [{assignment = "hw", student = "e", deadline = "2027-01-20 12:00 UTC"}]`)
	c.scores(files{"a": "28", "b": "25.2", "c": "21", "d": "21", "e": "28"})
	c.mentions(publish.GradesFile, "it came after the cutoff")

	testkit.Must(Amend(t.Context(), c.Out, func(l *record.Ledger) {
		l.SlipDays = map[string]record.SlipDays{"c": {Here: 2, Elsewhere: 1}, "d": {Here: 9}}
	}))(t)
	c.scores(files{"a": "28", "b": "25.2", "c": "25.2", "d": "21", "e": "28"})
	c.mentions("feedback/c/feedback.html", "Slip days: 2 spent here, 1 on other assignments, 0 left.")
}
