package marking

import (
	"github.com/go-gota/gota/dataframe"
	"github.com/go-gota/gota/series"

	"github.com/islr-go/islr-grader/datasets"
	"github.com/islr-go/islr-grader/grader/author"
	"github.com/islr-go/islr-grader/solutions/ex6"
)

type coefficientsFunc = func(train dataframe.DataFrame, response string) dataframe.DataFrame

var coefficients = author.Task[coefficientsFunc]{
	Name:      "Coefficients",
	Reference: ex6.Coefficients,
	Rule:      datasets.AnySolver("term"),
	Groups: []author.Group[coefficientsFunc]{
		{
			Name: "worked example", Example: true, Points: 1,
			Draw: func(_ *author.Case, call coefficientsFunc) {
				train, _ := exampleRows()
				call(train, "y")
			},
		},
		{
			Name: "any number of predictors", Points: 4, Cases: 3,
			Hint: "Fit the intercept and all the slopes together. The response can be any column.",
			Draw: func(c *author.Case, call coefficientsFunc) {
				call(inUnits(c.Rand, trainingRows(c), datasets.Uniform(c.Rand, 1+2*c.Index, 1, 5)...))
			},
		},
	},
	Mistakes: []author.Mistake[coefficientsFunc]{
		{
			Name: "no intercept",
			Hint: "your fit is forced through the origin. Add a column of ones for the intercept.",
			Func: func(train dataframe.DataFrame, response string) dataframe.DataFrame {
				return ex6.Coefficients(datasets.Mirrored(train), response)
			},
		},
		{
			Name: "intercept is the mean response",
			Hint: "your intercept is the mean response. That holds only for centred predictors; subtract each slope times its predictor's mean.",
			Func: func(train dataframe.DataFrame, response string) dataframe.DataFrame {
				return edited(train, response, func(_ []string, estimates []float64) { estimates[0] = train.Col(response).Mean() })
			},
		},
		{
			Name: "names shifted by one",
			Hint: "the estimates are right but beside the wrong terms. The intercept belongs to the column of ones.",
			Func: func(train dataframe.DataFrame, response string) dataframe.DataFrame {
				return edited(train, response, func(terms []string, _ []float64) { copy(terms, append(terms[1:], terms[0])) })
			},
		},
		{
			Name: "response taken as the last column",
			Hint: "you treat the last column as the response. Use the column that response names.",
			Func: func(train dataframe.DataFrame, _ string) dataframe.DataFrame {
				return ex6.Coefficients(train, train.Names()[train.Ncol()-1])
			},
		},
	},
}

// edited returns the right table after a change to it. The intercept comes first.
func edited(train dataframe.DataFrame, response string, edit func(terms []string, estimates []float64)) dataframe.DataFrame {
	right := ex6.Coefficients(train, response)
	terms, estimates := right.Col("term").Records(), right.Col("estimate").Float()
	edit(terms, estimates)
	return dataframe.New(series.New(terms, series.String, "term"), series.New(estimates, series.Float, "estimate"))
}
