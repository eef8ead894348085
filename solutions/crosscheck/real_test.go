package crosscheck

import (
	"reflect"

	"github.com/go-gota/gota/dataframe"
	"github.com/go-gota/gota/series"

	"github.com/islr-go/islr-grader/datasets"
)

// realCalls returns calls on the real tables, and by their R text the same
// arguments in Go. R reads ISLR2's own tables, so these check our copies too.
func realCalls() (calls []call, arguments map[string][]value) {
	arguments = map[string][]value{}
	add := func(task, inR string, inGo ...any) {
		c := call{Task: task, Input: "real tables", R: task + "(" + inR + ")"}
		for _, argument := range inGo {
			arguments[c.R] = append(arguments[c.R], fromGo([]reflect.Value{reflect.ValueOf(argument)})...)
		}
		calls = append(calls, c)
	}
	college, auto, boston := datasets.College(), datasets.Auto(), datasets.Boston()

	// r/tables.R makes the same frames.
	curve := dataframe.New(
		series.New(auto.Col("horsepower").Float(), series.Float, "x"),
		series.New(auto.Col("mpg").Float(), series.Float, "y"),
	)
	schools := college.Select([]string{"Private", "Outstate", "Enroll", "S.F.Ratio"})

	add("ex1$Predict", "odd(curve), head(curve, 10), 2", odd(curve), head(curve, 10), 2)
	add("ex1$Errors", "odd(curve), even(curve), 2", odd(curve), even(curve), 2)
	add("ex2$Problem", `Auto, "mpg", "name"`, auto, "mpg", []string{"name"})
	add("ex2$Problem", `College, "Private", NULL`, college.Drop("Name"), "Private", []string{})
	add("ex4$MSE", `College, "Enroll", "Accept"`, college, "Enroll", "Accept")
	add("ex4$KMeans", `head(Boston, 60), head(Boston, 3)[c("lstat", "medv")]`, head(boston, 60), head(boston, 3).Select([]string{"lstat", "medv"}))
	add("ex5$ByDegree", "odd(curve), even(curve), 1:3", odd(curve), even(curve), []int{1, 2, 3})
	add("ex5$BySize", "odd(curve), even(curve), 2, c(20, 80, 196)", odd(curve), even(curve), 2, []int{20, 80, 196})
	add("ex5$RowsNeeded", "odd(curve), even(curve), 1, 2, c(20, 80, 196)", odd(curve), even(curve), 1, 2, []int{20, 80, 196})
	add("ex6$Coefficients", `Boston, "medv"`, boston, "medv")
	add("ex6$Strongest", `Boston, "medv"`, boston, "medv")
	add("ex6$Neighbours", `odd(Boston), head(even(Boston), 10), "medv", 5`, odd(boston), head(even(boston), 10), "medv", 5)
	add("ex6$Compare", `odd(Boston), even(Boston), "medv", 5`, odd(boston), even(boston), "medv", 5)
	add("ex7$Distances", "head(Boston, 10), head(Boston, 1)", head(boston, 10), head(boston, 1))
	add("ex7$Predict", `odd(schools), head(even(schools), 40), "Private", 5`, odd(schools), head(even(schools), 40), "Private", 5)
	add("ex7$BestK", `odd(schools), even(schools), "Private", c(1, 5, 25, 125)`, odd(schools), even(schools), "Private", []int{1, 5, 25, 125})
	add("ex8$Summary", "College", college)
	add("ex8$BoxPlots", `College, "Outstate", "Private"`, college, "Outstate", "Private")
	add("ex8$Histogram", `College, "Top10perc", c(0, 25, 50, 75, 100)`, college, "Top10perc", []float64{0, 25, 50, 75, 100})
	add("ex9$Survey", `Auto, "origin"`, auto, []string{"origin"})
	add("ex9$Describe", "Auto, names(Auto)[1:7]", auto, auto.Names()[:7])
	add("ex9$DescribeWithout", "Auto, names(Auto)[1:7], 10, 85", auto, auto.Names()[:7], 10, 85)
	add("ex9$Correlations", "Auto, names(Auto)[1:7]", auto, auto.Names()[:7])
	add("ex9$PredictMPG", "odd(Auto), head(even(Auto), 10)", odd(auto), head(even(auto), 10))
	add("ex10$Associations", `Boston, "crim"`, boston, "crim")
	add("ex10$Extremes", `Boston, "crim", 3`, boston, "crim", 3.0)
	add("ex10$Lowest", `Boston, "medv"`, boston, "medv")
	add("ex10$Above", `Boston, "rm", 8`, boston, "rm", 8.0)
	return calls, arguments
}

func head(frame dataframe.DataFrame, n int) dataframe.DataFrame { return rows(frame, 0, n, 1) }
func odd(frame dataframe.DataFrame) dataframe.DataFrame         { return rows(frame, 0, frame.Nrow(), 2) }
func even(frame dataframe.DataFrame) dataframe.DataFrame        { return rows(frame, 1, frame.Nrow(), 2) }

func rows(frame dataframe.DataFrame, from, to, step int) dataframe.DataFrame {
	var chosen []int
	for row := from; row < to; row += step {
		chosen = append(chosen, row)
	}
	return frame.Subset(chosen)
}
