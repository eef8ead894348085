// Package ex4 tells classification, regression and clustering apart.
package ex4

import (
	"slices"

	"github.com/go-gota/gota/dataframe"
	"github.com/go-gota/gota/series"
	"gonum.org/v1/gonum/floats"
)

// Applications returns a row for each application in the spec, with the
// columns application and kind.
func Applications() dataframe.DataFrame {
	return dataframe.LoadRecords([][]string{
		{"application", "kind"},
		{"shoppers", "clustering"},
		// 0 and 1 stand for classes.
		{"fraud", "classification"},
		{"ambulances", "regression"},
		// The labels are made up afterwards: no letter comes with one.
		{"letters", "clustering"},
		// A count is a quantity.
		{"wards", "regression"},
		// The groups are known beforehand, from labelled examples.
		{"pollen", "classification"},
	})
}

// ErrorRate returns the share of wrong predictions among the rows whose
// response is known.
func ErrorRate(data dataframe.DataFrame, response, prediction string) float64 {
	return meanLoss(data, response, prediction, func(truth, guess series.Element) float64 {
		if truth.String() == guess.String() {
			return 0
		}
		return 1
	})
}

// MSE returns the mean squared error of the predictions over the rows whose
// response is known.
func MSE(data dataframe.DataFrame, response, prediction string) float64 {
	return meanLoss(data, response, prediction, func(truth, guess series.Element) float64 {
		gap := truth.Float() - guess.Float()
		return gap * gap
	})
}

// meanLoss is all of supervised scoring: only the cost of one prediction
// differs between classification and regression.
func meanLoss(data dataframe.DataFrame, response, prediction string, loss func(truth, guess series.Element) float64) float64 {
	truths, guesses := data.Col(response), data.Col(prediction)
	sum, n := 0.0, 0.0
	for row, missing := range truths.IsNaN() {
		if !missing {
			sum += loss(truths.Elem(row), guesses.Elem(row))
			n++
		}
	}
	return sum / n
}

// KMeans runs Lloyd's algorithm from the given centres until it settles, and
// returns the cluster of each row of data.
func KMeans(data, centres dataframe.DataFrame) []int {
	points := coordinates(data, centres.Names())
	clusters := assign(points, coordinates(centres, centres.Names()))
	// Each change lowers the total squared distance to the centres, so this must end.
	for {
		next := assign(points, means(points, clusters, centres.Nrow()))
		if slices.Equal(next, clusters) {
			return clusters
		}
		clusters = next
	}
}

// assign returns the index of each point's nearest centre.
func assign(points, centres [][]float64) []int {
	clusters, distances := make([]int, len(points)), make([]float64, len(centres))
	for i, point := range points {
		for k, centre := range centres {
			distances[k] = floats.Distance(point, centre, 2)
		}
		clusters[i] = floats.MinIdx(distances)
	}
	return clusters
}

// means returns the mean of each of k clusters. The spec promises that none is empty.
func means(points [][]float64, clusters []int, k int) [][]float64 {
	centres := make([][]float64, k)
	for cluster := range centres {
		sum, size := make([]float64, len(points[0])), 0.0
		for i, point := range points {
			if clusters[i] == cluster {
				floats.Add(sum, point)
				size++
			}
		}
		floats.Scale(1/size, sum)
		centres[cluster] = sum
	}
	return centres
}

// coordinates reads the named columns into one slice a row.
func coordinates(frame dataframe.DataFrame, names []string) [][]float64 {
	points := make([][]float64, frame.Nrow())
	for _, name := range names {
		for i, value := range frame.Col(name).Float() {
			points[i] = append(points[i], value)
		}
	}
	return points
}
