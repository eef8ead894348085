// Package marking says how bayes is marked.
package marking

import (
	"github.com/go-gota/gota/dataframe"
	"github.com/go-gota/gota/series"

	"github.com/islr-go/islr-grader/datasets"
	"github.com/islr-go/islr-grader/grader/author"
)

// Exercise is irreducible error, in regression and in classification.
var Exercise = author.Exercise{
	ID:    "bayes",
	Title: "The error that no method avoids",
	Tasks: []author.AnyTask{split, classify, rate, gap},
}

func examplePredictions() dataframe.DataFrame {
	return dataframe.New(datasets.Columns([][]float64{{3, 2, 2.5}, {4, 5, 3}}, []string{"y", "f", "prediction"})...)
}

func exampleProbabilities() dataframe.DataFrame {
	return dataframe.New(datasets.Columns([][]float64{{0.3, 0.7}, {0.4, 0.6}, {0.9, 0.1}}, []string{"Red", "Blue"})...)
}

func exampleRows(x ...float64) dataframe.DataFrame {
	return dataframe.New(series.New(x, series.Float, "x"), series.New([]string{"Blue", "Red", "Red"}, series.String, "class"))
}

func rowCount(c *author.Case, public int) int {
	if c.Hidden {
		return datasets.Between(c.Rand, 2*public, 3*public)
	}
	return public
}
