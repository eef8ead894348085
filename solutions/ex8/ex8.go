// Package ex8 takes a first look at the College data.
package ex8

import (
	"maps"
	"slices"
	"sort"

	"github.com/go-gota/gota/dataframe"
	"github.com/go-gota/gota/series"
	"gonum.org/v1/gonum/stat"
)

// Summary returns the minimum, quartiles, mean and maximum of each numeric
// column, one a row.
func Summary(colleges dataframe.DataFrame) dataframe.DataFrame {
	type summary struct {
		Column string  `dataframe:"column"`
		Min    float64 `dataframe:"min"`
		Q1     float64 `dataframe:"q1"`
		Median float64 `dataframe:"median"`
		Mean   float64 `dataframe:"mean"`
		Q3     float64 `dataframe:"q3"`
		Max    float64 `dataframe:"max"`
	}
	var rows []summary
	types := colleges.Types()
	for i, name := range colleges.Names() {
		if types[i] != series.Int && types[i] != series.Float {
			continue
		}
		values := colleges.Col(name).Float()
		slices.Sort(values)
		rows = append(rows, summary{
			Column: name, Min: values[0], Mean: stat.Mean(values, nil), Max: values[len(values)-1],
			Q1: quantile(values, 0.25), Median: quantile(values, 0.5), Q3: quantile(values, 0.75),
		})
	}
	return dataframe.LoadStructs(rows)
}

// MarkElite returns colleges with the column Elite added: Yes where Top10perc
// is greater than 50, and No elsewhere.
func MarkElite(colleges dataframe.DataFrame) dataframe.DataFrame {
	elite := make([]string, colleges.Nrow())
	for row, percentage := range colleges.Col("Top10perc").Float() {
		elite[row] = "No"
		if percentage > 50 {
			elite[row] = "Yes"
		}
	}
	return colleges.Mutate(series.New(elite, series.String, "Elite"))
}

// BoxPlots returns the numbers behind a box plot of value, a row for each group.
func BoxPlots(colleges dataframe.DataFrame, value, group string) dataframe.DataFrame {
	members := map[string][]float64{}
	labels := colleges.Col(group).Records()
	for row, v := range colleges.Col(value).Float() {
		members[labels[row]] = append(members[labels[row]], v)
	}
	var boxes []box
	for _, label := range slices.Sorted(maps.Keys(members)) {
		boxes = append(boxes, newBox(label, members[label]))
	}
	return dataframe.LoadStructs(boxes)
}

type box struct {
	Group    string  `dataframe:"group"`
	N        int     `dataframe:"n"`
	Low      float64 `dataframe:"low"`
	Q1       float64 `dataframe:"q1"`
	Median   float64 `dataframe:"median"`
	Q3       float64 `dataframe:"q3"`
	High     float64 `dataframe:"high"`
	Outliers int     `dataframe:"outliers"`
}

func newBox(group string, values []float64) box {
	slices.Sort(values)
	b := box{Group: group, N: len(values), Q1: quantile(values, 0.25), Median: quantile(values, 0.5), Q3: quantile(values, 0.75)}
	reach := 1.5 * (b.Q3 - b.Q1)
	inside := slices.DeleteFunc(values, func(v float64) bool { return v < b.Q1-reach || v > b.Q3+reach })
	b.Low, b.High, b.Outliers = inside[0], inside[len(inside)-1], b.N-len(inside)
	return b
}

// Histogram counts the values of a column in each bin [edges[i], edges[i+1]).
func Histogram(colleges dataframe.DataFrame, column string, edges []float64) []int {
	counts := make([]int, len(edges)-1)
	for _, v := range colleges.Col(column).Float() {
		// The first edge above a value is the one that closes its bin.
		bin := sort.Search(len(edges), func(i int) bool { return edges[i] > v }) - 1
		if bin >= 0 && bin < len(counts) {
			counts[bin]++
		}
	}
	return counts
}

// quantile is R's type 7: it spreads the sorted values evenly from p = 0 to
// p = 1, and joins them with straight lines.
func quantile(sorted []float64, p float64) float64 {
	h := p * float64(len(sorted)-1)
	i := int(h)
	if i == len(sorted)-1 {
		return sorted[i]
	}
	return sorted[i] + (h-float64(i))*(sorted[i+1]-sorted[i])
}
