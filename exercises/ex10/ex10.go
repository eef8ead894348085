// Package ex10 explores crime and housing in the Boston data. The spec is in README.md.
package ex10

import "github.com/go-gota/gota/dataframe"

// Associations returns each other column's rank correlation with target, from
// the strongest to the weakest.
func Associations(tracts dataframe.DataFrame, target string) dataframe.DataFrame {
	panic("TODO: task 1 in README.md")
}

// Extremes returns the positions, from 1, of the tracts that are more than z
// standard deviations above the mean of column.
func Extremes(tracts dataframe.DataFrame, column string, z float64) []int {
	panic("TODO: task 2 in README.md")
}

// Lowest returns the value and percentile, in every column, of each tract that
// has the lowest value of column.
func Lowest(tracts dataframe.DataFrame, column string) dataframe.DataFrame {
	panic("TODO: task 3 in README.md")
}

// Above counts the tracts in which column is greater than threshold, and sets
// their median in every column beside that of all tracts.
func Above(tracts dataframe.DataFrame, column string, threshold float64) (count int, medians dataframe.DataFrame) {
	panic("TODO: task 4 in README.md")
}
