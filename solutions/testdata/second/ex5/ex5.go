// Package ex5 measures what flexibility buys and what it costs.
// The spec is in README.md.
package ex5

import (
	"slices"

	"github.com/go-gota/gota/dataframe"
	"github.com/go-gota/gota/series"
	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
)

// ByDegree returns the training and test MSE of a polynomial of each degree.
func ByDegree(train, test dataframe.DataFrame, degrees []int) dataframe.DataFrame {
	fitted, fresh := read(train), read(test)
	trainMSE, testMSE := make([]float64, len(degrees)), make([]float64, len(degrees))
	for i, d := range degrees {
		coef := fitted.fit(d)
		trainMSE[i], testMSE[i] = fitted.mse(coef), fresh.mse(coef)
	}
	return table("degree", degrees, trainMSE, testMSE)
}

// BySize returns the training and test MSE of one polynomial model, fitted to
// the first n rows of train for each n in sizes.
func BySize(train, test dataframe.DataFrame, degree int, sizes []int) dataframe.DataFrame {
	all, fresh := read(train), read(test)
	sizes = slices.Sorted(slices.Values(sizes))
	trainMSE, testMSE := make([]float64, len(sizes)), make([]float64, len(sizes))
	for i, n := range sizes {
		fitted := all.head(n)
		coef := fitted.fit(degree)
		trainMSE[i], testMSE[i] = fitted.mse(coef), fresh.mse(coef)
	}
	return table("n", sizes, trainMSE, testMSE)
}

// OverfitsFrom returns the next listed degree above the one with the lowest
// test MSE, or 0 if there is none.
func OverfitsFrom(errors dataframe.DataFrame) int {
	sorted := errors.Arrange(dataframe.Sort("degree"))
	next := floats.MinIdx(sorted.Col("test_mse").Float()) + 1
	if next == sorted.Nrow() {
		return 0
	}
	return int(sorted.Col("degree").Float()[next])
}

// RowsNeeded returns the smallest of sizes from which the flexible degree
// always has a lower test MSE than the rigid one, or 0 if there is none.
func RowsNeeded(train, test dataframe.DataFrame, rigid, flexible int, sizes []int) int {
	all, fresh := read(train), read(test)
	needed := 0
	for _, n := range slices.Backward(sizes) {
		fitted := all.head(n)
		if fresh.mse(fitted.fit(flexible)) >= fresh.mse(fitted.fit(rigid)) {
			break
		}
		needed = n
	}
	return needed
}

// Claims says how often each claim in the spec holds.
func Claims() dataframe.DataFrame {
	return dataframe.New(
		series.New([]string{"a", "b", "c", "d", "e"}, series.String, "claim"),
		series.New([]string{"never", "sometimes", "sometimes", "never", "always"}, series.String, "holds"),
	)
}

// table lays out the errors beside their key.
func table(key string, keys []int, trainMSE, testMSE []float64) dataframe.DataFrame {
	return dataframe.New(
		series.New(testMSE, series.Float, "test_mse"),
		series.New(trainMSE, series.Float, "train_mse"),
		series.New(keys, series.Int, key),
	)
}

// sample is a set of (x, y) rows.
type sample struct{ x, y []float64 }

func read(data dataframe.DataFrame) sample {
	return sample{data.Col("x").Float(), data.Col("y").Float()}
}

func (s sample) head(n int) sample { return sample{s.x[:n], s.y[:n]} }

// fit solves the normal equations for the coefficients, constant first.
func (s sample) fit(degree int) []float64 {
	a := mat.NewDense(len(s.x), degree+1, nil)
	for i, x := range s.x {
		power := 1.0
		for j := range degree + 1 {
			a.Set(i, j, power)
			power *= x
		}
	}
	var gram mat.Dense
	gram.Mul(a.T(), a)
	var lu mat.LU
	lu.Factorize(&gram)

	// The second pass fits the residuals, which wins back lost precision.
	y, coef := mat.NewVecDense(len(s.y), s.y), mat.NewVecDense(degree+1, nil)
	for range 2 {
		var residual, rhs, step mat.VecDense
		residual.MulVec(a, coef)
		residual.SubVec(y, &residual)
		rhs.MulVec(a.T(), &residual)
		if err := lu.SolveVecTo(&step, false, &rhs); err != nil {
			panic(err)
		}
		coef.AddVec(coef, &step)
	}
	return coef.RawVector().Data
}

// mse scores a polynomial on s.
func (s sample) mse(coef []float64) float64 {
	sum := 0.0
	for i, x := range s.x {
		guess := 0.0
		for _, c := range slices.Backward(coef) {
			guess = guess*x + c
		}
		sum += (s.y[i] - guess) * (s.y[i] - guess)
	}
	return sum / float64(len(s.x))
}
