// Package ex3 splits test error into bias, variance and noise. The spec is in README.md.
package ex3

import (
	"maps"
	"math"
	"slices"

	"github.com/go-gota/gota/dataframe"
	"github.com/go-gota/gota/series"
	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"
)

// Curves fits a polynomial of each degree to each replicate in train. It
// returns a row for each degree, with the columns degree, bias2, variance,
// irreducible, train_mse and test_mse.
func Curves(train, test dataframe.DataFrame, degrees []int, noiseVar float64) dataframe.DataFrame {
	sets := replicates(train)
	xs, truth := test.Col("x").Float(), test.Col("f").Float()
	type row struct {
		Degree      int     `dataframe:"degree"`
		Bias2       float64 `dataframe:"bias2"`
		Variance    float64 `dataframe:"variance"`
		Irreducible float64 `dataframe:"irreducible"`
		TrainMSE    float64 `dataframe:"train_mse"`
		TestMSE     float64 `dataframe:"test_mse"`
	}
	var rows []row
	for _, d := range degrees {
		out := row{Degree: d, Irreducible: noiseVar}
		fits := make([][]float64, len(sets))
		for r, set := range sets {
			var mse float64
			fits[r], mse = fit(set, d)
			out.TrainMSE += mse / float64(len(sets))
		}
		guesses := make([]float64, len(sets))
		for i, x := range xs {
			for r, coef := range fits {
				guesses[r] = evaluate(coef, x)
			}
			mean := stat.Mean(guesses, nil)
			out.Bias2 += (mean - truth[i]) * (mean - truth[i]) / float64(len(xs))
			out.Variance += stat.MomentAbout(2, guesses, mean, nil) / float64(len(xs))
		}
		out.TestMSE = out.Bias2 + out.Variance + noiseVar
		rows = append(rows, out)
	}
	return dataframe.LoadStructs(rows)
}

// Sketch returns idealised curves on the given grid, with the columns
// flexibility, bias2, variance, irreducible, train_mse and test_mse.
func Sketch(flexibility []float64) dataframe.DataFrame {
	const noise = 1.5
	curve := func(name string, f func(float64) float64) series.Series {
		values := make([]float64, len(flexibility))
		for i, x := range flexibility {
			values[i] = f(x)
		}
		return series.New(values, series.Float, name)
	}
	// The sum of these two is convex, and lowest at 5.
	bias2 := func(x float64) float64 { return math.Exp((5 - x) / 3) }
	variance := func(x float64) float64 { return math.Exp((x - 5) / 3) }
	return dataframe.New(
		series.New(flexibility, series.Float, "flexibility"),
		curve("test_mse", func(x float64) float64 { return bias2(x) + variance(x) + noise }),
		curve("train_mse", func(x float64) float64 { return bias2(x) + noise/x }),
		curve("bias2", bias2),
		curve("variance", variance),
		curve("irreducible", func(float64) float64 { return noise }),
	)
}

// sample is one training set.
type sample struct{ x, y []float64 }

// replicates splits train into its training sets.
func replicates(train dataframe.DataFrame) []sample {
	x, y := train.Col("x").Float(), train.Col("y").Float()
	ids, err := train.Col("replicate").Int()
	if err != nil {
		panic(err)
	}
	byID := map[int]sample{}
	for i, id := range ids {
		s := byID[id]
		byID[id] = sample{append(s.x, x[i]), append(s.y, y[i])}
	}
	var sets []sample
	for _, id := range slices.Sorted(maps.Keys(byID)) {
		sets = append(sets, byID[id])
	}
	return sets
}

// fit returns the least-squares polynomial, constant first, and its training
// MSE. It uses modified Gram-Schmidt.
func fit(s sample, degree int) (coef []float64, mse float64) {
	// basis[j] holds the values at s.x of the polynomial polys[j].
	var basis, polys [][]float64
	coef = make([]float64, degree+1)
	residual := slices.Clone(s.y)
	power := slices.Repeat([]float64{1}, len(s.x))
	for d := range coef {
		q, poly := slices.Clone(power), make([]float64, degree+1)
		poly[d] = 1
		for j, b := range basis {
			overlap := floats.Dot(b, q)
			floats.AddScaled(q, -overlap, b)
			floats.AddScaled(poly, -overlap, polys[j])
		}
		scale := 1 / floats.Norm(q, 2)
		floats.Scale(scale, q)
		floats.Scale(scale, poly)
		basis, polys = append(basis, q), append(polys, poly)

		weight := floats.Dot(q, residual)
		floats.AddScaled(residual, -weight, q)
		floats.AddScaled(coef, weight, poly)
		floats.Mul(power, s.x)
	}
	return coef, floats.Dot(residual, residual) / float64(len(residual))
}

// evaluate applies Horner's rule.
func evaluate(coef []float64, x float64) (y float64) {
	for _, c := range slices.Backward(coef) {
		y = y*x + c
	}
	return y
}
