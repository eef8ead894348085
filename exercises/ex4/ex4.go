// Package ex4 tells classification, regression and clustering apart. The spec is in README.md.
package ex4

import "github.com/go-gota/gota/dataframe"

// Applications returns a row for each application in the spec, with the
// columns application and kind.
func Applications() dataframe.DataFrame {
	panic("TODO: task 1 in README.md")
}

// ErrorRate returns the share of wrong predictions among the rows whose
// response is known.
func ErrorRate(data dataframe.DataFrame, response, prediction string) float64 {
	panic("TODO: task 2 in README.md")
}

// MSE returns the mean squared error of the predictions over the rows whose
// response is known.
func MSE(data dataframe.DataFrame, response, prediction string) float64 {
	panic("TODO: task 3 in README.md")
}

// KMeans runs Lloyd's algorithm from the given centres until it settles, and
// returns the cluster of each row of data.
func KMeans(data, centres dataframe.DataFrame) []int {
	panic("TODO: task 4 in README.md")
}
