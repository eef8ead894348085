// Package ex5 measures what flexibility buys and what it costs.
package ex5

import (
	"slices"

	"github.com/go-gota/gota/dataframe"
	"github.com/go-gota/gota/series"
	"gonum.org/v1/gonum/mat"
)

// ByDegree returns the training and test MSE of a polynomial of each degree.
func ByDegree(train, test dataframe.DataFrame, degrees []int) dataframe.DataFrame {
	training := read(train)
	return errorTable("degree", degrees, read(test), func(degree int) (sample, int) { return training, degree })
}

// BySize returns the training and test MSE of one polynomial model, fitted to
// the first n rows of train for each n in sizes.
func BySize(train, test dataframe.DataFrame, degree int, sizes []int) dataframe.DataFrame {
	training := read(train)
	return errorTable("n", sizes, read(test), func(n int) (sample, int) { return training.first(n), degree })
}

// OverfitsFrom returns the next listed degree above the one with the lowest
// test MSE, or 0 if there is none.
func OverfitsFrom(errors dataframe.DataFrame) int {
	degrees, testMSE := errors.Col("degree").Float(), errors.Col("test_mse").Float()
	best := degrees[slices.Index(testMSE, slices.Min(testMSE))]
	higher := slices.DeleteFunc(degrees, func(degree float64) bool { return degree <= best })
	if len(higher) == 0 {
		return 0
	}
	return int(slices.Min(higher))
}

// RowsNeeded returns the smallest of sizes from which the flexible degree
// always has a lower test MSE than the rigid one, or 0 if there is none.
func RowsNeeded(train, test dataframe.DataFrame, rigid, flexible int, sizes []int) int {
	training, testing := read(train), read(test)
	needed := 0
	// Walking down from the largest size, the first loss ends the final run of wins.
	for _, n := range slices.Backward(sizes) {
		rows := training.first(n)
		if fit(rows, flexible).mse(testing) >= fit(rows, rigid).mse(testing) {
			break
		}
		needed = n
	}
	return needed
}

// Claims says how often each claim in the spec holds.
func Claims() dataframe.DataFrame {
	return dataframe.LoadRecords([][]string{
		{"claim", "holds"},
		{"a", "never"},     // The higher degree can copy the lower fit by setting its extra coefficients to 0.
		{"b", "sometimes"}, // It does until the variance gained outweighs the bias lost.
		{"c", "sometimes"}, // A test set can happen to draw little noise.
		{"d", "never"},     // Expected test MSE is Var(ε) plus variance and squared bias.
		{"e", "always"},    // It has a coefficient for each row, and passes through them all.
	})
}

// errorTable has a row for each key; plan says which rows and degree to fit for it.
func errorTable(name string, keys []int, test sample, plan func(key int) (sample, int)) dataframe.DataFrame {
	var trainMSE, testMSE []float64
	for _, key := range keys {
		rows, degree := plan(key)
		fitted := fit(rows, degree)
		trainMSE = append(trainMSE, fitted.mse(rows))
		testMSE = append(testMSE, fitted.mse(test))
	}
	return dataframe.New(
		series.New(keys, series.Int, name),
		series.New(trainMSE, series.Float, "train_mse"),
		series.New(testMSE, series.Float, "test_mse"),
	)
}

type sample struct{ x, y []float64 }

func read(frame dataframe.DataFrame) sample {
	return sample{frame.Col("x").Float(), frame.Col("y").Float()}
}

func (s sample) first(n int) sample { return sample{s.x[:n], s.y[:n]} }

// polynomial holds the coefficients of 1, x, x² and so on.
type polynomial []float64

func fit(rows sample, degree int) polynomial {
	powers := mat.NewDense(len(rows.x), degree+1, nil)
	for i, x := range rows.x {
		for d, power := 0, 1.0; d <= degree; d, power = d+1, power*x {
			powers.Set(i, d, power)
		}
	}
	var coefficients mat.VecDense
	if err := coefficients.SolveVec(powers, mat.NewVecDense(len(rows.y), rows.y)); err != nil {
		panic(err)
	}
	return coefficients.RawVector().Data
}

// at evaluates the polynomial by Horner's rule.
func (p polynomial) at(x float64) (value float64) {
	for _, coefficient := range slices.Backward(p) {
		value = value*x + coefficient
	}
	return value
}

func (p polynomial) mse(rows sample) float64 {
	sum := 0.0
	for i, x := range rows.x {
		residual := rows.y[i] - p.at(x)
		sum += residual * residual
	}
	return sum / float64(len(rows.x))
}
