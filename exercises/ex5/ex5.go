// Package ex5 measures what flexibility buys and what it costs.
// The spec is in README.md.
package ex5

import "github.com/go-gota/gota/dataframe"

// ByDegree returns the training and test MSE of a polynomial of each degree.
func ByDegree(train, test dataframe.DataFrame, degrees []int) dataframe.DataFrame {
	panic("TODO: task 1 in README.md")
}

// BySize returns the training and test MSE of one polynomial model, fitted to
// the first n rows of train for each n in sizes.
func BySize(train, test dataframe.DataFrame, degree int, sizes []int) dataframe.DataFrame {
	panic("TODO: task 2 in README.md")
}

// OverfitsFrom returns the next listed degree above the one with the lowest
// test MSE, or 0 if there is none.
func OverfitsFrom(errors dataframe.DataFrame) int {
	panic("TODO: task 3 in README.md")
}

// RowsNeeded returns the smallest of sizes from which the flexible degree
// always has a lower test MSE than the rigid one, or 0 if there is none.
func RowsNeeded(train, test dataframe.DataFrame, rigid, flexible int, sizes []int) int {
	panic("TODO: task 4 in README.md")
}

// Claims says how often each claim in the spec holds.
func Claims() dataframe.DataFrame {
	panic("TODO: task 5 in README.md")
}
