package marking

import (
	"slices"
	"testing"

	"github.com/go-gota/gota/dataframe"
	"github.com/google/go-cmp/cmp"

	"github.com/islr-go/islr-grader/solutions/ex2"
	"github.com/islr-go/islr-grader/solutions/internal/lesson"
)

func TestWorkedExample(t *testing.T) {
	if kind, n, p := ex2.Problem(birds(), "mass", []string{"tag"}); kind != "regression" || n != 3 || p != 2 {
		t.Errorf("mass gives %s, n = %d, p = %d", kind, n, p)
	}
	if kind, n, p := ex2.Problem(birds(), "species", []string{"tag"}); kind != "classification" || n != 4 || p != 2 {
		t.Errorf("species gives %s, n = %d, p = %d", kind, n, p)
	}
}

func TestBookScenarios(t *testing.T) {
	want := [][]string{
		{"scenario", "kind", "goal", "n", "p"},
		{"pay", "regression", "inference", "500", "3"},
		{"launch", "classification", "prediction", "20", "13"},
		{"dollar", "regression", "prediction", "52", "3"},
	}
	if diff := cmp.Diff(want, ex2.Scenarios().Records()[:len(want)]); diff != "" {
		t.Error(diff)
	}
	if diff := cmp.Diff([][]string{want[0], {"dollar", "regression", "both", "52", "3"}}, dollarWithBothGoals().Records()); diff != "" {
		t.Error(diff)
	}
}

func TestOnlyAMissingResponseCostsACase(t *testing.T) {
	problem.Replay(lesson.Keys, "missing values", func(data dataframe.DataFrame, response string, ignore []string) (string, int, int) {
		kind, n, p := ex2.Problem(data, response, ignore)
		if n >= data.Nrow() || n <= completeRows(data) {
			t.Errorf("n = %d of %d rows, %d of them complete", n, data.Nrow(), completeRows(data))
		}
		return kind, n, p
	})
}

func TestNoQuantityLooksLikeCodedClasses(t *testing.T) {
	problem.Replay(lesson.Keys, "type of response", func(data dataframe.DataFrame, response string, ignore []string) (string, int, int) {
		kind, n, p := ex2.Problem(data, response, ignore)
		levels := slices.Compact(slices.Sorted(slices.Values(data.Col(response).Records())))
		if (len(levels) <= 3) != (kind == "classification") {
			t.Errorf("a response with %d values gives %s", len(levels), kind)
		}
		return kind, n, p
	})
}
