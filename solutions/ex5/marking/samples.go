package marking

import (
	"math"

	"github.com/go-gota/gota/dataframe"
	"github.com/go-gota/gota/series"

	"github.com/islr-go/islr-grader/datasets"
	"github.com/islr-go/islr-grader/grader/author"
)

func exampleRows() (train, test dataframe.DataFrame) {
	names := []string{"x", "y"}
	return dataframe.New(datasets.Columns([][]float64{{-1, 0}, {0, 2}, {1, 1}, {0, 0}}, names)...),
		dataframe.New(datasets.Columns([][]float64{{-1, 0}, {1, 2}}, names)...)
}

// drawWave samples a noisy wave that a line misses and a cubic nearly follows.
// The degree can be fitted to the first fewest rows, and so to any more.
func drawWave(c *author.Case, degree, fewest, rows int) (train, test dataframe.DataFrame) {
	height, phase := datasets.Real(c.Rand, 1, 2), datasets.Real(c.Rand, -0.5, 0.5)
	wave := datasets.Regression{
		Rand: c.Rand, Predictors: []string{"x"}, Response: "y", Noise: 0.6,
		F: func(x []float64) float64 { return height * math.Sin(3*x[0]+phase) },
	}
	testRows := 15
	if c.Hidden {
		testRows = datasets.Between(c.Rand, 70, 80)
	}
	points := append(wave.Fittable(fewest, degree), wave.Points(rows-fewest)...)
	return wave.Observe(points), wave.Observe(wave.Points(testRows))
}

func trainMSE(errors dataframe.DataFrame) []float64 { return errors.Col("train_mse").Float() }

func testMSE(errors dataframe.DataFrame) []float64 { return errors.Col("test_mse").Float() }

// withColumn sets a Float column from each row's old value in it.
func withColumn(errors dataframe.DataFrame, name string, change func(row int, old float64) float64) dataframe.DataFrame {
	values := errors.Col(name).Float()
	for row, old := range values {
		values[row] = change(row, old)
	}
	return errors.Mutate(series.New(values, series.Float, name))
}

func shifted(values []int, by int) []int {
	moved := make([]int, len(values))
	for i, value := range values {
		moved[i] = value + by
	}
	return moved
}
