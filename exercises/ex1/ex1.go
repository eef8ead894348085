// Package ex1 sets a rigid method against a flexible one.
// The spec is in README.md.
package ex1

import "github.com/go-gota/gota/dataframe"

// Predict fits an additive polynomial of the given degree to train by least
// squares, and returns its prediction for each row of test.
func Predict(train, test dataframe.DataFrame, degree int) []float64 {
	panic("TODO: task 1 in README.md")
}

// Errors fits that model to train, and returns its MSE on train and on test.
func Errors(train, test dataframe.DataFrame, degree int) (trainMSE, testMSE float64) {
	panic("TODO: task 2 in README.md")
}

// Compare returns the test MSE of degrees 1 and 3, each averaged over the
// replicates in train, and names the method with the lower one.
func Compare(train, test dataframe.DataFrame) (rigid, flexible float64, winner string) {
	panic("TODO: task 3 in README.md")
}

// Verdicts says which kind of method should do better in each setting.
func Verdicts() dataframe.DataFrame {
	panic("TODO: task 4 in README.md")
}
