// Package bayes finds the error that no method can avoid.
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
	meanSquare := func(a, b string) float64 {
		gaps := data.Col(a).Float()
		floats.Sub(gaps, data.Col(b).Float())
		return floats.Dot(gaps, gaps) / float64(len(gaps))
	}
	return meanSquare("f", "prediction"), meanSquare("y", "f"), meanSquare("y", "prediction")
}

// Classify returns the most probable class in each row. A tie goes to the class
// that sorts first.
func Classify(probabilities dataframe.DataFrame) []string {
	classes := sortedClasses(probabilities)
	var predictions []string
	for _, row := range rows(probabilities, classes) {
		predictions = append(predictions, classes[floats.MaxIdx(row)])
	}
	return predictions
}

// Rate returns the Bayes error rate over the rows of probabilities.
func Rate(probabilities dataframe.DataFrame) float64 {
	return expectedError(probabilities, Classify(probabilities))
}

// Gap returns, for each K, the observed and expected error rate of KNN on test,
// and how far the expected rate is above the Bayes rate.
func Gap(train, test, probabilities dataframe.DataFrame, ks []int) dataframe.DataFrame {
	classes, truth := sortedClasses(probabilities), test.Col("class").Records()
	neighbours, floor := classesByDistance(train, test), Rate(probabilities)
	var flexibility, observed, expected, gap []float64
	for _, k := range ks {
		predictions, wrong := make([]string, len(truth)), 0
		for i := range truth {
			if predictions[i] = vote(neighbours[i][:k], classes); predictions[i] != truth[i] {
				wrong++
			}
		}
		rate := expectedError(probabilities, predictions)
		flexibility = append(flexibility, 1/float64(k))
		observed = append(observed, float64(wrong)/float64(len(truth)))
		expected = append(expected, rate)
		gap = append(gap, rate-floor)
	}
	return dataframe.New(
		series.New(ks, series.Int, "k"),
		series.New(flexibility, series.Float, "flexibility"),
		series.New(observed, series.Float, "observed"),
		series.New(expected, series.Float, "expected"),
		series.New(gap, series.Float, "gap"),
	)
}

// expectedError is the mean chance that a row's prediction is wrong.
func expectedError(probabilities dataframe.DataFrame, predictions []string) float64 {
	classes, sum := probabilities.Names(), 0.0
	for i, row := range rows(probabilities, classes) {
		sum += 1 - row[slices.Index(classes, predictions[i])]
	}
	return sum / float64(len(predictions))
}

// sortedClasses settles every tie, because MaxIdx returns the first of equal values.
func sortedClasses(probabilities dataframe.DataFrame) []string {
	return slices.Sorted(slices.Values(probabilities.Names()))
}

func vote(voters, classes []string) string {
	votes := make([]float64, len(classes))
	for _, class := range voters {
		votes[slices.Index(classes, class)]++
	}
	return classes[floats.MaxIdx(votes)]
}

// classesByDistance lists, for each row of test, the classes of the training
// rows from the nearest to the farthest.
func classesByDistance(train, test dataframe.DataFrame) [][]string {
	predictors := train.Drop("class").Names()
	points, classes := rows(train, predictors), train.Col("class").Records()
	distances, order := make([]float64, len(points)), make([]int, len(points))
	lists := make([][]string, test.Nrow())
	for i, query := range rows(test, predictors) {
		for row, point := range points {
			distances[row] = floats.Distance(point, query, 2)
		}
		floats.Argsort(distances, order)
		lists[i] = make([]string, len(order))
		for rank, row := range order {
			lists[i][rank] = classes[row]
		}
	}
	return lists
}

// rows reads the named columns into one slice a row.
func rows(frame dataframe.DataFrame, names []string) [][]float64 {
	cells := make([]float64, frame.Nrow()*len(names))
	for j, name := range names {
		for i, value := range frame.Col(name).Float() {
			cells[i*len(names)+j] = value
		}
	}
	return slices.Collect(slices.Chunk(cells, len(names)))
}
