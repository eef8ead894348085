// Package ex8 takes a first look at the College data. The spec is in README.md.
package ex8

import "github.com/go-gota/gota/dataframe"

// Summary returns the minimum, quartiles, mean and maximum of each numeric
// column, one a row.
func Summary(colleges dataframe.DataFrame) dataframe.DataFrame {
	panic("TODO: task 1 in README.md")
}

// MarkElite returns colleges with the column Elite added: Yes where Top10perc
// is greater than 50, and No elsewhere.
func MarkElite(colleges dataframe.DataFrame) dataframe.DataFrame {
	panic("TODO: task 2 in README.md")
}

// BoxPlots returns the numbers behind a box plot of value, a row for each group.
func BoxPlots(colleges dataframe.DataFrame, value, group string) dataframe.DataFrame {
	panic("TODO: task 3 in README.md")
}

// Histogram counts the values of a column in each bin [edges[i], edges[i+1]).
func Histogram(colleges dataframe.DataFrame, column string, edges []float64) []int {
	panic("TODO: task 4 in README.md")
}
