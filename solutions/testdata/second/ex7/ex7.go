// Package ex7 classifies by K nearest neighbours. The spec is in README.md.
package ex7

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"github.com/go-gota/gota/dataframe"
)

// Distances returns the Euclidean distance from each row of train to the one
// row of point, over the columns that point has.
func Distances(train, point dataframe.DataFrame) []float64 {
	names := point.Names()
	return distances(points(train, names), points(point, names)[0])
}

// Predict returns, for each row of test, the most common label among its k
// nearest rows of train. A tied vote goes to the label that sorts first.
func Predict(train, test dataframe.DataFrame, response string, k int) []string {
	var out []string
	for _, labels := range ranked(train, test, response) {
		out = append(out, vote(labels[:k]))
	}
	return out
}

// BestK returns the K in ks that gets the fewest rows of validation wrong, and
// the largest such K if there are several.
func BestK(train, validation dataframe.DataFrame, response string, ks []int) int {
	truth, nearest := validation.Col(response).Records(), ranked(train, validation, response)
	best, fewest := 0, math.MaxInt
	for _, k := range ks {
		wrong := 0
		for i, labels := range nearest {
			if vote(labels[:k]) != truth[i] {
				wrong++
			}
		}
		if wrong < fewest || wrong == fewest && k > best {
			best, fewest = k, wrong
		}
	}
	return best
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

func distances(rows [][]float64, point []float64) []float64 {
	out := make([]float64, len(rows))
	for i, row := range rows {
		for j, v := range row {
			out[i] = math.Hypot(out[i], v-point[j])
		}
	}
	return out
}

// ranked returns, for each row of test, the training labels from nearest to farthest.
func ranked(train, test dataframe.DataFrame, response string) [][]string {
	names := train.Drop(response).Names()
	rows, labels := points(train, names), train.Col(response).Records()
	order := make([]int, len(rows))
	for i := range order {
		order[i] = i
	}
	out := make([][]string, test.Nrow())
	for i, point := range points(test, names) {
		d := distances(rows, point)
		slices.SortFunc(order, func(a, b int) int { return cmp.Compare(d[a], d[b]) })
		out[i] = make([]string, len(order))
		for rank, j := range order {
			out[i][rank] = labels[j]
		}
	}
	return out
}

// vote returns the most common label, and of several the one that sorts first.
func vote(labels []string) string {
	votes := map[string]int{}
	for _, label := range labels {
		votes[label]++
	}
	return slices.MinFunc(slices.Collect(maps.Keys(votes)), func(a, b string) int {
		return cmp.Or(cmp.Compare(votes[b], votes[a]), cmp.Compare(a, b))
	})
}
