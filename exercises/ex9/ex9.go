// Package ex9 describes the Auto data and predicts fuel economy from it. The spec is in README.md.
package ex9

import "github.com/go-gota/gota/dataframe"

// Survey says of each column whether it is quantitative or qualitative, and how
// many of its values are missing.
func Survey(cars dataframe.DataFrame, coded []string) dataframe.DataFrame {
	panic("TODO: task 1 in README.md")
}

// Describe returns the range, mean and standard deviation of each of columns,
// skipping its missing values.
func Describe(cars dataframe.DataFrame, columns []string) dataframe.DataFrame {
	panic("TODO: task 2 in README.md")
}

// DescribeWithout is Describe without the rows from first to last, which are
// counted from 1 and both left out.
func DescribeWithout(cars dataframe.DataFrame, columns []string, first, last int) dataframe.DataFrame {
	panic("TODO: task 3 in README.md")
}

// Correlations returns the correlation matrix of columns. Each pair uses the
// rows in which both are present.
func Correlations(cars dataframe.DataFrame, columns []string) dataframe.DataFrame {
	panic("TODO: task 4 in README.md")
}

// PredictMPG learns from train, and predicts the mpg of each row of test.
func PredictMPG(train, test dataframe.DataFrame) []float64 {
	panic("TODO: task 5 in README.md")
}
