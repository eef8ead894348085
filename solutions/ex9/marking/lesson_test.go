package marking

import (
	"math/rand/v2"
	"testing"

	"github.com/go-gota/gota/dataframe"
	"github.com/go-gota/gota/series"

	"github.com/islr-go/islr-grader/datasets"
	"github.com/islr-go/islr-grader/solutions/ex9"
	"github.com/islr-go/islr-grader/solutions/internal/lesson"
)

func TestRealTable(t *testing.T) {
	cars, mpg := datasets.Auto(), []string{"mpg"}
	if cars.Nrow() != 392 {
		t.Errorf("%d cars, want 392", cars.Nrow())
	}
	lesson.Shows(t, lesson.Where(ex9.Survey(cars, []string{"origin"}), "kind", "qualitative"), "column,missing", "origin,0", "name,0")
	lesson.Shows(t, ex9.Describe(cars, mpg), "min,max,mean,sd", "9,46.6,23.446,7.805")
	lesson.Shows(t, ex9.DescribeWithout(cars, mpg, 10, 85), "mean", "24.404")
	lesson.Shows(t, ex9.Correlations(cars, []string{"mpg", "weight"}), "column,mpg", "mpg,1", "weight,-0.832")
}

func TestWorkedExample(t *testing.T) {
	cars, columns := lesson.Frame("mpg,weight,origin", "30,2000,3", "20,NA,1", "24,3000,2", "12,4000,1"), []string{"mpg", "weight"}
	lesson.Shows(t, ex9.Survey(cars, []string{"origin"}),
		"column,kind,missing", "mpg,quantitative,0", "weight,quantitative,1", "origin,qualitative,0")
	lesson.Shows(t, ex9.Describe(cars, columns), "column,min,max,mean,sd", "mpg,12,30,21.5,7.550", "weight,2000,4000,3000,1000")
	lesson.Shows(t, ex9.DescribeWithout(cars, columns[:1], 2, 3), "mean,sd", "21,12.728")
	lesson.Shows(t, ex9.Correlations(cars, columns), "column,mpg,weight", "mpg,1,-0.982", "weight,-0.982,1")
}

func TestBigCarsUseMoreFuelOnEveryKey(t *testing.T) {
	correlations.Replay(lesson.Keys, "missing values", func(cars dataframe.DataFrame, columns []string) dataframe.DataFrame {
		matrix := ex9.Correlations(cars, columns)
		for row, name := range matrix.Col("column").Records() {
			if r := matrix.Col("mpg").Float()[row]; name != "mpg" && r > -0.6 {
				t.Errorf("mpg and %s have a correlation of %.3f", name, r)
			}
		}
		return matrix
	})
}

// The generator knows nothing of the further models, so they show that the
// margin lets through more than the ones that it was drawn for.
func TestSensibleModelsPassAndMistakesFailOnEveryKey(t *testing.T) {
	models := append([]predictFunc{
		leastSquares("weight", "horsepower", "year"),
		leastSquares("weight", "year", "origin", "acceleration"),
		neighbours(3, series.Series.StdDev, "weight", "year"),
		neighbours(10, series.Series.StdDev, "weight", "horsepower", "year"),
		neighbours(7, series.Series.StdDev, quantitative[1:]...),
	}, sensible...)
	splits := []split{realSplit()}
	for key := range uint64(lesson.Keys) {
		splits = append(splits, drawSplit(rand.New(rand.NewPCG(key, 0)), int(key%2)))
	}
	for i, s := range splits {
		for j, model := range models {
			if ratio := s.ratio(model); ratio > allowedRatio {
				t.Errorf("split %d: model %d has %.2f times the reference's MSE", i, j, ratio)
			}
		}
		for _, name := range quantitative[1:] {
			if ratio := s.ratio(leastSquares(name)); ratio <= allowedRatio {
				t.Errorf("split %d: %s alone passes with %.2f times the reference's MSE", i, name, ratio)
			}
		}
		for _, mistake := range predictMistakes {
			if ratio := s.ratio(mistake.Func); ratio <= allowedRatio {
				t.Errorf("split %d: %q passes with %.2f times the reference's MSE", i, mistake.Name, ratio)
			}
		}
	}
}
