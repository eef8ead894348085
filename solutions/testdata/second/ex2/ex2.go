// Package ex2 says what kind of problem a study poses. The spec is in README.md.
package ex2

import (
	"github.com/go-gota/gota/dataframe"
	"github.com/go-gota/gota/series"
)

// Problem returns "regression" or "classification", the number of rows whose
// response is known, and the number of predictors.
func Problem(data dataframe.DataFrame, response string, ignore []string) (kind string, n, p int) {
	y := data.Col(response)
	kind = "classification"
	if t := y.Type(); t == series.Float || t == series.Int {
		kind = "regression"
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
		Name string `dataframe:"scenario"`
		Kind string `dataframe:"kind"`
		Goal string `dataframe:"goal"`
		N    int    `dataframe:"n"`
		P    int    `dataframe:"p"`
	}
	return dataframe.LoadStructs([]study{
		{"bicycles", "regression", "prediction", 30 + 31 + 30, 4},
		{"dollar", "regression", "prediction", 52, 3},
		{"houses", "regression", "both", 1200, 5},
		{"launch", "classification", "prediction", 20, 3 + 10},
		{"pay", "regression", "inference", 500, 3},
		{"postcodes", "classification", "prediction", 3000, 16 * 16},
		{"relapse", "classification", "inference", 240 - 15, 4},
		{"tumours", "classification", "both", 60, 2000 + 1},
		{"wheat", "regression", "inference", 12 * 8, 3},
	})
}
