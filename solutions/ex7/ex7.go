// Package ex7 classifies by K nearest neighbours.
package ex7

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-gota/gota/dataframe"
)

// Distances returns the Euclidean distance from each row of train to the one
// row of point, over the columns that point has.
func Distances(train, point dataframe.DataFrame) []float64 {
	predictors := point.Names()
	return distancesTo(rows(point, predictors)[0], rows(train, predictors))
}

// Predict returns, for each row of test, the most common label among its k
// nearest rows of train. A tied vote goes to the label that sorts first.
func Predict(train, test dataframe.DataFrame, response string, k int) []string {
	var predictions []string
	for _, labels := range labelsByDistance(train, test, response) {
		predictions = append(predictions, vote(labels[:k]))
	}
	return predictions
}

// BestK returns the K in ks that gets the fewest rows of validation wrong, and
// the largest such K if there are several.
func BestK(train, validation dataframe.DataFrame, response string, ks []int) int {
	truth := validation.Col(response).Records()
	// The order of a row's neighbours does not depend on K, so find it once.
	neighbours := labelsByDistance(train, validation, response)
	best, fewest := 0, math.MaxInt
	for _, k := range ks {
		wrong := 0
		for i, labels := range neighbours {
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

// labelsByDistance lists, for each row of test, the training labels from the
// nearest to the farthest.
func labelsByDistance(train, test dataframe.DataFrame, response string) [][]string {
	type neighbour struct {
		distance float64
		row      int
	}
	predictors := slices.DeleteFunc(train.Names(), func(name string) bool { return name == response })
	points, labels := rows(train, predictors), train.Col(response).Records()
	neighbours := make([]neighbour, len(points))
	var lists [][]string
	for _, query := range rows(test, predictors) {
		for row, distance := range distancesTo(query, points) {
			neighbours[row] = neighbour{distance, row}
		}
		slices.SortFunc(neighbours, func(a, b neighbour) int { return cmp.Compare(a.distance, b.distance) })
		list := make([]string, len(neighbours))
		for rank, n := range neighbours {
			list[rank] = labels[n.row]
		}
		lists = append(lists, list)
	}
	return lists
}

// vote returns the most common label. It never ranges over the map, because Go
// visits a map in random order and a tie would then be settled by chance.
func vote(labels []string) string {
	votes := map[string]int{}
	for _, label := range labels {
		votes[label]++
	}
	winner := labels[0]
	for _, label := range labels {
		if votes[label] > votes[winner] || votes[label] == votes[winner] && label < winner {
			winner = label
		}
	}
	return winner
}

func distancesTo(query []float64, points [][]float64) []float64 {
	distances := make([]float64, len(points))
	for i, point := range points {
		sum := 0.0
		for j := range query {
			gap := point[j] - query[j]
			sum += gap * gap
		}
		distances[i] = math.Sqrt(sum)
	}
	return distances
}

// rows reads the named columns into one slice a row. Col copies a whole column,
// so it is called once for each and not inside the loops over rows.
func rows(frame dataframe.DataFrame, names []string) [][]float64 {
	points := make([][]float64, frame.Nrow())
	for _, name := range names {
		for i, value := range frame.Col(name).Float() {
			points[i] = append(points[i], value)
		}
	}
	return points
}
