// Package ex4 tells classification, regression and clustering apart. The spec is in README.md.
package ex4

import (
	"math"

	"github.com/go-gota/gota/dataframe"
	"gonum.org/v1/gonum/floats"
)

// Applications returns a row for each application in the spec, with the
// columns application and kind.
func Applications() dataframe.DataFrame {
	return dataframe.LoadRecords([][]string{
		{"kind", "application"},
		{"classification", "fraud"},
		{"classification", "pollen"},
		{"regression", "ambulances"},
		{"regression", "wards"},
		{"clustering", "shoppers"},
		{"clustering", "letters"},
	})
}

// ErrorRate returns the share of wrong predictions among the rows whose
// response is known.
func ErrorRate(data dataframe.DataFrame, response, prediction string) float64 {
	truth, guess := data.Col(response).Records(), data.Col(prediction).Records()
	var wrong, n float64
	for i, missing := range data.Col(response).IsNaN() {
		if missing {
			continue
		}
		n++
		if truth[i] != guess[i] {
			wrong++
		}
	}
	return wrong / n
}

// MSE returns the mean squared error of the predictions over the rows whose
// response is known.
func MSE(data dataframe.DataFrame, response, prediction string) float64 {
	guess := data.Col(prediction).Float()
	var sum, n float64
	for i, y := range data.Col(response).Float() {
		if !math.IsNaN(y) {
			sum += (y - guess[i]) * (y - guess[i])
			n++
		}
	}
	return sum / n
}

// KMeans runs Lloyd's algorithm from the given centres until it settles, and
// returns the cluster of each row of data.
func KMeans(data, centres dataframe.DataFrame) []int {
	names := centres.Names()
	rows, means := points(data, names), points(centres, names)
	clusters := make([]int, len(rows)) // numbered from 1; 0 is not yet assigned
	distances := make([]float64, len(means))
	for {
		changed := false
		for i, row := range rows {
			for k, mean := range means {
				distances[k] = floats.Distance(row, mean, 2)
			}
			if c := floats.MinIdx(distances) + 1; c != clusters[i] {
				clusters[i], changed = c, true
			}
		}
		if !changed {
			return clusters
		}
		for k := range means {
			sum, n := make([]float64, len(names)), 0.0
			for i, row := range rows {
				if clusters[i] == k+1 {
					floats.Add(sum, row)
					n++
				}
			}
			if n > 0 {
				floats.ScaleTo(means[k], 1/n, sum)
			}
		}
	}
}

// points returns the named columns of data, row by row.
func points(data dataframe.DataFrame, names []string) [][]float64 {
	rows := make([][]float64, data.Nrow())
	for _, name := range names {
		for i, v := range data.Col(name).Float() {
			rows[i] = append(rows[i], v)
		}
	}
	return rows
}
