package hint_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/islr-go/islr-grader/grader/internal/engine/collect"
	"github.com/islr-go/islr-grader/grader/internal/engine/grade"
	"github.com/islr-go/islr-grader/grader/internal/model/result"
	"github.com/islr-go/islr-grader/grader/internal/student/hint"
	"github.com/islr-go/islr-grader/grader/internal/testkit"
)

// right solves the first three tasks of bayes. Rate calls Classify.
const right = `package bayes

import (
	"slices"

	"github.com/go-gota/gota/dataframe"
)

type mean struct{ sum, n float64 }

func (m *mean) add(x float64) {
	m.sum += x
	m.n++
}

func gap(a, b []float64) float64 {
	var m mean
	i := 0
	for i < len(a) {
		m.add((a[i] - b[i]) * (a[i] - b[i]))
		i++
	}
	return m.sum / m.n
}

func Split(data dataframe.DataFrame) (reducible, irreducible, total float64) {
	y, f, guess := data.Col("y").Float(), data.Col("f").Float(), data.Col("prediction").Float()
	reducible = gap(f, guess)
	irreducible = gap(y, f)
	total = gap(y, guess)
	return
}

func Classify(probabilities dataframe.DataFrame) []string {
	classes := make([]string, probabilities.Nrow())
	for i := range classes {
		best := -1.0
		for _, name := range slices.Sorted(slices.Values(probabilities.Names())) {
			if p := probabilities.Col(name).Float()[i]; p > best {
				classes[i], best = name, p
			}
		}
	}
	return classes
}

func Rate(probabilities dataframe.DataFrame) float64 {
	var wrong float64
	for i, class := range Classify(probabilities) {
		wrong += 1 - probabilities.Col(class).Float()[i]
	}
	return wrong / float64(probabilities.Nrow())
}
`

// wrong returns an answer that no cache has seen, in which each old text has become the new one after it.
func wrong(t *testing.T, oldNew ...string) *collect.Submission {
	source := strings.NewReplacer(oldNew...).Replace(right)
	if source == right {
		t.Fatalf("the answer has none of %q", oldNew)
	}
	return testkit.Submission(map[string]string{"bayes": source + "// " + t.TempDir() + "\n"})
}

// suspects returns those of each task, and checks that no score has changed.
func suspects(t *testing.T, submission *collect.Submission, jobs int) map[string][]result.Suspect {
	grader := testkit.Grader(t)
	suite := testkit.Must(grader.PublicSuite(t.Context(), []string{"bayes"}))(t)
	graded := testkit.Must(grader.Grade(t.Context(), suite, submission, grade.Options{Jobs: jobs}))(t)
	testkit.Must(hint.Fill(t.Context(), grader, graded, submission, hint.Options{Jobs: jobs}))(t)
	found := map[string][]result.Suspect{}
	for i, task := range graded.Exercises[0].Tasks {
		found[task.Name] = task.Suspects
		graded.Exercises[0].Tasks[i].Suspects = nil
	}
	again := testkit.Must(grader.Grade(t.Context(), suite, submission, grade.Options{Jobs: jobs}))(t)
	if graded.Points != again.Points || again.Exercises[0].Tasks[0].Suspects != nil {
		t.Errorf("hints changed the result from %+v to %+v", again, graded)
	}
	return found
}

func TestTheLineOfASlipComesFirst(t *testing.T) {
	for name, c := range map[string]struct {
		oldNew []string
		task   string
		lines  []int
		says   string
	}{
		"in a method":            {[]string{"m.sum += x", "m.sum = x"}, "Split", []int{12}, "should add to"},
		"a panic":                {[]string{"i < len(a)", "i <= len(a)"}, "Split", []int{19}, "comparison"},
		"a value receiver":       {[]string{"(m *mean)", "(m mean)"}, "Split", []int{11}, "copy of its receiver"},
		"an endless loop":        {[]string{"\t\ti++\n", "\n"}, "Split", []int{19, 20}, "This loop never ends"},
		"two slips":              {[]string{"gap(f, guess)", "gap(f, f)", "total = gap(y, guess)", "total = -gap(y, guess)"}, "Split", []int{30, 28}, "and at line 28"},
		"in a task that it uses": {[]string{"best := -1.0", "best := 0.5"}, "Rate", []int{37}, "passes the public cases"},
	} {
		t.Run(name, func(t *testing.T) {
			found := suspects(t, wrong(t, c.oldNew...), 2)[c.task]
			if len(found) < len(c.lines) || !strings.Contains(found[0].Text, c.says) {
				t.Fatalf("got %+v, want lines %v and the words %q", found, c.lines, c.says)
			}
			for i, line := range c.lines {
				if found[i].File != "bayes/bayes.go" || found[i].Line != line {
					t.Errorf("got %+v, want lines %v", found, c.lines)
				}
			}
		})
	}
}

func TestChanceIsTracedToItsLine(t *testing.T) {
	// No small edit makes this right, so only chance is left to point at.
	guessing := []string{
		`"slices"`, `"math/rand/v2"; "slices"`,
		"probabilities.Col(name).Float()[i]; p > best", "rand.Float64(); p > best",
	}
	found := suspects(t, wrong(t, guessing...), 2)["Classify"]
	namesTheDraw := func(s result.Suspect) bool {
		return s.Line == 39 && strings.Contains(s.Text, "leaves something to chance")
	}
	if !slices.ContainsFunc(found, namesTheDraw) {
		t.Errorf("got %+v", found)
	}
}

func TestHintsAreTheSameAtAnyJobCount(t *testing.T) {
	slip := []string{"wrong += 1 - ", "wrong += "}
	one, three := suspects(t, wrong(t, slip...), 1), suspects(t, wrong(t, slip...), 3)
	if len(one["Rate"]) == 0 || len(one["Classify"]) > 0 || !reflect.DeepEqual(one, three) {
		t.Errorf("one job gave %+v, and three gave %+v", one, three)
	}
}

func TestAFailureOfHiddenCasesAloneGetsNoHint(t *testing.T) {
	hidden := result.Group{Hidden: true, Status: result.Wrong, Cases: []result.Case{{Status: result.Wrong}}}
	task := result.Task{Name: "Split", Status: result.Wrong, Groups: []result.Group{hidden}}
	graded := &result.Result{Revealed: true, Exercises: []result.Exercise{{ID: "bayes", Tasks: []result.Task{task}}}}
	testkit.Must(hint.Fill(t.Context(), testkit.Grader(t), graded, wrong(t, "m.sum += x", "m.sum = x"), hint.Options{}))(t)
	if found := graded.Exercises[0].Tasks[0].Suspects; found != nil {
		t.Errorf("got %+v", found)
	}
}
