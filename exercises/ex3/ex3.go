// Package ex3 splits test error into bias, variance and noise. The spec is in README.md.
package ex3

import "github.com/go-gota/gota/dataframe"

// Curves fits a polynomial of each degree to each replicate in train. It
// returns a row for each degree, with the columns degree, bias2, variance,
// irreducible, train_mse and test_mse.
func Curves(train, test dataframe.DataFrame, degrees []int, noiseVar float64) dataframe.DataFrame {
	panic("TODO: task 1 in README.md")
}

// Sketch returns idealised curves on the given grid, with the columns
// flexibility, bias2, variance, irreducible, train_mse and test_mse.
func Sketch(flexibility []float64) dataframe.DataFrame {
	panic("TODO: task 2 in README.md")
}
