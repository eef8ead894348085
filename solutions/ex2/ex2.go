// Package ex2 says what kind of problem a study poses.
package ex2

import (
	"github.com/go-gota/gota/dataframe"
	"github.com/go-gota/gota/series"
)

const (
	regression     = "regression"
	classification = "classification"
)

// Problem returns "regression" or "classification", the number of rows whose
// response is known, and the number of predictors.
func Problem(data dataframe.DataFrame, response string, ignore []string) (kind string, n, p int) {
	y := data.Col(response)
	kind = classification
	if y.Type() == series.Float || y.Type() == series.Int {
		kind = regression
	}
	for _, missing := range y.IsNaN() {
		if !missing {
			n++
		}
	}
	return kind, n, data.Ncol() - 1 - len(ignore)
}

// Scenarios returns a row for each study in the spec, with the columns
// scenario, kind, goal, n and p.
func Scenarios() dataframe.DataFrame {
	type study struct {
		Scenario string `dataframe:"scenario"`
		Kind     string `dataframe:"kind"`
		Goal     string `dataframe:"goal"`
		N        int    `dataframe:"n"`
		P        int    `dataframe:"p"`
	}
	return dataframe.LoadStructs([]study{
		// Industry is one predictor, however many industries there are.
		{"pay", regression, "inference", 500, 3},
		{"launch", classification, "prediction", 20, 3 + 10},
		{"dollar", regression, "prediction", 52, 3},
		// A case is a plot. Whether f is linear is a question of inference.
		{"wheat", regression, "inference", 12 * 8, 3},
		// 0 and 1 stand for classes, and the patient number is an identifier.
		{"relapse", classification, "inference", 240 - 15, 4},
		// Digits are classes: a 7 read as an 8 is no better than a 7 read as a 1.
		{"postcodes", classification, "prediction", 3000, 16 * 16},
		{"houses", regression, "both", 1200, 5},
		// Nothing stops p from exceeding n.
		{"tumours", classification, "both", 60, 2000 + 1},
		// A count is a quantity, and a day without its wind speed is still a case.
		{"bicycles", regression, "prediction", 30 + 31 + 30, 4},
	})
}
