// Package ex9 describes the Auto data and predicts fuel economy from it. The spec is in README.md.
package ex9

import (
	"math"
	"slices"

	"github.com/go-gota/gota/dataframe"
	"github.com/go-gota/gota/series"
	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/stat"
)

// Survey says of each column whether it is quantitative or qualitative, and how
// many of its values are missing.
func Survey(cars dataframe.DataFrame, coded []string) dataframe.DataFrame {
	names := cars.Names()
	kinds, missing := make([]string, len(names)), make([]int, len(names))
	for j, name := range names {
		column := cars.Col(name)
		kinds[j] = "quantitative"
		if column.Type() == series.String || slices.Contains(coded, name) {
			kinds[j] = "qualitative"
		}
		for _, absent := range column.IsNaN() {
			if absent {
				missing[j]++
			}
		}
	}
	return dataframe.New(
		series.New(names, series.String, "column"),
		series.New(missing, series.Int, "missing"),
		series.New(kinds, series.String, "kind"),
	)
}

// Describe returns the range, mean and standard deviation of each of columns,
// skipping its missing values.
func Describe(cars dataframe.DataFrame, columns []string) dataframe.DataFrame {
	var lo, hi, means, sds []float64
	for _, name := range columns {
		x := slices.DeleteFunc(cars.Col(name).Float(), math.IsNaN)
		mean, sd := stat.MeanStdDev(x, nil)
		lo, hi = append(lo, slices.Min(x)), append(hi, slices.Max(x))
		means, sds = append(means, mean), append(sds, sd)
	}
	return dataframe.New(
		series.New(columns, series.String, "column"),
		series.New(means, series.Float, "mean"),
		series.New(sds, series.Float, "sd"),
		series.New(lo, series.Float, "min"),
		series.New(hi, series.Float, "max"),
	)
}

// DescribeWithout is Describe without the rows from first to last, which are
// counted from 1 and both left out.
func DescribeWithout(cars dataframe.DataFrame, columns []string, first, last int) dataframe.DataFrame {
	keep := make([]bool, cars.Nrow())
	for i := range keep {
		keep[i] = i+1 < first || i+1 > last
	}
	return Describe(cars.Subset(keep), columns)
}

// Correlations returns the correlation matrix of columns. Each pair uses the
// rows in which both are present.
func Correlations(cars dataframe.DataFrame, columns []string) dataframe.DataFrame {
	values := make([][]float64, len(columns))
	for j, name := range columns {
		values[j] = cars.Col(name).Float()
	}
	var out []series.Series
	for j, name := range columns {
		r := make([]float64, len(columns))
		for i := range r {
			r[i] = correlation(values[i], values[j])
		}
		out = append(out, series.New(r, series.Float, name))
	}
	return dataframe.New(append(out, series.New(columns, series.String, "column"))...)
}

// PredictMPG learns from train, and predicts the mpg of each row of test.
func PredictMPG(train, test dataframe.DataFrame) []float64 {
	// Regress log mpg on standardised features, with a light ridge penalty
	// because the engine's measurements are nearly collinear.
	const penalty = 1.0
	known, fresh := features(train), features(test)
	x, z := mat.NewDense(train.Nrow(), len(known), nil), mat.NewDense(test.Nrow(), len(known), nil)
	for j := range known {
		mean, sd := stat.MeanStdDev(known[j], nil)
		if sd < 1e-9 {
			continue // a constant feature stays at zero
		}
		for _, column := range [][]float64{known[j], fresh[j]} {
			floats.AddConst(-mean, column)
			floats.Scale(1/sd, column)
		}
		x.SetCol(j, known[j])
		z.SetCol(j, fresh[j])
	}
	y := apply(train.Col("mpg").Float(), math.Log)
	level := stat.Mean(y, nil)
	floats.AddConst(-level, y)

	var gram mat.Dense
	gram.Mul(x.T(), x)
	for j := range known {
		gram.Set(j, j, gram.At(j, j)+penalty)
	}
	var rhs, beta, guess mat.VecDense
	rhs.MulVec(x.T(), mat.NewVecDense(len(y), y))
	if err := beta.SolveVec(&gram, &rhs); err != nil {
		panic(err)
	}
	guess.MulVec(z, &beta)
	return apply(mat.Col(nil, 0, &guess), func(v float64) float64 { return math.Exp(level + v) })
}

// correlation is Pearson's, over the rows in which both values are present.
func correlation(x, y []float64) float64 {
	var a, b []float64
	for i := range x {
		if !math.IsNaN(x[i]) && !math.IsNaN(y[i]) {
			a, b = append(a, x[i]), append(b, y[i])
		}
	}
	return stat.Correlation(a, b, nil)
}

// features returns the predictors: sizes on a log scale, and origin as indicators.
func features(cars dataframe.DataFrame) [][]float64 {
	var out [][]float64
	for _, name := range []string{"weight", "horsepower", "displacement"} {
		out = append(out, apply(cars.Col(name).Float(), math.Log))
	}
	for _, name := range []string{"year", "cylinders", "acceleration"} {
		out = append(out, cars.Col(name).Float())
	}
	for _, origin := range []float64{2, 3} {
		out = append(out, apply(cars.Col("origin").Float(), func(v float64) float64 {
			if v == origin {
				return 1
			}
			return 0
		}))
	}
	return out
}

// apply replaces each value by f of it, and returns the slice.
func apply(values []float64, f func(float64) float64) []float64 {
	for i, v := range values {
		values[i] = f(v)
	}
	return values
}
