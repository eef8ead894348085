// Package ex9 describes the Auto data and predicts fuel economy from it.
package ex9

import (
	"math"
	"slices"

	"github.com/go-gota/gota/dataframe"
	"github.com/go-gota/gota/series"
	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/stat"
)

// Survey says of each column whether it is quantitative or qualitative, and how
// many of its values are missing.
func Survey(cars dataframe.DataFrame, coded []string) dataframe.DataFrame {
	kinds, missing := make([]string, cars.Ncol()), make([]int, cars.Ncol())
	for i, name := range cars.Names() {
		column := cars.Col(name)
		kinds[i] = "quantitative"
		if column.Type() == series.String || slices.Contains(coded, name) {
			kinds[i] = "qualitative"
		}
		for _, isMissing := range column.IsNaN() {
			if isMissing {
				missing[i]++
			}
		}
	}
	return dataframe.New(
		series.New(cars.Names(), series.String, "column"),
		series.New(kinds, series.String, "kind"),
		series.New(missing, series.Int, "missing"),
	)
}

// Describe returns the range, mean and standard deviation of each of columns,
// skipping its missing values.
func Describe(cars dataframe.DataFrame, columns []string) dataframe.DataFrame {
	type description struct {
		Column string  `dataframe:"column"`
		Min    float64 `dataframe:"min"`
		Max    float64 `dataframe:"max"`
		Mean   float64 `dataframe:"mean"`
		SD     float64 `dataframe:"sd"`
	}
	var rows []description
	for _, name := range columns {
		present := slices.DeleteFunc(cars.Col(name).Float(), math.IsNaN)
		mean, sd := stat.MeanStdDev(present, nil) // gonum divides by n − 1
		rows = append(rows, description{name, slices.Min(present), slices.Max(present), mean, sd})
	}
	return dataframe.LoadStructs(rows)
}

// DescribeWithout is Describe without the rows from first to last, which are
// counted from 1 and both left out.
func DescribeWithout(cars dataframe.DataFrame, columns []string, first, last int) dataframe.DataFrame {
	keep := make([]bool, cars.Nrow())
	for i := range keep {
		position := i + 1
		keep[i] = position < first || position > last
	}
	return Describe(cars.Subset(keep), columns)
}

// Correlations returns the correlation matrix of columns. Each pair uses the
// rows in which both are present.
func Correlations(cars dataframe.DataFrame, columns []string) dataframe.DataFrame {
	values := make([][]float64, len(columns))
	for i, name := range columns {
		values[i] = cars.Col(name).Float()
	}
	matrix := []series.Series{series.New(columns, series.String, "column")}
	for j, name := range columns {
		cells := make([]float64, len(columns))
		for i := range cells {
			cells[i] = correlation(values[i], values[j])
		}
		matrix = append(matrix, series.New(cells, series.Float, name))
	}
	return dataframe.New(matrix...)
}

func correlation(x, y []float64) float64 {
	xs, ys := make([]float64, 0, len(x)), make([]float64, 0, len(y))
	for row := range x {
		if !math.IsNaN(x[row]) && !math.IsNaN(y[row]) {
			xs, ys = append(xs, x[row]), append(ys, y[row])
		}
	}
	return stat.Correlation(xs, ys, nil)
}

// PredictMPG learns from train, and predicts the mpg of each row of test.
func PredictMPG(train, test dataframe.DataFrame) []float64 {
	// mpg falls steeply with weight at first and then levels off. Its logarithm
	// is much closer to a straight line.
	logMPG := train.Col("mpg").Float()
	for row, mpg := range logMPG {
		logMPG[row] = math.Log(mpg)
	}
	var coefficients, fitted mat.VecDense
	if err := coefficients.SolveVec(design(train), mat.NewVecDense(len(logMPG), logMPG)); err != nil {
		panic(err)
	}
	fitted.MulVec(design(test), &coefficients)

	predictions := make([]float64, test.Nrow())
	for row := range predictions {
		predictions[row] = math.Exp(fitted.AtVec(row))
	}
	return predictions
}

// design has a column of ones, for the intercept, and then the predictors.
// Weight and horsepower stand for the size of the car. Year is less strongly
// correlated with mpg, but it adds what they cannot: engines got better.
func design(cars dataframe.DataFrame) *mat.Dense {
	predictors := []string{"weight", "horsepower", "year"}
	x := mat.NewDense(cars.Nrow(), 1+len(predictors), nil)
	x.SetCol(0, slices.Repeat([]float64{1}, cars.Nrow()))
	for j, name := range predictors {
		x.SetCol(1+j, cars.Col(name).Float())
	}
	return x
}
