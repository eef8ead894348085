// Package ex6 sets a parametric method against a non-parametric one.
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
	return dataframe.New(
		series.New(append([]string{"intercept"}, predictors(train, response)...), series.String, "term"),
		series.New(fitLine(train, response), series.Float, "estimate"),
	)
}

// Strongest returns the predictor whose slope times its standard deviation is
// farthest from zero, and that product.
func Strongest(train dataframe.DataFrame, response string) (predictor string, effect float64) {
	slopes := fitLine(train, response)[1:]
	for j, name := range predictors(train, response) {
		if candidate := slopes[j] * train.Col(name).StdDev(); math.Abs(candidate) > math.Abs(effect) {
			predictor, effect = name, candidate
		}
	}
	return predictor, effect
}

// Neighbours returns, for each row of test, the mean response of its k nearest
// rows of train.
func Neighbours(train, test dataframe.DataFrame, response string, k int) []float64 {
	names := predictors(train, response)
	points, queries, y := matrix(train, names), matrix(test, names), train.Col(response).Float()
	distances, nearest := make([]float64, len(y)), make([]int, len(y))
	predictions := make([]float64, test.Nrow())
	for i := range predictions {
		for row := range distances {
			distances[row] = floats.Distance(points.RawRowView(row), queries.RawRowView(i), 2)
		}
		floats.Argsort(distances, nearest)
		for _, row := range nearest[:k] {
			predictions[i] += y[row] / float64(k)
		}
	}
	return predictions
}

// Compare returns the test MSE of the linear model and of KNN, and names the
// method with the lower one.
func Compare(train, test dataframe.DataFrame, response string, k int) (linear, knn float64, winner string) {
	coefficients, queries := fitLine(train, response), matrix(test, predictors(train, response))
	onLine := make([]float64, test.Nrow())
	for i := range onLine {
		onLine[i] = coefficients[0] + floats.Dot(coefficients[1:], queries.RawRowView(i))
	}
	y := test.Col(response).Float()
	linear, knn = mse(y, onLine), mse(y, Neighbours(train, test, response, k))
	if knn < linear {
		return linear, knn, "knn"
	}
	return linear, knn, "linear"
}

// Approaches says which approach each description in the spec points to.
func Approaches() dataframe.DataFrame {
	return dataframe.LoadRecords([][]string{
		{"item", "approach"},
		{"a", "parametric"},     // Very flexible, but its form and its 13 parameters are fixed in advance.
		{"b", "non-parametric"}, // Very rigid, but it assumes no form.
		{"c", "parametric"},     // Few rows, and coefficients that can be explained.
		{"d", "non-parametric"}, // Plenty of rows, no known form, and nothing to explain.
		{"e", "parametric"},     // A wrong form is a bias that more rows cannot remove.
	})
}

// fitLine returns the intercept, then a slope for each predictor.
func fitLine(train dataframe.DataFrame, response string) []float64 {
	n := train.Nrow()
	var design mat.Dense
	design.Augment(mat.NewVecDense(n, slices.Repeat([]float64{1}, n)), matrix(train, predictors(train, response)))
	var coefficients mat.VecDense
	if err := coefficients.SolveVec(&design, mat.NewVecDense(n, train.Col(response).Float())); err != nil {
		panic(err)
	}
	return coefficients.RawVector().Data
}

func mse(observed, predicted []float64) float64 {
	distance := floats.Distance(observed, predicted, 2)
	return distance * distance / float64(len(observed))
}

func predictors(train dataframe.DataFrame, response string) []string {
	return slices.DeleteFunc(train.Names(), func(name string) bool { return name == response })
}

// matrix holds the named columns, in that order whatever the frame's own.
func matrix(frame dataframe.DataFrame, names []string) *mat.Dense {
	values := mat.NewDense(frame.Nrow(), len(names), nil)
	for j, name := range names {
		values.SetCol(j, frame.Col(name).Float())
	}
	return values
}
