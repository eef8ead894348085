package marking

import (
	"slices"
	"testing"

	"github.com/go-gota/gota/dataframe"
	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/islr-go/islr-grader/grader/author"
	"github.com/islr-go/islr-grader/solutions/ex7"
	"github.com/islr-go/islr-grader/solutions/internal/lesson"
)

func TestBookExample(t *testing.T) {
	want := []float64{3, 2, 3.162278, 2.236068, 1.414214, 1.732051}
	if diff := cmp.Diff(want, ex7.Distances(bookRows(), origin()), cmpopts.EquateApprox(0, 1e-6)); diff != "" {
		t.Error(diff)
	}
	for k, want := range map[int]string{1: "Green", 2: "Green", 3: "Red"} {
		if got := ex7.Predict(bookRows(), origin(), "Y", k); got[0] != want {
			t.Errorf("K = %d gives %s, want %s", k, got[0], want)
		}
	}
}

func TestSmallKWinsOnlyOnTheNonLinearBoundary(t *testing.T) {
	for group, wantSmallest := range map[string]bool{"very non-linear boundary": true, "noisy labels": false} {
		bestK.Replay(lesson.Keys, group, func(train, validation dataframe.DataFrame, response string, ks []int) int {
			best := ex7.BestK(train, validation, response, ks)
			if (best == slices.Min(ks)) != wantSmallest {
				t.Errorf("%s: the best of %v is %d", group, ks, best)
			}
			return best
		})
	}
}

func TestUpsetsAreRareWithoutRedrawing(t *testing.T) {
	winners := func(c *author.Case, p population) (best []int, smallest int) {
		train, validation, ks := sampleContest(c, p)
		return fewestErrors(train, validation, p.response, ks), slices.Min(ks)
	}
	lesson.HoldsUsually(t, "no larger K does better on the chessboard", func(c *author.Case) bool {
		return slices.Contains(winners(c, chessboard(c.Rand)))
	})
	lesson.HoldsUsually(t, "a larger K does as well under noisy labels", func(c *author.Case) bool {
		best, smallest := winners(c, noisyHalves(c.Rand))
		return slices.Max(best) > smallest
	})
}
