package edit_test

import (
	"fmt"
	"go/format"
	"slices"
	"strings"
	"testing"

	"github.com/islr-go/islr-grader/grader/internal/engine/edit"
	"github.com/islr-go/islr-grader/grader/internal/engine/outline"
	"github.com/islr-go/islr-grader/grader/internal/testkit"
)

const head = "package p\nimport (\"math\"; \"slices\")\nvar _, _ = math.Pi, slices.Sort[[]int]\n"

func editsOf(t *testing.T, code string) []*edit.Edit { return editsOfFile(t, head+code) }

func editsOfFile(t *testing.T, text string, imports ...string) []*edit.Edit {
	grader := testkit.Grader(t)
	importer := testkit.Must(outline.Load(t.Context(), grader.Toolchain, grader.Cache, slices.Concat(edit.Imports, imports)))(t)
	source := testkit.Must(edit.Parse([]edit.File{{Name: "p.go", Text: text}}, importer))(t)
	if len(source.Errors) > 0 {
		t.Fatal(source.Errors)
	}
	return source.Edits([]string{"F"}, edit.Vocabulary{Texts: []string{"mpg"}, Numbers: []float64{50}})
}

func TestEachKindOfSlipIsUndone(t *testing.T) {
	const before = "func F(xs []float64, ks []int, n int, name string) (sum float64) {\n"
	for _, c := range []struct {
		kind       edit.Kind
		code, diff string
	}{
		{edit.WrongGrouping, "sum = xs[0]/sum - 1", "+ sum = xs[0] / (sum - 1)"},
		{edit.WrongOperator, "sum = 2 * (sum * xs[0])", "+ sum = 2 * (sum / xs[0])"},
		{edit.WholeDivision, "sum = float64(100 * n / len(xs))", "+ sum = 100.0 * float64(n) / float64(len(xs))"},
		{edit.OffByOne, "sum = xs[2*n]", "+ sum = xs[2*(n - 1)]"},
		{edit.WrongFunction, "sum = slices.Min(xs)", "+ sum = slices.Max(xs)"},
		{edit.WrongConstant, "if sum > 5 { sum++ }", "+ if sum > 50 { sum++ }"},
		{edit.WrongText, `name = "MPG"`, `+ name = "mpg"`},
		{edit.WrongOrder, "sum = math.Pow(2, sum)", "+ sum = math.Pow(sum, 2)"},
		{edit.NaNComparison, "if sum != math.NaN() { n++ }", "+ if !math.IsNaN(sum) { n++ }"},
		{edit.WrongIndex, "for k := range ks { n += k }", "+ for _, k := range ks { n += k }"},
		{edit.WrongExit, "for range xs { break }", "+ for range xs { continue }"},
		{edit.Shadowing, "if n > 0 { n := n + 1; _ = n }", "+ if n > 0 { n = n + 1; _ = n }"},
		{edit.DroppedResult, "slices.Compact(xs)", "+ xs = slices.Compact(xs)"},
		{edit.MissingCopy, "ys := xs; ys[0] = 1", "+ ys := slices.Clone(xs); ys[0] = 1"},
		{edit.LostFraction, "n = int(sum - xs[0])", "+ n = cmp.Compare(sum, xs[0])"},
		{edit.FilledByMake, "xs = make([]float64, n)", "+ xs = make([]float64, 0, n)"},
		{edit.WrongRange, "xs = xs[1:min(n, 5)]", "+ xs = xs[:n]"},
		{edit.WrongLogic, "var s struct{ died bool }; _ = s\nif n > 0 { n++ }", "+ if n > 0 && s.died { n++ }"},
		{edit.MissingReset, "m := 0\nfor range xs {\nm++\n}", "+ m = 0"},
		{edit.MissingGuard, "for _, x := range xs {\nsum += x\n}", "+ if math.IsNaN(x) { continue }"},
		{edit.MissingDivision, "for _, x := range xs {\nsum += x\n}", "+ sum /= float64(len(xs))"},
		{edit.Misplaced, "for _, x := range xs {\nsum += x\nsum /= 2\n}", "- sum /= 2\n  }\n+ sum /= 2"},
	} {
		undoes := func(e *edit.Edit) bool { return e.Kind == c.kind && strings.HasSuffix(e.Diff(), c.diff) }
		edits := editsOf(t, before+c.code+"\nreturn\n}\n")
		if !slices.ContainsFunc(edits, undoes) {
			t.Errorf("%q has no edit %q of the kind %q", c.code, c.diff, c.kind)
		}
		for _, e := range edits {
			if _, err := format.Source([]byte(e.Apply())); err != nil {
				t.Errorf("%v after\n%s", err, e.Diff())
			}
		}
	}
}

func TestAMatrixThatOnlyGetsAnotherNameIsCopied(t *testing.T) {
	const code = "import \"gonum.org/v1/gonum/mat\"\nfunc F(x *mat.Dense, y *mat.VecDense) {\n%s\n}\n"
	for body, want := range map[string][]string{
		"z := x; z.Set(0, 0, 1)":                       {"+ z := mat.DenseCopyOf(x); z.Set(0, 0, 1)"},
		"z := y; z.SetVec(0, 1)":                       {"+ z := mat.VecDenseCopyOf(y); z.SetVec(0, 1)"},
		"z := mat.NewDense(1, 1, nil); z.Set(0, 0, 1)": nil,
	} {
		var copies []string
		for _, e := range editsOfFile(t, "package p\n"+fmt.Sprintf(code, body), "gonum.org/v1/gonum/mat") {
			if _, added, _ := strings.Cut(e.Diff(), "\n"); e.Kind == edit.MissingCopy {
				copies = append(copies, added)
			}
		}
		if !slices.Equal(copies, want) {
			t.Errorf("%q is copied as %q, want %q", body, copies, want)
		}
	}
}

func TestNoEditOnlyRepeatsWork(t *testing.T) {
	const code = "func F(xs []float64) (n int) {\ntop := slices.Max(xs)\nfor _, x := range xs {\nif x < top {\nn++\n%s\n}\n}\nreturn\n}\n"
	for inLoop, want := range map[string]bool{"": false, "xs[0] = x": true} {
		repeats := func(e *edit.Edit) bool {
			return e.Kind == edit.MissingUpdate && strings.HasSuffix(e.Diff(), "+ top = slices.Max(xs)")
		}
		if got := slices.ContainsFunc(editsOf(t, fmt.Sprintf(code, inLoop)), repeats); got != want {
			t.Errorf("with %q in the loop, top is worked out again: %v", inLoop, got)
		}
	}
}

func TestAnEditKeepsItsIDWhenItsLinesMove(t *testing.T) {
	const body = "n++\nn++\nif n > 2 {\nreturn 1\n}\nreturn n\n}\n"
	ids := func(code string) (ids []string) {
		for _, e := range editsOf(t, code) {
			ids = append(ids, e.ID)
		}
		slices.Sort(ids)
		return ids
	}
	first := ids("func F(n int) int {\n" + body)
	moved := ids("func unused() {}\n\n// F is documented.\nfunc F(n int) int {\n\n" + strings.ReplaceAll(body, "\n", "\n\t"))
	if !slices.Equal(first, moved) {
		t.Errorf("the IDs changed from %v to %v", first, moved)
	}
	if len(first) != len(slices.Compact(moved)) {
		t.Error("two edits have one ID")
	}
}
