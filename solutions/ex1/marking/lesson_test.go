package marking

import (
	"math/rand/v2"
	"testing"

	"github.com/go-gota/gota/dataframe"
	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/islr-go/islr-grader/solutions/ex1"
	"github.com/islr-go/islr-grader/solutions/internal/lesson"
)

func TestWorkedExample(t *testing.T) {
	train, test := exampleRows()
	for degree, want := range map[int][]float64{1: {11. / 6, 5. / 6, 8. / 9, 13. / 36}, 2: {1, 0, 0, 0.5}} {
		trainMSE, testMSE := ex1.Errors(train, test, degree)
		got := append(ex1.Predict(train, test, degree), trainMSE, testMSE)
		if diff := cmp.Diff(want, got, cmpopts.EquateApprox(0, 1e-12)); diff != "" {
			t.Errorf("degree %d: %s", degree, diff)
		}
	}
}

func TestEachSettingHasTheBooksWinner(t *testing.T) {
	winnerByRows := map[int]string{500: "flexible", 70: "rigid", 100: "flexible", 40: "rigid"}
	for _, group := range compare.Groups {
		compare.Replay(lesson.Keys, group.Name, func(train, test dataframe.DataFrame) (rigid, flexible float64, winner string) {
			rigid, flexible, winner = ex1.Compare(train, test)
			if n := train.Nrow() / hiddenSets; winner != winnerByRows[n] {
				t.Errorf("n = %d: rigid scores %g and flexible %g", n, rigid, flexible)
			}
			return rigid, flexible, winner
		})
	}
}

// The generator redraws an upset, which would hide a setting that teaches the wrong lesson.
func TestUpsetsAreRareWithoutRedrawing(t *testing.T) {
	const samples = 30
	r := rand.New(rand.NewPCG(1, 1))
	for _, contest := range []contest{manyRows, manyPredictors, veryNonLinear, veryNoisy} {
		upsets := 0
		for range samples {
			if _, _, winner := ex1.Compare(contest.hidden.replicated(r, hiddenSets, hiddenTestRows)); winner != contest.winner {
				upsets++
			}
		}
		if upsets > samples/10 {
			t.Errorf("n = %d: %s lost %d of %d samples", contest.hidden.n, contest.winner, upsets, samples)
		}
	}
}
