package datasets

import (
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/floats"
)

// tieGap is far above any rounding error. It is no short decimal, so no
// difference of two distances between rounded points equals it.
const tieGap = 1.2345678e-4

// Point draws coordinate j from [-spreads[j], spreads[j]].
func Point(r *rand.Rand, spreads ...float64) []float64 {
	return Fill(len(spreads), func(j int) float64 { return Real(r, -spreads[j], spreads[j]) })
}

// Points draws n points as Point does.
func Points(r *rand.Rand, n int, spreads ...float64) [][]float64 {
	points := make([][]float64, n)
	for i := range points {
		points[i] = Point(r, spreads...)
	}
	return points
}

// ClearOfTies reports whether, for each k, the k-th nearest of the points is
// clearly nearer to query than the next one is.
func ClearOfTies(points [][]float64, query []float64, ks ...int) bool {
	distances := make([]float64, len(points))
	for i, point := range points {
		distances[i] = floats.Distance(point, query, 2)
	}
	slices.Sort(distances)
	return !slices.ContainsFunc(ks, func(k int) bool {
		return k < len(distances) && distances[k]-distances[k-1] < tieGap
	})
}

// Queries draws n points that are ClearOfTies among the training points.
func Queries(n int, train [][]float64, ks []int, draw func() []float64) [][]float64 {
	queries := make([][]float64, n)
	for i := range queries {
		Until(func() bool {
			queries[i] = draw()
			return ClearOfTies(train, queries[i], ks...)
		})
	}
	return queries
}
