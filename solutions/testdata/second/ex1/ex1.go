// Package ex1 sets a rigid method against a flexible one.
// The spec is in README.md.
package ex1

import (
	"slices"

	"github.com/go-gota/gota/dataframe"
	"github.com/go-gota/gota/series"
	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
)

// Predict fits an additive polynomial of the given degree to train by least
// squares, and returns its prediction for each row of test.
func Predict(train, test dataframe.DataFrame, degree int) []float64 {
	return fit(train, degree).predict(test)
}

// Errors fits that model to train, and returns its MSE on train and on test.
func Errors(train, test dataframe.DataFrame, degree int) (trainMSE, testMSE float64) {
	m := fit(train, degree)
	return m.mse(train), m.mse(test)
}

// Compare returns the test MSE of degrees 1 and 3, each averaged over the
// replicates in train, and names the method with the lower one.
func Compare(train, test dataframe.DataFrame) (rigid, flexible float64, winner string) {
	sets := int(train.Col("replicate").Max())
	for r := 1; r <= sets; r++ {
		set := train.Filter(dataframe.F{Colname: "replicate", Comparator: series.Eq, Comparando: r}).Drop("replicate")
		rigid += fit(set, 1).mse(test) / float64(sets)
		flexible += fit(set, 3).mse(test) / float64(sets)
	}
	if flexible < rigid {
		return rigid, flexible, "flexible"
	}
	return rigid, flexible, "rigid"
}

// Verdicts says which kind of method should do better in each setting.
func Verdicts() dataframe.DataFrame {
	return dataframe.LoadRecords([][]string{
		{"setting", "better"},
		{"a", "flexible"},
		{"b", "rigid"},
		{"c", "flexible"},
		{"d", "rigid"},
		{"e", "rigid"},
	})
}

// model is an additive polynomial.
type model struct {
	predictors []string
	degree     int
	coef       mat.VecDense
}

// fit finds the least-squares coefficients by singular value decomposition.
func fit(train dataframe.DataFrame, degree int) *model {
	m := &model{
		predictors: slices.DeleteFunc(train.Names(), func(name string) bool { return name == "y" }),
		degree:     degree,
	}
	a := m.design(train)
	var svd mat.SVD
	if !svd.Factorize(a, mat.SVDThin) {
		panic("ex1: the SVD did not converge")
	}
	rows, terms := a.Dims()
	svd.SolveVecTo(&m.coef, mat.NewVecDense(rows, train.Col("y").Float()), terms)
	return m
}

// design has a row for each row of data and a column for each term.
func (m *model) design(data dataframe.DataFrame) *mat.Dense {
	ones := slices.Repeat([]float64{1}, data.Nrow())
	a := mat.NewDense(len(ones), 1+len(m.predictors)*m.degree, nil)
	a.SetCol(0, ones)
	for j, name := range m.predictors {
		x, power := data.Col(name).Float(), slices.Clone(ones)
		for d := 1; d <= m.degree; d++ {
			floats.Mul(power, x)
			a.SetCol(j*m.degree+d, power)
		}
	}
	return a
}

func (m *model) predict(data dataframe.DataFrame) []float64 {
	var out mat.VecDense
	out.MulVec(m.design(data), &m.coef)
	return out.RawVector().Data
}

func (m *model) mse(data dataframe.DataFrame) float64 {
	miss := m.predict(data)
	floats.Sub(miss, data.Col("y").Float())
	return floats.Dot(miss, miss) / float64(len(miss))
}
