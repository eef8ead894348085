// Package marking says how ex9 is marked.
package marking

import (
	"slices"

	"github.com/go-gota/gota/dataframe"
	"github.com/go-gota/gota/series"

	"github.com/islr-go/islr-grader/datasets"
	"github.com/islr-go/islr-grader/grader/author"
)

// Exercise describes the Auto data and predicts from it.
var Exercise = author.Exercise{
	ID:    "ex9",
	Title: "What predicts a car's fuel economy?",
	Tasks: []author.AnyTask{survey, describe, describeWithout, correlations, predictMPG},
}

var (
	quantitative = []string{"mpg", "cylinders", "displacement", "horsepower", "weight", "acceleration", "year"}
	// discrete columns get no noise.
	discrete = []string{"cylinders", "year", "origin"}
)

// drawCars returns a sample of cars, and all its columns but one. Those are a
// Float column and some others, more of them in each case, with at least one Int.
func drawCars(c *author.Case) (cars dataframe.DataFrame, columns []string) {
	columns = datasets.Shuffled(c.Rand, append(datasets.Sample(c.Rand, 2+c.Index, "displacement", "horsepower", "weight"), "mpg")...)
	table := datasets.Auto().Select(datasets.Shuffled(c.Rand, append([]string{"origin"}, columns...)...))
	return datasets.Resample(c.Rand, table, datasets.VariantRows(c, 10), discrete...), columns
}

// withGaps makes values missing from all of columns but the first. One is in the
// top row, the only place where a gap spoils gota's Min and Max.
func withGaps(c *author.Case, cars dataframe.DataFrame, columns []string) dataframe.DataFrame {
	column := cars.Col(columns[1])
	datasets.SetMissing(column, 0)
	return datasets.WithMissing(c.Rand, cars.Mutate(column), columns[2:]...)
}

// completeRows drops each row in which any of columns is missing.
func completeRows(cars dataframe.DataFrame, columns []string) dataframe.DataFrame {
	keep := slices.Repeat([]bool{true}, cars.Nrow())
	for _, name := range columns {
		for row, missing := range cars.Col(name).IsNaN() {
			keep[row] = keep[row] && !missing
		}
	}
	return cars.Subset(keep)
}

func missingAsZero(cars dataframe.DataFrame, columns []string) dataframe.DataFrame {
	for _, name := range columns {
		cars = cars.Mutate(cars.Col(name).Map(func(cell series.Element) series.Element {
			if cell.IsNA() {
				cell.Set(0)
			}
			return cell
		}))
	}
	return cars
}

// recomputed gives one column of an answer a new value for each of the cars'
// columns that the answer has a row for.
func recomputed[T any](answer, cars dataframe.DataFrame, column string, cell func(series.Series) T) dataframe.DataFrame {
	var cells []T
	for _, name := range answer.Col("column").Records() {
		cells = append(cells, cell(cars.Col(name)))
	}
	return answer.Mutate(series.New(cells, answer.Col(column).Type(), column))
}
