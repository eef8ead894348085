package marking

import (
	"math"
	"slices"
	"testing"

	"github.com/go-gota/gota/dataframe"
	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"github.com/islr-go/islr-grader/datasets"
	"github.com/islr-go/islr-grader/solutions/ex3"
	"github.com/islr-go/islr-grader/solutions/internal/lesson"
)

func TestWorkedExample(t *testing.T) {
	want := []row{
		{"degree": 0, bias2: 1.25, variance: 0.25, irreducible: 0.5, trainMSE: 8.0 / 3, testMSE: 2},
		{"degree": 1, bias2: 0.125, variance: 0.625, irreducible: 0.5, trainMSE: 1, testMSE: 1.25},
	}
	if diff := cmp.Diff(want, rowsOf(workedExample(ex3.Curves)), cmpopts.EquateApprox(0, 1e-12)); diff != "" {
		t.Error(diff)
	}
}

func TestFlexibilityTradesBiasForVariance(t *testing.T) {
	curves.Replay(lesson.Keys, "curved truth", func(train, test dataframe.DataFrame, degrees []int, noiseVar float64) dataframe.DataFrame {
		answer := ex3.Curves(train, test, degrees, noiseVar)
		rows := rowsOf(answer)
		rigid, middle, flexible := rows[0], rows[1], rows[2]
		for lesson, holds := range map[string]bool{
			"bias falls":                          rigid[bias2] > max(middle[bias2], flexible[bias2]),
			"variance rises":                      rigid[variance] < middle[variance] && middle[variance] < flexible[variance],
			"test error is U-shaped":              middle[testMSE] < min(rigid[testMSE], flexible[testMSE]),
			"training error falls":                rigid[trainMSE] > middle[trainMSE] && middle[trainMSE] > flexible[trainMSE],
			"training error ends below the noise": flexible[trainMSE] < noiseVar,
		} {
			if !holds {
				t.Errorf("it is not so that %s:\n%v", lesson, answer)
			}
		}
		return answer
	})
}

func TestALineIsBestWhenTheTruthIsStraight(t *testing.T) {
	curves.Replay(lesson.Keys, "straight truth", func(train, test dataframe.DataFrame, degrees []int, noiseVar float64) dataframe.DataFrame {
		answer := ex3.Curves(train, test, degrees, noiseVar)
		if best := degrees[floats.MinIdx(answer.Col(testMSE).Float())]; best != 1 {
			t.Errorf("degree %d is best:\n%v", best, answer)
		}
		return answer
	})
}

func TestSolversAgreeWellWithinTheTolerance(t *testing.T) {
	for _, group := range []string{"curved truth", "straight truth", "untidy replicates"} {
		curves.Replay(lesson.Keys/10, group, func(train, test dataframe.DataFrame, degrees []int, _ float64) dataframe.DataFrame {
			for _, replicate := range replicatesOf(train) {
				if gap := solverGap(t, replicate, slices.Max(degrees)); gap > datasets.SolverTolerance/1000 {
					t.Errorf("%s: coefficients differ by %g", group, gap)
				}
			}
			return test
		})
	}
}

// solverGap returns how far the normal equations, by an explicit inverse, and SVD stray from QR.
func solverGap(t *testing.T, replicate dataframe.DataFrame, degree int) float64 {
	x, y := replicate.Col("x").Float(), mat.NewVecDense(replicate.Nrow(), replicate.Col("y").Float())
	powers := mat.NewDense(len(x), degree+1, nil)
	powers.Apply(func(i, j int, _ float64) float64 { return math.Pow(x[i], float64(j)) }, powers)
	var byQR, bySVD mat.VecDense
	var gram, inverse, byInverse mat.Dense
	var svd mat.SVD
	gram.Mul(powers.T(), powers)
	if byQR.SolveVec(powers, y) != nil || inverse.Inverse(&gram) != nil || !svd.Factorize(powers, mat.SVDThin) {
		t.Fatalf("a solver failed on %v", x)
	}
	byInverse.Product(&inverse, powers.T(), y)
	svd.SolveVecTo(&bySVD, y, degree+1)
	want := byQR.RawVector().Data
	return max(floats.Distance(want, byInverse.RawMatrix().Data, 1), floats.Distance(want, bySVD.RawVector().Data, 1))
}

func TestGridsAreAsTheSpecPromises(t *testing.T) {
	sketch.Replay(lesson.Keys, "uneven grids", func(grid []float64) dataframe.DataFrame {
		last := len(grid) - 1
		gaps := floats.SubTo(make([]float64, last), grid[1:], grid[:last])
		if len(grid) < 10 || grid[0] != 1 || grid[last] != 10 || slices.Min(gaps) <= 0 || slices.Max(gaps) > 1 {
			t.Errorf("bad grid %v", grid)
		}
		return dataframe.DataFrame{}
	})
}
