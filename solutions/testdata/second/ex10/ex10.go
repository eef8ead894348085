// Package ex10 explores crime and housing in the Boston data. The spec is in README.md.
package ex10

import (
	"cmp"
	"math"
	"slices"
	"sort"

	"github.com/go-gota/gota/dataframe"
	"github.com/go-gota/gota/series"
	"gonum.org/v1/gonum/stat"
)

// Associations returns each other column's rank correlation with target, from
// the strongest to the weakest.
func Associations(tracts dataframe.DataFrame, target string) dataframe.DataFrame {
	base := ranks(tracts.Col(target).Float())
	var names []string
	rho := map[string]float64{}
	for _, name := range tracts.Names() {
		if name != target {
			names = append(names, name)
			rho[name] = stat.Correlation(base, ranks(tracts.Col(name).Float()), nil)
		}
	}
	slices.SortFunc(names, func(a, b string) int { return cmp.Compare(math.Abs(rho[b]), math.Abs(rho[a])) })
	values := make([]float64, len(names))
	for i, name := range names {
		values[i] = rho[name]
	}
	return dataframe.New(series.New(values, series.Float, "rho"), series.New(names, series.String, "column"))
}

// Extremes returns the positions, from 1, of the tracts that are more than z
// standard deviations above the mean of column.
func Extremes(tracts dataframe.DataFrame, column string, z float64) []int {
	values := tracts.Col(column)
	mean, sd := values.Mean(), values.StdDev()
	var positions []int
	for i, v := range values.Float() {
		if v-mean > z*sd {
			positions = append(positions, i+1)
		}
	}
	return positions
}

// Lowest returns the value and percentile, in every column, of each tract that
// has the lowest value of column.
func Lowest(tracts dataframe.DataFrame, column string) dataframe.DataFrame {
	key := tracts.Col(column).Float()
	lowest := slices.Min(key)
	var positions []int
	var names []string
	var values, percentiles []float64
	for _, name := range tracts.Names() {
		x := tracts.Col(name).Float()
		sorted := slices.Sorted(slices.Values(x))
		for i, v := range x {
			if key[i] == lowest {
				positions, names, values = append(positions, i+1), append(names, name), append(values, v)
				percentiles = append(percentiles, 100*stat.CDF(v, stat.Empirical, sorted, nil))
			}
		}
	}
	return dataframe.New(
		series.New(names, series.String, "column"),
		series.New(positions, series.Int, "position"),
		series.New(values, series.Float, "value"),
		series.New(percentiles, series.Float, "percentile"),
	)
}

// Above counts the tracts in which column is greater than threshold, and sets
// their median in every column beside that of all tracts.
func Above(tracts dataframe.DataFrame, column string, threshold float64) (count int, medians dataframe.DataFrame) {
	var rows []int
	for i, v := range tracts.Col(column).Float() {
		if v > threshold {
			rows = append(rows, i)
		}
	}
	chosen, names := tracts.Subset(rows), tracts.Names()
	above, overall := make([]float64, len(names)), make([]float64, len(names))
	for j, name := range names {
		above[j], overall[j] = chosen.Col(name).Median(), tracts.Col(name).Median()
	}
	return len(rows), dataframe.New(
		series.New(names, series.String, "column"),
		series.New(overall, series.Float, "overall"),
		series.New(above, series.Float, "above"),
	)
}

// ranks counts from 1, and gives equal values the mean of their ranks.
func ranks(x []float64) []float64 {
	sorted := slices.Sorted(slices.Values(x))
	out := make([]float64, len(x))
	for i, v := range x {
		below := sort.SearchFloat64s(sorted, v)
		upTo := sort.Search(len(sorted), func(j int) bool { return sorted[j] > v })
		out[i] = float64(below+1+upTo) / 2
	}
	return out
}
