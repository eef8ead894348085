// Package ex8 takes a first look at the College data. The spec is in README.md.
package ex8

import (
	"maps"
	"math"
	"slices"

	"github.com/go-gota/gota/dataframe"
	"github.com/go-gota/gota/series"
)

// Summary returns the minimum, quartiles, mean and maximum of each numeric
// column, one a row.
func Summary(colleges dataframe.DataFrame) dataframe.DataFrame {
	var names []string
	var lo, q1, median, mean, q3, hi []float64
	for _, name := range colleges.Names() {
		column := colleges.Col(name)
		if t := column.Type(); t != series.Int && t != series.Float {
			continue
		}
		x := column.Float()
		slices.Sort(x)
		names, mean = append(names, name), append(mean, column.Mean())
		lo, hi = append(lo, x[0]), append(hi, x[len(x)-1])
		q1 = append(q1, quantile(x, 0.25))
		median = append(median, quantile(x, 0.5))
		q3 = append(q3, quantile(x, 0.75))
	}
	return dataframe.New(
		series.New(names, series.String, "column"),
		series.New(mean, series.Float, "mean"),
		series.New(lo, series.Float, "min"),
		series.New(q1, series.Float, "q1"),
		series.New(median, series.Float, "median"),
		series.New(q3, series.Float, "q3"),
		series.New(hi, series.Float, "max"),
	)
}

// MarkElite returns colleges with the column Elite added: Yes where Top10perc
// is greater than 50, and No elsewhere.
func MarkElite(colleges dataframe.DataFrame) dataframe.DataFrame {
	elite := slices.Repeat([]string{"No"}, colleges.Nrow())
	for i, share := range colleges.Col("Top10perc").Float() {
		if share > 50 {
			elite[i] = "Yes"
		}
	}
	return colleges.Mutate(series.New(elite, series.String, "Elite"))
}

// BoxPlots returns the numbers behind a box plot of value, a row for each group.
func BoxPlots(colleges dataframe.DataFrame, value, group string) dataframe.DataFrame {
	values, groups := colleges.Col(value).Float(), map[string][]float64{}
	for i, name := range colleges.Col(group).Records() {
		groups[name] = append(groups[name], values[i])
	}
	names := slices.Sorted(maps.Keys(groups))
	var sizes, outliers []int
	var low, q1, median, q3, high []float64
	for _, name := range names {
		x := groups[name]
		slices.Sort(x)
		a, b := quantile(x, 0.25), quantile(x, 0.75)
		reach := 1.5 * (b - a)
		inside := slices.DeleteFunc(slices.Clone(x), func(v float64) bool { return v < a-reach || v > b+reach })
		sizes, outliers = append(sizes, len(x)), append(outliers, len(x)-len(inside))
		q1, median, q3 = append(q1, a), append(median, quantile(x, 0.5)), append(q3, b)
		low, high = append(low, inside[0]), append(high, inside[len(inside)-1])
	}
	return dataframe.New(
		series.New(names, series.String, "group"),
		series.New(sizes, series.Int, "n"),
		series.New(outliers, series.Int, "outliers"),
		series.New(low, series.Float, "low"),
		series.New(q1, series.Float, "q1"),
		series.New(median, series.Float, "median"),
		series.New(q3, series.Float, "q3"),
		series.New(high, series.Float, "high"),
	)
}

// Histogram counts the values of a column in each bin [edges[i], edges[i+1]).
func Histogram(colleges dataframe.DataFrame, column string, edges []float64) []int {
	counts := make([]int, len(edges)-1)
	for _, v := range colleges.Col(column).Float() {
		bin, onEdge := slices.BinarySearch(edges, v)
		if !onEdge {
			bin--
		}
		if bin >= 0 && bin < len(counts) {
			counts[bin]++
		}
	}
	return counts
}

// quantile returns the type 7 quantile of sorted values.
func quantile(sorted []float64, p float64) float64 {
	whole, fraction := math.Modf(p * float64(len(sorted)-1))
	i := int(whole)
	if fraction == 0 {
		return sorted[i]
	}
	return sorted[i] + fraction*(sorted[i+1]-sorted[i])
}
