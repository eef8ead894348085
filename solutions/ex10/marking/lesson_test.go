package marking

import (
	"slices"
	"testing"

	"github.com/go-gota/gota/dataframe"

	"github.com/islr-go/islr-grader/datasets"
	"github.com/islr-go/islr-grader/solutions/ex10"
	"github.com/islr-go/islr-grader/solutions/internal/lesson"
)

func TestRealTable(t *testing.T) {
	tracts := datasets.Boston()
	if tracts.Nrow() != 506 {
		t.Errorf("%d tracts, want 506", tracts.Nrow())
	}
	for _, want := range []struct {
		column    string
		threshold float64
		count     int
	}{{"chas", 0, 35}, {"rm", 7, 64}, {"rm", 8, 13}} {
		count, medians := ex10.Above(tracts, want.column, want.threshold)
		if count != want.count {
			t.Errorf("%d tracts have %s above %v, want %d", count, want.column, want.threshold, want.count)
		}
		lesson.Shows(t, lesson.Where(medians, "column", "ptratio"), "overall", "19.05")
	}
	cheapest := ex10.Lowest(tracts, "medv")
	lesson.Shows(t, lesson.Where(cheapest, "column", "medv"), "position,value", "399,5", "406,5")
	lesson.Shows(t, lesson.Where(cheapest, "column", "crim"), "percentile", "98.814", "99.605")

	withCrime := ex10.Associations(tracts, "crim")
	lesson.Shows(t, withCrime.Subset([]int{0, 1}), "column,rho", "nox,0.821", "dis,-0.745")
	if !clearOrder(withCrime.Col("rho").Float()) {
		t.Error("two columns go equally strongly with crime")
	}
	if crime, tax := ex10.Extremes(tracts, "crim", 3), ex10.Extremes(tracts, "tax", 3); len(crime) != 8 || len(tax) != 0 {
		t.Errorf("extreme in crime: %v, in tax: %v; want eight and none", crime, tax)
	}
}

func TestWorkedExample(t *testing.T) {
	tracts := lesson.Frame("crim,rm,medv", "1,8,40", "3,7,10", "2,6,20", "14,5,10")
	lesson.Shows(t, ex10.Associations(tracts, "crim"), "column,rho", "medv,-0.949", "rm,-0.8")
	if got := ex10.Extremes(tracts, "crim", 1); !slices.Equal(got, []int{4}) {
		t.Errorf("the extreme tracts are %v, want 4 alone", got)
	}
	lesson.Shows(t, ex10.Lowest(tracts, "medv"), "position,column,value,percentile",
		"2,crim,3,75", "4,crim,14,100", "2,rm,7,75", "4,rm,5,25", "2,medv,10,50", "4,medv,10,50")
	count, medians := ex10.Above(tracts, "rm", 6)
	if count != 2 {
		t.Errorf("%d tracts are above 6, want 2", count)
	}
	lesson.Shows(t, medians, "column,above,overall", "crim,2,2.5", "rm,7.5,6.5", "medv,25,15")
}

func TestCrimeGoesWithPollutionAndTheCentreOnEveryKey(t *testing.T) {
	associations.Replay(lesson.Keys, "strongest first", func(tracts dataframe.DataFrame, target string) dataframe.DataFrame {
		answer := ex10.Associations(tracts, target)
		rho := func(name string) float64 { return lesson.Where(answer, "column", name).Col("rho").Float()[0] }
		if target == "crim" && (rho("nox") < 0.5 || rho("dis") > -0.5) {
			t.Errorf("crime's rank correlations are %v", answer)
		}
		return answer
	})
}

func TestASlipInRankingTiesCostsOnlyItsOwnGroup(t *testing.T) {
	associations.Replay(lesson.Keys, "strongest first", func(tracts dataframe.DataFrame, target string) dataframe.DataFrame {
		for i, mistake := range tieMistakes {
			if datasets.Exposes(ex10.Associations, tieMistakes[i:i+1], func(f associationsFunc) dataframe.DataFrame { return f(tracts, target) }) {
				t.Errorf("%q fails a case that is not about ties", mistake.Name)
			}
		}
		return tracts
	})
}
