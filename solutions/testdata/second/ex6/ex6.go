// Package ex6 sets a parametric method against a non-parametric one.
// The spec is in README.md.
package ex6

import (
	"math"
	"slices"

	"github.com/go-gota/gota/dataframe"
	"github.com/go-gota/gota/series"
	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
)

// Coefficients returns the least-squares estimate of the intercept and of each
// predictor's slope.
func Coefficients(train dataframe.DataFrame, response string) dataframe.DataFrame {
	names := predictors(train, response)
	intercept, slopes := fit(train, names, response)
	return dataframe.New(
		series.New(append(names, "intercept"), series.String, "term"),
		series.New(append(slopes, intercept), series.Float, "estimate"),
	)
}

// Strongest returns the predictor whose slope times its standard deviation is
// farthest from zero, and that product.
func Strongest(train dataframe.DataFrame, response string) (predictor string, effect float64) {
	names := predictors(train, response)
	_, slopes := fit(train, names, response)
	for j, name := range names {
		if e := slopes[j] * train.Col(name).StdDev(); j == 0 || math.Abs(e) > math.Abs(effect) {
			predictor, effect = name, e
		}
	}
	return predictor, effect
}

// Neighbours returns, for each row of test, the mean response of its k nearest
// rows of train.
func Neighbours(train, test dataframe.DataFrame, response string, k int) []float64 {
	names := predictors(train, response)
	known, y := points(train, names), train.Col(response).Float()
	distances, order := make([]float64, len(known)), make([]int, len(known))
	out := make([]float64, test.Nrow())
	for i, point := range points(test, names) {
		for j, row := range known {
			distances[j] = floats.Distance(row, point, 2)
		}
		floats.Argsort(distances, order)
		for _, j := range order[:k] {
			out[i] += y[j] / float64(k)
		}
	}
	return out
}

// Compare returns the test MSE of the linear model and of KNN, and names the
// method with the lower one.
func Compare(train, test dataframe.DataFrame, response string, k int) (linear, knn float64, winner string) {
	names := predictors(train, response)
	intercept, slopes := fit(train, names, response)
	y, local := test.Col(response).Float(), Neighbours(train, test, response, k)
	for i, point := range points(test, names) {
		a, b := y[i]-intercept-floats.Dot(slopes, point), y[i]-local[i]
		linear += a * a / float64(len(y))
		knn += b * b / float64(len(y))
	}
	if knn < linear {
		return linear, knn, "knn"
	}
	return linear, knn, "linear"
}

// Approaches says which approach each description in the spec points to.
func Approaches() dataframe.DataFrame {
	return dataframe.LoadRecords([][]string{
		{"item", "approach"},
		{"a", "parametric"},
		{"c", "parametric"},
		{"e", "parametric"},
		{"b", "non-parametric"},
		{"d", "non-parametric"},
	})
}

// predictors names every column but the response.
func predictors(train dataframe.DataFrame, response string) []string {
	return slices.DeleteFunc(train.Names(), func(name string) bool { return name == response })
}

// points returns the named columns of data, row by row.
func points(data dataframe.DataFrame, names []string) [][]float64 {
	rows := make([][]float64, data.Nrow())
	for _, name := range names {
		for i, v := range data.Col(name).Float() {
			rows[i] = append(rows[i], v)
		}
	}
	return rows
}

// fit solves for the slopes on centred columns, and recovers the intercept
// from the means.
func fit(train dataframe.DataFrame, names []string, response string) (intercept float64, slopes []float64) {
	centred := func(name string) ([]float64, float64) {
		column := train.Col(name)
		values, mean := column.Float(), column.Mean()
		floats.AddConst(-mean, values)
		return values, mean
	}
	a, means := mat.NewDense(train.Nrow(), len(names), nil), make([]float64, len(names))
	for j, name := range names {
		x, mean := centred(name)
		a.SetCol(j, x)
		means[j] = mean
	}
	y, mean := centred(response)
	var beta mat.VecDense
	if err := beta.SolveVec(a, mat.NewVecDense(len(y), y)); err != nil {
		panic(err)
	}
	slopes = mat.Col(nil, 0, &beta)
	return mean - floats.Dot(slopes, means), slopes
}
