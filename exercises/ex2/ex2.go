// Package ex2 says what kind of problem a study poses. The spec is in README.md.
package ex2

import "github.com/go-gota/gota/dataframe"

// Problem returns "regression" or "classification", the number of rows whose
// response is known, and the number of predictors.
func Problem(data dataframe.DataFrame, response string, ignore []string) (kind string, n, p int) {
	panic("TODO: task 1 in README.md")
}

// Scenarios returns a row for each study in the spec, with the columns
// scenario, kind, goal, n and p.
func Scenarios() dataframe.DataFrame {
	panic("TODO: task 2 in README.md")
}
