package datasets

import (
	"math/rand/v2"
	"slices"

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

// Rows undoes Columns: it reads a numeric frame into points, one a row.
func Rows(frame dataframe.DataFrame) [][]float64 {
	points := make([][]float64, frame.Nrow())
	for i := range points {
		for j := range frame.Ncol() {
			points[i] = append(points[i], frame.Elem(i, j).Float())
		}
	}
	return points
}

// Reversed returns a frame's columns in the opposite order. Unlike a shuffle,
// that catches matching by position on every key.
func Reversed(frame dataframe.DataFrame) dataframe.DataFrame {
	names := frame.Names()
	slices.Reverse(names)
	return frame.Select(names)
}

// Renamed returns a numeric frame's columns under other names. Giving a test
// frame the training frame's names is what matching by position amounts to.
func Renamed(frame dataframe.DataFrame, names []string) dataframe.DataFrame {
	columns := make([]series.Series, len(names))
	for j, old := range frame.Names() {
		columns[j] = series.New(frame.Col(old).Float(), series.Float, names[j])
	}
	return dataframe.New(columns...)
}

// Standardised divides each named column of frame by its standard deviation in train.
func Standardised(frame, train dataframe.DataFrame, names []string) dataframe.DataFrame {
	for _, name := range names {
		sd, values := train.Col(name).StdDev(), frame.Col(name).Float()
		for i := range values {
			values[i] /= sd
		}
		frame = frame.Mutate(series.New(values, series.Float, name))
	}
	return frame
}
