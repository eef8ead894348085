package marking

import (
	"testing"

	"github.com/go-gota/gota/dataframe"
	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/islr-go/islr-grader/datasets"
	"github.com/islr-go/islr-grader/grader/author"
	"github.com/islr-go/islr-grader/solutions/ex6"
	"github.com/islr-go/islr-grader/solutions/internal/lesson"
)

func TestWorkedExample(t *testing.T) {
	train, test := exampleRows()
	table := ex6.Coefficients(train, "y")
	predictor, effect := ex6.Strongest(train, "y")
	linear, knn, winner := ex6.Compare(train, test, "y", 1)
	words := append(table.Col("term").Records(), predictor, winner)
	if diff := cmp.Diff([]string{"intercept", "dose", "age", "age", "linear"}, words); diff != "" {
		t.Error(diff)
	}
	numbers := append(table.Col("estimate").Float(), effect, ex6.Neighbours(train, test, "y", 2)[0], linear, knn)
	if diff := cmp.Diff([]float64{5, 2, -0.5, -2.886751, 6, 0.25, 2.25}, numbers, cmpopts.EquateApprox(0, 1e-6)); diff != "" {
		t.Error(diff)
	}
}

func TestEachMethodWinsWhereItShould(t *testing.T) {
	for group, want := range map[string]string{"f is linear": "linear", "f is curved": "knn"} {
		compare.Replay(lesson.Keys, group, func(train, test dataframe.DataFrame, response string, k int) (linear, knn float64, winner string) {
			if linear, knn, winner = ex6.Compare(train, test, response, k); winner != want {
				t.Errorf("%s: the linear model scores %g and KNN %g", group, linear, knn)
			}
			return linear, knn, winner
		})
	}
}

func TestUpsetsAreRareWithoutRedrawing(t *testing.T) {
	for suited, draw := range map[string]func(*author.Case) datasets.Regression{"linear": flat, "knn": curved} {
		lesson.HoldsUsually(t, suited+" wins", func(c *author.Case) bool {
			population := draw(c)
			train, test, k := sampleContest(c, population)
			_, _, winner := ex6.Compare(train, test, population.Response, k)
			return winner == suited
		})
	}
}
