package datasets

import (
	"math/rand/v2"

	"github.com/go-gota/gota/dataframe"
	"github.com/go-gota/gota/series"
)

// PredictorNames draws up to 24 different column names, so that no answer can
// rely on what a predictor is called.
func PredictorNames(r *rand.Rand, n int) []string {
	return Sample(r, n,
		"age", "area", "budget", "depth", "dose", "energy", "flow", "growth", "height", "income", "length", "load",
		"mass", "price", "rain", "rate", "salt", "size", "slope", "speed", "tenure", "volume", "width", "wind")
}

// Columns turns points, one a row, into Float columns with the given names.
func Columns(points [][]float64, names []string) []series.Series {
	columns := make([]series.Series, len(names))
	for j, name := range names {
		columns[j] = series.New(Fill(len(points), func(i int) float64 { return points[i][j] }), series.Float, name)
	}
	return columns
}

// ShuffledFrame makes a frame whose columns stand in random order.
func ShuffledFrame(r *rand.Rand, columns ...series.Series) dataframe.DataFrame {
	return dataframe.New(Shuffled(r, columns...)...)
}
