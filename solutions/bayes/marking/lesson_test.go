package marking

import (
	"testing"

	"github.com/go-gota/gota/dataframe"
	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"gonum.org/v1/gonum/floats"

	"github.com/islr-go/islr-grader/solutions/bayes"
	"github.com/islr-go/islr-grader/solutions/internal/lesson"
)

func TestWorkedExample(t *testing.T) {
	if diff := cmp.Diff([]string{"Blue", "Blue", "Red"}, bayes.Classify(exampleProbabilities())); diff != "" {
		t.Error(diff)
	}
	reducible, irreducible, total := bayes.Split(examplePredictions())
	got := [][]float64{{reducible, irreducible, total}, {bayes.Rate(exampleProbabilities())}}
	table := bayes.Gap(exampleRows(0, 1, 3), exampleRows(0.2, 0.8, 2.5), exampleProbabilities(), []int{1, 3})
	for _, name := range []string{"flexibility", "observed", "expected", "gap"} {
		got = append(got, table.Col(name).Float())
	}
	want := [][]float64{{2.125, 1, 0.625}, {0.267}, {1, 0.333}, {0, 0.333}, {0.333, 0.467}, {0.067, 0.2}}
	if diff := cmp.Diff(want, got, cmpopts.EquateApprox(0, 5e-4)); diff != "" {
		t.Error(diff)
	}
}

func TestBayesRateIsTheFloorOfExpectedErrorOnly(t *testing.T) {
	for _, group := range []string{"two classes", "more classes and tied votes"} {
		cases, lucky := 0, 0
		gap.Replay(lesson.Keys, group, func(train, test, probabilities dataframe.DataFrame, ks []int) dataframe.DataFrame {
			table, floor := bayes.Gap(train, test, probabilities, ks), bayes.Rate(probabilities)
			if table.Col("expected").Min() < floor {
				t.Errorf("%s: KNN beats the Bayes rate of %g: %v", group, floor, table)
			}
			cases++
			if table.Col("observed").Min() < floor {
				lucky++
			}
			return table
		})
		if lucky < cases/10 {
			t.Errorf("%s: an observed rate is below the Bayes rate in only %d of %d cases", group, lucky, cases)
		}
	}
}

func TestProbabilitiesAddUpToOne(t *testing.T) {
	for _, group := range []string{"most probable class", "tied classes"} {
		classify.Replay(lesson.Keys, group, func(probabilities dataframe.DataFrame) []string {
			for row, sum := range eachRow(probabilities, floats.Sum) {
				if !cmp.Equal(sum, 1.0, cmpopts.EquateApprox(0, 1e-12)) {
					t.Errorf("%s: row %d adds up to %g", group, row+1, sum)
				}
			}
			return nil
		})
	}
}
