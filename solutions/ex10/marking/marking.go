// Package marking says how ex10 is marked.
package marking

import (
	"slices"

	"github.com/go-gota/gota/dataframe"

	"github.com/islr-go/islr-grader/datasets"
	"github.com/islr-go/islr-grader/grader/author"
)

// Exercise explores the Boston data.
var Exercise = author.Exercise{
	ID:    "ex10",
	Title: "Crime and housing in Boston",
	Tasks: []author.AnyTask{associations, extremes, lowest, above},
}

// drawTracts samples tracts with the named columns and some others, one more in
// each case. zn, chas and rad get no noise, so they are full of ties.
func drawTracts(c *author.Case, others int, names ...string) dataframe.DataFrame {
	spare := slices.DeleteFunc([]string{"crim", "indus", "nox", "rm", "age", "dis", "lstat", "medv"},
		func(name string) bool { return slices.Contains(names, name) })
	names = datasets.Shuffled(c.Rand, append(datasets.Sample(c.Rand, others+c.Index, spare...), names...)...)
	return datasets.Resample(c.Rand, datasets.Boston().Select(names), datasets.VariantRows(c, 10), "zn", "chas", "rad")
}

// tally counts the values that are below value and those that equal it.
func tally(values []float64, value float64) (below, equal float64) {
	for _, other := range values {
		if other < value {
			below++
		} else if other == value {
			equal++
		}
	}
	return below, equal
}
