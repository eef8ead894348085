// Package bayes finds the error that no method can avoid.
// The spec is in README.md.
package bayes

import (
	"slices"

	"github.com/go-gota/gota/dataframe"
	"github.com/go-gota/gota/series"
	"gonum.org/v1/gonum/floats"
)

// Split returns the reducible, irreducible and total mean squared error of the
// predictions in data.
func Split(data dataframe.DataFrame) (reducible, irreducible, total float64) {
	mse := func(a, b string) float64 {
		d := floats.Distance(data.Col(a).Float(), data.Col(b).Float(), 2)
		return d * d / float64(data.Nrow())
	}
	return mse("f", "prediction"), mse("y", "f"), mse("y", "prediction")
}

// Classify returns the most probable class in each row. A tie goes to the class
// that sorts first.
func Classify(probabilities dataframe.DataFrame) []string {
	classes := slices.Sorted(slices.Values(probabilities.Names()))
	var out []string
	for _, row := range points(probabilities, classes) {
		out = append(out, classes[floats.MaxIdx(row)]) // the first of equal maxima
	}
	return out
}

// Rate returns the Bayes error rate over the rows of probabilities.
func Rate(probabilities dataframe.DataFrame) float64 {
	sum := 0.0
	for _, row := range points(probabilities, probabilities.Names()) {
		sum += 1 - slices.Max(row)
	}
	return sum / float64(probabilities.Nrow())
}

// Gap returns, for each K, the observed and expected error rate of KNN on test,
// and how far the expected rate is above the Bayes rate.
func Gap(train, test, probabilities dataframe.DataFrame, ks []int) dataframe.DataFrame {
	classes := slices.Sorted(slices.Values(probabilities.Names()))
	chances := points(probabilities, classes)
	names := train.Drop("class").Names()
	known := points(train, names)
	labels, truth := train.Col("class").Records(), test.Col("class").Records()

	observed, expected, gap := make([]float64, len(ks)), make([]float64, len(ks)), make([]float64, len(ks))
	distances, order := make([]float64, len(known)), make([]int, len(known))
	for i, point := range points(test, names) {
		for j, row := range known {
			distances[j] = floats.Distance(row, point, 2)
		}
		floats.Argsort(distances, order)
		for j, k := range ks {
			votes := make([]float64, len(classes))
			for _, near := range order[:k] {
				votes[slices.Index(classes, labels[near])]++
			}
			choice := floats.MaxIdx(votes)
			if classes[choice] != truth[i] {
				observed[j]++
			}
			expected[j] += 1 - chances[i][choice]
			gap[j] += slices.Max(chances[i]) - chances[i][choice]
		}
	}

	flexibility, n := make([]float64, len(ks)), float64(test.Nrow())
	for j, k := range ks {
		flexibility[j] = 1 / float64(k)
		observed[j] /= n
		expected[j] /= n
		gap[j] /= n
	}
	return dataframe.New(
		series.New(flexibility, series.Float, "flexibility"),
		series.New(ks, series.Int, "k"),
		series.New(expected, series.Float, "expected"),
		series.New(observed, series.Float, "observed"),
		series.New(gap, series.Float, "gap"),
	)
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
