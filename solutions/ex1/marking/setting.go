package marking

import (
	"math"
	"math/rand/v2"

	"github.com/go-gota/gota/dataframe"
	"github.com/go-gota/gota/series"
	"gonum.org/v1/gonum/floats"

	"github.com/islr-go/islr-grader/datasets"
	"github.com/islr-go/islr-grader/grader/author"
)

// setting is a population and the size of a training set from it.
type setting struct {
	n, p  int
	noise float64
	f     func(x []float64) float64
}

func gentleCurve(x []float64) float64 { return floats.Sum(x) + x[0]*x[0] }

func wave(x []float64) float64 { return 2 * math.Sin(3*x[0]) }

func (s setting) population(r *rand.Rand) datasets.Regression {
	return datasets.Regression{Rand: r, Predictors: datasets.PredictorNames(r, s.p), Response: "y", F: s.f, Noise: s.noise}
}

// replicated draws several training sets, with their rows dealt out in turn.
func (s setting) replicated(r *rand.Rand, sets, testRows int) (train, test dataframe.DataFrame) {
	population := s.population(r)
	points, numbers := make([][]float64, sets*s.n), make([]int, sets*s.n)
	for set := range sets {
		for i, point := range population.Fittable(s.n, 3) {
			points[i*sets+set], numbers[i*sets+set] = point, set+1
		}
	}
	train = dataframe.New(series.New(numbers, series.Int, "replicate")).CBind(population.Observe(points))
	return train, population.Observe(population.Points(testRows))
}

// oneSet draws a training set with a few more rows than the model has terms,
// and a smaller test set.
func oneSet(c *author.Case, p, degree int) (train, test dataframe.DataFrame) {
	n, testRows := 5+p*degree, 4
	if c.Hidden {
		n, testRows = n+datasets.Between(c.Rand, 15, 20), datasets.Between(c.Rand, 8, 12)
	}
	population := setting{p: p, noise: 0.5, f: gentleCurve}.population(c.Rand)
	return population.Observe(population.Fittable(n, degree)), population.Observe(population.Points(testRows))
}
