// Package ex7 classifies by K nearest neighbours. The spec is in README.md.
package ex7

import "github.com/go-gota/gota/dataframe"

// Distances returns the Euclidean distance from each row of train to the one
// row of point, over the columns that point has.
func Distances(train, point dataframe.DataFrame) []float64 {
	panic("TODO: task 1 in README.md")
}

// Predict returns, for each row of test, the most common label among its k
// nearest rows of train. A tied vote goes to the label that sorts first.
func Predict(train, test dataframe.DataFrame, response string, k int) []string {
	panic("TODO: task 2 in README.md")
}

// BestK returns the K in ks that gets the fewest rows of validation wrong, and
// the largest such K if there are several.
func BestK(train, validation dataframe.DataFrame, response string, ks []int) int {
	panic("TODO: task 3 in README.md")
}
