// Package ex1 sets a rigid method against a flexible one.
package ex1

import (
	"slices"

	"github.com/go-gota/gota/dataframe"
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
	fitted := fit(train, degree)
	return fitted.mse(train), fitted.mse(test)
}

// Compare returns the test MSE of degrees 1 and 3, each averaged over the
// replicates in train, and names the method with the lower one.
func Compare(train, test dataframe.DataFrame) (rigid, flexible float64, winner string) {
	sets := replicates(train)
	for _, set := range sets {
		rigid += fit(set, 1).mse(test) / float64(len(sets))
		flexible += fit(set, 3).mse(test) / float64(len(sets))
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
		{"a", "flexible"}, // So many rows pin down even a large number of parameters.
		{"b", "rigid"},    // With about as many parameters as rows, a fit copies the noise.
		{"c", "flexible"}, // No amount of data bends a straight line.
		{"d", "rigid"},    // Most of what a flexible fit would follow is ε.
		{"e", "rigid"},    // The rigid form is already right, so more terms only add variance.
	})
}

type model struct {
	predictors   []string
	degree       int
	coefficients mat.VecDense
}

func fit(train dataframe.DataFrame, degree int) *model {
	m := &model{degree: degree}
	m.predictors = slices.DeleteFunc(train.Names(), func(name string) bool { return name == "y" })
	y := mat.NewVecDense(train.Nrow(), train.Col("y").Float())
	// With more rows than columns, SolveVec finds the least-squares solution.
	if err := m.coefficients.SolveVec(m.terms(train), y); err != nil {
		panic(err)
	}
	return m
}

// terms has a row for each row of data: 1, then the powers of each predictor.
func (m *model) terms(data dataframe.DataFrame) *mat.Dense {
	terms := mat.NewDense(data.Nrow(), 1+len(m.predictors)*m.degree, nil)
	terms.SetCol(0, slices.Repeat([]float64{1}, data.Nrow()))
	for j, name := range m.predictors {
		for i, x := range data.Col(name).Float() {
			power := 1.0
			for d := 1; d <= m.degree; d++ {
				power *= x
				terms.Set(i, j*m.degree+d, power)
			}
		}
	}
	return terms
}

func (m *model) predict(data dataframe.DataFrame) []float64 {
	var predictions mat.VecDense
	predictions.MulVec(m.terms(data), &m.coefficients)
	return predictions.RawVector().Data
}

func (m *model) mse(data dataframe.DataFrame) float64 {
	residuals := data.Col("y").Float()
	floats.Sub(residuals, m.predict(data))
	return floats.Dot(residuals, residuals) / float64(len(residuals))
}

// replicates splits train into its training sets. GroupBy would be shorter, but
// it is slow and returns the groups in random order.
func replicates(train dataframe.DataFrame) []dataframe.DataFrame {
	numbers := train.Col("replicate").Float()
	rows := make([][]int, int(slices.Max(numbers)))
	for row, number := range numbers {
		rows[int(number)-1] = append(rows[int(number)-1], row)
	}
	data := train.Drop("replicate")
	sets := make([]dataframe.DataFrame, len(rows))
	for i := range sets {
		sets[i] = data.Subset(rows[i])
	}
	return sets
}
