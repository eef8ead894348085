package marking

import (
	"slices"
	"testing"

	"github.com/go-gota/gota/dataframe"
	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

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
