package marking

import (
	"math"
	"math/rand/v2"

	"github.com/go-gota/gota/dataframe"
	"github.com/go-gota/gota/series"

	"github.com/islr-go/islr-grader/datasets"
	"github.com/islr-go/islr-grader/grader/author"
)

// simulation is a source of training sets with a known f.
type simulation struct {
	rand     *rand.Rand
	f        func(x float64) float64
	noiseVar float64
	// sizes has each replicate's number of rows.
	sizes      []int
	testPoints int
}

// newSimulation has a wave for f. Each case of a group has its own range of
// noise, so no two share an answer.
func newSimulation(c *author.Case) simulation {
	r := c.Rand
	height, phase := datasets.Real(r, 2, 3), datasets.Real(r, -0.4, 0.4)
	s := simulation{
		rand: r, sizes: []int{8, 8, 8}, testPoints: 4,
		f:        func(x float64) float64 { return height * math.Sin(2.5*x+phase) },
		noiseVar: datasets.Real(r, 0.2+0.3*float64(c.Index), 0.4+0.3*float64(c.Index)),
	}
	if c.Hidden {
		s.sizes, s.testPoints = make([]int, datasets.Between(r, 6, 8)), datasets.Between(r, 8, 12)
		for i := range s.sizes {
			s.sizes[i] = 12
		}
	}
	return s
}

// spread draws one x from the middle of each of n equal parts of [−1, 1].
// Points that cannot bunch keep every fit well conditioned.
func (s simulation) spread(n int) []float64 {
	return datasets.Fill(n, func(i int) float64 {
		return 2*(float64(i)+datasets.Real(s.rand, 0.2, 0.8))/float64(n) - 1
	})
}

// draw gives the replicate at position i the number id(i).
func (s simulation) draw(id func(i int) int) (train, test dataframe.DataFrame) {
	var ids []int
	var x []float64
	for i, size := range s.sizes {
		x = append(x, s.spread(size)...)
		for range size {
			ids = append(ids, id(i))
		}
	}
	noise := datasets.Normal(s.rand, len(x), 0, math.Sqrt(s.noiseVar))
	y := datasets.Fill(len(x), func(i int) float64 { return s.f(x[i]) + noise[i] })
	at := s.spread(s.testPoints)
	return trainFrame(ids, x, y), testFrame(at, datasets.Fill(len(at), func(i int) float64 { return s.f(at[i]) }))
}

func fromOne(i int) int { return i + 1 }

func trainFrame(replicate []int, x, y []float64) dataframe.DataFrame {
	return dataframe.New(series.New(replicate, series.Int, "replicate"), series.New(x, series.Float, "x"), series.New(y, series.Float, "y"))
}

func testFrame(x, f []float64) dataframe.DataFrame {
	return dataframe.New(series.New(x, series.Float, "x"), series.New(f, series.Float, "f"))
}

// replicatesOf splits train, in the order in which the replicates first appear.
func replicatesOf(train dataframe.DataFrame) (replicates []dataframe.DataFrame) {
	seen := map[string]bool{}
	for _, id := range train.Col("replicate").Records() {
		if !seen[id] {
			seen[id] = true
			replicates = append(replicates, train.Filter(dataframe.F{Colname: "replicate", Comparator: series.Eq, Comparando: id}))
		}
	}
	return replicates
}
