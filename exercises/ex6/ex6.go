// Package ex6 sets a parametric method against a non-parametric one.
// The spec is in README.md.
package ex6

import "github.com/go-gota/gota/dataframe"

// Coefficients returns the least-squares estimate of the intercept and of each
// predictor's slope.
func Coefficients(train dataframe.DataFrame, response string) dataframe.DataFrame {
	panic("TODO: task 1 in README.md")
}

// Strongest returns the predictor whose slope times its standard deviation is
// farthest from zero, and that product.
func Strongest(train dataframe.DataFrame, response string) (predictor string, effect float64) {
	panic("TODO: task 2 in README.md")
}

// Neighbours returns, for each row of test, the mean response of its k nearest
// rows of train.
func Neighbours(train, test dataframe.DataFrame, response string, k int) []float64 {
	panic("TODO: task 3 in README.md")
}

// Compare returns the test MSE of the linear model and of KNN, and names the
// method with the lower one.
func Compare(train, test dataframe.DataFrame, response string, k int) (linear, knn float64, winner string) {
	panic("TODO: task 4 in README.md")
}

// Approaches says which approach each description in the spec points to.
func Approaches() dataframe.DataFrame {
	panic("TODO: task 5 in README.md")
}
