package marking

import (
	"math"
	"slices"

	"github.com/go-gota/gota/dataframe"
	"gonum.org/v1/gonum/floats"

	"github.com/islr-go/islr-grader/datasets"
	"github.com/islr-go/islr-grader/grader/author"
	"github.com/islr-go/islr-grader/solutions/ex6"
)

type strongestFunc = func(train dataframe.DataFrame, response string) (predictor string, effect float64)

var strongest = author.Task[strongestFunc]{
	Name:      "Strongest",
	Reference: ex6.Strongest,
	Rule:      datasets.AnySolver(),
	Groups: []author.Group[strongestFunc]{
		{
			Name: "worked example", Example: true, Points: 1,
			Draw: func(_ *author.Case, call strongestFunc) {
				train, _ := exampleRows()
				call(train, "y")
			},
		},
		{
			Name: "different units, either sign", Points: 4, Cases: 2,
			Hint: "Multiply each slope by its predictor's standard deviation. Compare absolute values, but return the sign.",
			Draw: drawMisleadingSlopes,
		},
	},
	Mistakes: []author.Mistake[strongestFunc]{
		{
			Name: "largest slope",
			Hint: "you choose the largest slope, which depends on the units. Multiply by the standard deviations before you compare.",
			Func: largestSlope,
		},
		{
			Name: "largest signed effect",
			Hint: "you pass over negative effects. Compare absolute values.",
			Func: func(train dataframe.DataFrame, response string) (string, float64) {
				names, _, effects := slopesAndEffects(train, response)
				return names[floats.MaxIdx(effects)], floats.Max(effects)
			},
		},
		{
			Name: "sign dropped",
			Hint: "you return the absolute value of the effect. Keep its sign, which says which way the response moves.",
			Func: func(train dataframe.DataFrame, response string) (string, float64) {
				predictor, effect := ex6.Strongest(train, response)
				return predictor, math.Abs(effect)
			},
		},
		{
			Name: "deviation over n",
			Hint: "your standard deviation divides by n. Divide by n − 1.",
			Func: func(train dataframe.DataFrame, response string) (string, float64) {
				predictor, effect := ex6.Strongest(train, response)
				return predictor, effect * math.Sqrt(1-1/float64(train.Nrow()))
			},
		},
	},
}

// drawMisleadingSlopes has one clearly strongest predictor, which does not have
// the largest slope. Its effect is negative in the first case only.
func drawMisleadingSlopes(c *author.Case, call strongestFunc) {
	var train dataframe.DataFrame
	var response string
	datasets.Until(func() bool {
		train, response = inUnits(c.Rand, trainingRows(c), []float64{0.5, 4, 20, 2}[:3+c.Index]...)
		predictor, effect := ex6.Strongest(train, response)
		steepest, _ := largestSlope(train, response)
		_, _, effects := slopesAndEffects(train, response)
		runnerUp := slices.Sorted(slices.Values(magnitudes(effects)))[len(effects)-2]
		return steepest != predictor && (effect < 0) == (c.Index == 0) && datasets.ClearlyBelow(runnerUp, math.Abs(effect))
	})
	call(train, response)
}

func largestSlope(train dataframe.DataFrame, response string) (string, float64) {
	names, slopes, effects := slopesAndEffects(train, response)
	steepest := floats.MaxIdx(magnitudes(slopes))
	return names[steepest], effects[steepest]
}

func slopesAndEffects(train dataframe.DataFrame, response string) (names []string, slopes, effects []float64) {
	table := ex6.Coefficients(train, response)
	names, slopes = table.Col("term").Records()[1:], table.Col("estimate").Float()[1:]
	for j, name := range names {
		effects = append(effects, slopes[j]*train.Col(name).StdDev())
	}
	return names, slopes, effects
}

func magnitudes(values []float64) (absolute []float64) {
	for _, value := range values {
		absolute = append(absolute, math.Abs(value))
	}
	return absolute
}
