// Package ex3 splits test error into bias, variance and noise.
package ex3

import (
	"slices"

	"github.com/go-gota/gota/dataframe"
	"github.com/go-gota/gota/series"
	"gonum.org/v1/gonum/mat"
)

// Curves fits a polynomial of each degree to each replicate in train. It
// returns a row for each degree, with the columns degree, bias2, variance,
// irreducible, train_mse and test_mse.
func Curves(train, test dataframe.DataFrame, degrees []int, noiseVar float64) dataframe.DataFrame {
	replicates := split(train)
	truth := sample{test.Col("x").Float(), test.Col("f").Float()}
	rows := make([]decomposition, len(degrees))
	for i, degree := range degrees {
		rows[i] = decompose(replicates, truth, degree)
		rows[i].irreducible = noiseVar
	}
	return table(series.New(degrees, series.Int, "degree"), rows)
}

// Sketch returns idealised curves on the given grid, with the columns
// flexibility, bias2, variance, irreducible, train_mse and test_mse.
func Sketch(flexibility []float64) dataframe.DataFrame {
	const noise = 1
	rows := make([]decomposition, len(flexibility))
	for i, x := range flexibility {
		// Bias falls quickly at first and variance grows quickly later, so their sum is lowest in between, at 4.
		bias2, variance := 4/x, x*x/32
		// On its own training rows a model keeps its bias, but absorbs ever more of the noise.
		rows[i] = decomposition{bias2: bias2, variance: variance, irreducible: noise, trainMSE: bias2 + noise/x}
	}
	return table(series.New(flexibility, series.Float, "flexibility"), rows)
}

// decomposition holds the errors at one level of flexibility.
type decomposition struct{ bias2, variance, irreducible, trainMSE float64 }

type sample struct{ x, y []float64 }

// split returns the replicates in the order in which they first appear. GroupBy
// would return them in random order, and the last digits of a sum would vary.
func split(train dataframe.DataFrame) []sample {
	x, y := train.Col("x").Float(), train.Col("y").Float()
	var replicates []sample
	position := map[string]int{}
	for row, id := range train.Col("replicate").Records() {
		if _, seen := position[id]; !seen {
			position[id] = len(replicates)
			replicates = append(replicates, sample{})
		}
		s := &replicates[position[id]]
		s.x, s.y = append(s.x, x[row]), append(s.y, y[row])
	}
	return replicates
}

func decompose(replicates []sample, truth sample, degree int) decomposition {
	var d decomposition
	count, points := float64(len(replicates)), float64(len(truth.x))
	fits := make([]polynomial, len(replicates))
	for r, replicate := range replicates {
		fits[r] = fit(replicate, degree)
		d.trainMSE += fits[r].mse(replicate) / count
	}
	// Bias and variance belong to one point; only then are they averaged over the points.
	for i, x := range truth.x {
		mean := 0.0
		for _, p := range fits {
			mean += p.at(x) / count
		}
		d.bias2 += square(mean-truth.y[i]) / points
		for _, p := range fits {
			d.variance += square(p.at(x)-mean) / count / points
		}
	}
	return d
}

// polynomial holds coefficients, the constant first.
type polynomial []float64

func fit(s sample, degree int) polynomial {
	powers := mat.NewDense(len(s.x), degree+1, nil)
	for i, x := range s.x {
		power := 1.0
		for j := range degree + 1 {
			powers.Set(i, j, power)
			power *= x
		}
	}
	var coefficients mat.VecDense
	if err := coefficients.SolveVec(powers, mat.NewVecDense(len(s.y), s.y)); err != nil {
		panic(err) // The spec promises that every fit is unique.
	}
	return coefficients.RawVector().Data
}

func (p polynomial) at(x float64) float64 {
	value := 0.0
	for _, coefficient := range slices.Backward(p) {
		value = value*x + coefficient
	}
	return value
}

func (p polynomial) mse(s sample) float64 {
	sum := 0.0
	for i, x := range s.x {
		sum += square(s.y[i] - p.at(x))
	}
	return sum / float64(len(s.x))
}

func square(x float64) float64 { return x * x }

func table(axis series.Series, rows []decomposition) dataframe.DataFrame {
	column := func(name string, value func(decomposition) float64) series.Series {
		values := make([]float64, len(rows))
		for i, row := range rows {
			values[i] = value(row)
		}
		return series.New(values, series.Float, name)
	}
	return dataframe.New(axis,
		column("bias2", func(d decomposition) float64 { return d.bias2 }),
		column("variance", func(d decomposition) float64 { return d.variance }),
		column("irreducible", func(d decomposition) float64 { return d.irreducible }),
		column("train_mse", func(d decomposition) float64 { return d.trainMSE }),
		column("test_mse", func(d decomposition) float64 { return d.bias2 + d.variance + d.irreducible }),
	)
}
