package grade_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/islr-go/islr-grader/grader/internal/engine/grade"
	"github.com/islr-go/islr-grader/grader/internal/testkit"
)

func TestASpareCoreChangesNoResult(t *testing.T) {
	grader := testkit.Grader(t)
	chosen := faultsNamed(t, "right", "prints", "panics", "deadlocks", "retypes a function", "leaves a function to do", "settles ties wrongly")
	// In these the linker is started early, and then is not needed, or must wait for a second compilation, or fails.
	chosen = append(chosen, faultsNamed(t, "has a type error", "has a syntax error", "has an enormous variable")...)
	readsTheClock := gamblers[5]
	readsTheClock.says = []string{"draws random numbers"}
	chosen = append(chosen, readsTheClock, gamblers[1], gamblers[8])
	chosen = append(chosen, fault{
		name: "loops in one order of a map, on hidden cases", want: "pass timeout pass",
		inPredict: `for i := range map[int]bool{0: true, 1: true} { for i == 1 && k == 7 && train.Nrow() > 20 {}; break }`,
	})
	for _, f := range chosen {
		t.Run(f.name, func(t *testing.T) {
			alone := gradeEx7(t, grader, f.source(t), grade.Options{Jobs: 1, Fresh: true})
			f.checkStatusesAndWords(t, alone.Exercises[0])
			if diff := cmp.Diff(alone, gradeEx7(t, grader, f.source(t), grade.Options{Jobs: 2, Fresh: true})); diff != "" {
				t.Error(diff)
			}
		})
	}
}

// The lean library lacks these, so each must be given the whole one.
func TestAllOfGotaAndGonumCanBeUsed(t *testing.T) {
	grader := testkit.Grader(t)
	for _, f := range []fault{
		{name: "CSV", imports: "strings", inPredict: `if dataframe.ReadCSV(strings.NewReader("a\n1\n")).Nrow() != 1 { return nil }`},
		{name: "HTML", imports: "strings", inPredict: `dataframe.ReadHTML(strings.NewReader("<p>"))`},
		{name: "a method, through an interface", imports: "io", inPredict: `_ = any(train).(interface{ WriteJSON(io.Writer) error })`},
		{name: "a method, by reflection", imports: "reflect", inPredict: `if !reflect.ValueOf(train).MethodByName("Write" + "JSON").IsValid() { return nil }`},
		{
			name: "a matrix's covariance", imports: "gonum.org/v1/gonum/mat gonum.org/v1/gonum/stat",
			inPredict: `stat.CovarianceMatrix(new(mat.SymDense), mat.NewDense(2, 1, []float64{1, 2}), nil)`,
		},
		{name: "a package that imports stat", imports: "gonum.org/v1/gonum/stat/distuv", inPredict: `distuv.UnitNormal.CDF(0)`},
	} {
		t.Run(f.name, func(t *testing.T) {
			f.want = "pass pass pass"
			f.checkStatusesAndWords(t, gradeEx7(t, grader, f.source(t), grade.Options{}).Exercises[0])
		})
	}
}
