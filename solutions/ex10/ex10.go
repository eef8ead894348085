// Package ex10 explores crime and housing in the Boston data.
package ex10

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-gota/gota/dataframe"
	"github.com/go-gota/gota/series"
	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"
)

// Associations returns each other column's rank correlation with target, from
// the strongest to the weakest.
func Associations(tracts dataframe.DataFrame, target string) dataframe.DataFrame {
	type association struct {
		Column string  `dataframe:"column"`
		Rho    float64 `dataframe:"rho"`
	}
	var rows []association
	targetRanks := ranks(tracts.Col(target).Float())
	for _, name := range tracts.Names() {
		if name != target {
			rows = append(rows, association{name, stat.Correlation(ranks(tracts.Col(name).Float()), targetRanks, nil)})
		}
	}
	slices.SortFunc(rows, func(a, b association) int { return cmp.Compare(math.Abs(b.Rho), math.Abs(a.Rho)) })
	return dataframe.LoadStructs(rows)
}

// ranks gives each run of equal values the mean of the ranks that it covers.
func ranks(values []float64) []float64 {
	sorted, rows := slices.Clone(values), make([]int, len(values))
	floats.Argsort(sorted, rows) // sorted[i] came from values[rows[i]]
	ranked := make([]float64, len(values))
	for start, end := 0, 0; start < len(sorted); start = end {
		for end < len(sorted) && sorted[end] == sorted[start] {
			end++
		}
		for _, row := range rows[start:end] {
			ranked[row] = float64(start+1+end) / 2
		}
	}
	return ranked
}

// Extremes returns the positions, from 1, of the tracts that are more than z
// standard deviations above the mean of column.
func Extremes(tracts dataframe.DataFrame, column string, z float64) []int {
	values := tracts.Col(column).Float()
	mean, sd := stat.MeanStdDev(values, nil) // gonum divides by n − 1
	var positions []int
	for row, value := range values {
		if value > mean+z*sd {
			positions = append(positions, row+1)
		}
	}
	return positions
}

// Lowest returns the value and percentile, in every column, of each tract that
// has the lowest value of column.
func Lowest(tracts dataframe.DataFrame, column string) dataframe.DataFrame {
	type standing struct {
		Position   int     `dataframe:"position"`
		Column     string  `dataframe:"column"`
		Value      float64 `dataframe:"value"`
		Percentile float64 `dataframe:"percentile"`
	}
	var rows []standing
	chosen := tracts.Col(column).Float()
	lowest := slices.Min(chosen)
	for _, name := range tracts.Names() {
		all := tracts.Col(name).Float()
		for row, value := range all {
			// == is safe here, since lowest is a copy of one of these numbers.
			if chosen[row] == lowest {
				atMost := floats.Count(func(other float64) bool { return other <= value }, all)
				rows = append(rows, standing{row + 1, name, value, 100 * float64(atMost) / float64(len(all))})
			}
		}
	}
	return dataframe.LoadStructs(rows)
}

// Above counts the tracts in which column is greater than threshold, and sets
// their median in every column beside that of all tracts.
func Above(tracts dataframe.DataFrame, column string, threshold float64) (count int, medians dataframe.DataFrame) {
	var rows []int
	for row, value := range tracts.Col(column).Float() {
		if value > threshold {
			rows = append(rows, row)
		}
	}
	var above, overall []float64
	for _, name := range tracts.Names() {
		all := tracts.Col(name)
		above = append(above, median(all.Subset(rows).Float()))
		overall = append(overall, median(all.Float()))
	}
	return len(rows), dataframe.New(
		series.New(tracts.Names(), series.String, "column"),
		series.New(above, series.Float, "above"),
		series.New(overall, series.Float, "overall"),
	)
}

// median sorts values. If their number is odd, the two in the middle are the same one.
func median(values []float64) float64 {
	slices.Sort(values)
	return (values[(len(values)-1)/2] + values[len(values)/2]) / 2
}
