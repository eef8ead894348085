// Package bayes finds the error that no method can avoid.
// The spec is in README.md.
package bayes

import "github.com/go-gota/gota/dataframe"

// Split returns the reducible, irreducible and total mean squared error of the
// predictions in data.
func Split(data dataframe.DataFrame) (reducible, irreducible, total float64) {
	panic("TODO: task 1 in README.md")
}

// Classify returns the most probable class in each row. A tie goes to the class
// that sorts first.
func Classify(probabilities dataframe.DataFrame) []string {
	panic("TODO: task 2 in README.md")
}

// Rate returns the Bayes error rate over the rows of probabilities.
func Rate(probabilities dataframe.DataFrame) float64 {
	panic("TODO: task 3 in README.md")
}

// Gap returns, for each K, the observed and expected error rate of KNN on test,
// and how far the expected rate is above the Bayes rate.
func Gap(train, test, probabilities dataframe.DataFrame, ks []int) dataframe.DataFrame {
	panic("TODO: task 4 in README.md")
}
