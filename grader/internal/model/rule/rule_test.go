package rule

import (
	"flag"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/islr-go/islr-grader/grader/internal/guest/wire"
)

func init() { _ = flag.Set("rapid.seed", "1") }

func floats(name string, cells ...float64) wire.Column {
	return wire.Column{Name: name, Kind: wire.Float, Floats: cells}
}

func ints(name string, cells ...int) wire.Column {
	return wire.Column{Name: name, Kind: wire.Int, Ints: cells}
}

func texts(name string, cells ...string) wire.Column {
	return wire.Column{Name: name, Kind: wire.String, Strings: cells}
}

func frame(columns ...wire.Column) Answer { return Answer{{Form: wire.Frame, Columns: columns}} }

func slice(column wire.Column) Answer {
	return Answer{{Form: wire.Slice, Columns: []wire.Column{column}}}
}

func firstDifference(r Rule, got, reference Answer) string {
	for d := range r.Store().Rule().Differences(got, Want{Answer: r.Keep(reference)}) {
		return d.Describe("")
	}
	return ""
}

func TestFirstDifference(t *testing.T) {
	long := strings.Repeat("a", 100)
	byID := Equal{Key: []string{"id"}}
	table := frame(ints("id", 1, 2), floats("x", 0.5, 1.5))
	quiz, form := frame(texts("q", "a", "b"), texts("kind", "yes", "no")), Form{Key: "q", Vocabulary: map[string][]string{"kind": {"yes", "no"}}}
	missing := ints("", 0)
	missing.SetMissing(0)
	for _, c := range []struct {
		rule      Rule
		got, want Answer
		says      string
	}{
		{Equal{}, frame(floats("x", 0.5, 1.5), floats("id", 1, 2)), table, ""},
		{Equal{}, frame(ints("id", 1, 2), floats("x", 0.5, 1.6)), table, "row 2, column x: got 1.6, want 1.5 within 1.5e-09"},
		{Equal{}, frame(ints("id", 2, 1), floats("x", 1.5, 0.5)), table, "row 1, column id: got 2, want 1"},
		{Equal{}, frame(ints("id", 1, 2)), table, `the answer has no column "x": got "id", want "id", "x"`},
		{Equal{}, frame(ints("id", 1, 2), floats("x", 0.5, 1.5), ints("y", 0, 0)), table, `the answer has an extra column "y": want "id", "x"`},
		{Equal{}, frame(texts("id", "1", "2"), floats("x", 0.5, 1.5)), table, "column id: wrong type: got string, want int"},
		{Equal{}, frame(ints("id", 1), floats("x", 0.5)), table, "wrong number of rows: got 1, want 2"},
		{Equal{}, Answer{{Form: wire.Frame, Err: "no such column"}}, frame(), "the dataframe holds an error: no such column"},
		{Equal{}, slice(floats("", math.NaN(), math.Inf(1))), slice(floats("", math.NaN(), math.Inf(1))), ""},
		{Equal{}, slice(floats("", math.NaN())), slice(floats("", 1)), "row 1: got NaN, want 1 within 1e-09"},
		{Equal{}, slice(floats("", math.Inf(1))), slice(floats("", 1e300)), "row 1: got +Inf, want 1e+300 within 1e+291"},
		{Equal{}, slice(missing), slice(ints("", 0)), "row 1: got NA, want 0"},
		{Equal{}, slice(ints("", 1<<60+1)), slice(ints("", 1<<60)), "row 1: got 1152921504606846977, want 1152921504606846976"},
		{Equal{}, slice(floats("", 1.00000001)), slice(floats("", 1)), "row 1: got 1.00000001, want 1 within 1e-09"},
		{Equal{}, slice(texts("", long+"b")), slice(texts("", long+"c")), `row 1: got …"aaaaaaaaaaaaaaaaaaaab", want …"aaaaaaaaaaaaaaaaaaaac"`},
		{byID, frame(floats("id", 2, 1), floats("x", 1.5, 0.5)), table, ""},
		{byID, frame(ints("id", 2, 1), floats("x", 0.5, 0.5)), table, "row with id = 2, column x: got 0.5, want 1.5 within 1.5e-09"},
		{byID, frame(ints("id", 1), floats("x", 0.5)), table, "there is no row with id = 2"},
		{byID, frame(ints("id", 1, 2, 2), floats("x", 0.5, 1.5, 1.5)), table, "row 3: there is more than one row with id = 2"},
		{byID, frame(ints("id", 1, 2, 3), floats("x", 0.5, 1.5, 0)), table, "row 3: no row should have id = 3"},
		{form, frame(texts("kind", "yes", "yes"), texts("q", "b", "a")), quiz, ""},
		{form, frame(texts("q", "a", "b"), texts("kind", "Yes", "no")), quiz, `row with q = "a", column kind: got "Yes", want one of yes, no`},
		{form, frame(texts("q", "a"), texts("kind", "no")), quiz, `there is no row with q = "b"`},
		{Partition{}, slice(ints("", 7, 7, 0)), slice(ints("", 1, 1, 2)), ""},
		{Partition{}, slice(ints("", 1, 1, 1)), slice(ints("", 1, 1, 2)), "row 3: it does not belong in the same group as row 1"},
		{Partition{}, slice(ints("", 1, 3, 2)), slice(ints("", 1, 1, 2)), "row 2: it belongs in the same group as row 1"},
	} {
		if got := firstDifference(c.rule, c.got, c.want); got != c.says {
			t.Errorf("%+v on %v:\n got %s\nwant %s", c.rule, c.got, got, c.says)
		}
	}
}

func TestFormKeepsNoAnswer(t *testing.T) {
	kept := Form{Key: "q"}.Keep(frame(texts("q", "a"), texts("kind", "secret"), ints("n", 52)))[0]
	if kept.Columns[1].Strings[0] != "" || kept.Columns[2].Ints[0] != 0 {
		t.Errorf("kept %v", kept)
	}
}

func TestShapes(t *testing.T) {
	x, other := floats("x", 1, 2, 3, 4), floats("other", 2, 2, 2, 2)
	for trait, curves := range map[Trait]struct{ right, wrong [][]float64 }{
		NeverRises:  {[][]float64{{3, 3, 2, 1}, {0.3, 0.1 + 0.2, 0, 0}}, [][]float64{{3, 2, 2.001, 1}}},
		NeverFalls:  {[][]float64{{1, 1, 2, 3}}, [][]float64{{1, 2, 3, 2.999}}},
		Constant:    {[][]float64{{1, 1, 1, 1 + 1e-12}}, [][]float64{{1, 1, 1.001, 1}, {1, 1, 0.999, 1}}},
		NonNegative: {[][]float64{{0, 1, -1e-17, 1}}, [][]float64{{0, 1, -1e-6, 1}, {0, 1, math.NaN(), 1}}},
		Positive:    {[][]float64{{1, 1, 1e-9, 1}}, [][]float64{{1, 0, 1, 1}}},
		UShaped:     {[][]float64{{3, 1, 1, 2}, {3, 3, 1, 2}}, [][]float64{{4, 3, 2, 1}, {1, 2, 3, 4}, {3, 2, 1, 1}, {1, 1, 1, 1}, {2, 3, 1, 2}, {3, 1, 3, 2}}},
		SumOf:       {[][]float64{{2, 2, 2, 2 + 1e-12}}, [][]float64{{2, 2, 2, 2.001}, {1.999, 2, 2, 2}}},
		NeverAbove:  {[][]float64{{2, 1, 0, 2}}, [][]float64{{2, 2.001, 0, 2}}},
		EndsBelow:   {[][]float64{{9, 9, 9, 1.9}}, [][]float64{{0, 0, 0, 2}}},
	} {
		shape := Shape{X: "x", Properties: []Property{{Column: "y", Is: trait, Of: []string{"other"}}}}
		reference := frame(x, other, floats("y", curves.right[0]...))
		for i, curve := range slices.Concat(curves.right, curves.wrong) {
			if said := firstDifference(shape, frame(floats("y", curve...), other, x), reference); (said == "") != (i < len(curves.right)) {
				t.Errorf("%s on %v: %q", trait, curve, said)
			}
		}
		if firstDifference(shape, frame(floats("x", 1, 2, 3, 5), other, floats("y", curves.right[0]...)), reference) == "" {
			t.Errorf("%s accepts another grid", trait)
		}
	}
}

func TestEqualAcceptsWithinToleranceAndNoFurther(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		equal := Equal{Abs: rapid.Float64Range(1e-9, 0.1).Draw(t, "abs"), Rel: rapid.Float64Range(1e-9, 0.1).Draw(t, "rel")}
		want := rapid.SliceOfN(rapid.Float64Range(-1e12, 1e12), 1, 5).Draw(t, "want")
		row, sign := rapid.IntRange(0, len(want)-1).Draw(t, "row"), rapid.SampledFrom([]float64{-1, 1}).Draw(t, "sign")
		for share, accepted := range map[float64]bool{0: true, 0.8: true, 1.2: false} {
			got := slices.Clone(want)
			got[row] += sign * share * max(equal.Abs, equal.Rel*math.Abs(want[row]))
			if Accepts(equal, slice(floats("", got...)), Want{Answer: slice(floats("", want...))}) != accepted {
				t.Fatalf("%v of the tolerance: want accepted = %v", share, accepted)
			}
		}
	})
}

func TestPartitionAcceptsRelabellingAndNoMove(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		want := append(rapid.SliceOfN(rapid.IntRange(0, 2), 0, 8).Draw(t, "labels"), 0, 0, 1, 1, 2, 2)
		names := rapid.Permutation([]int{5, 6, 7}).Draw(t, "names")
		var got []int
		for _, label := range want {
			got = append(got, names[label])
		}
		accepts := func() bool {
			return Accepts(Partition{}, slice(ints("", got...)), Want{Answer: slice(ints("", want...))})
		}
		before := accepts()
		row := rapid.IntRange(0, len(want)-1).Draw(t, "row")
		got[row] = names[(want[row]+1)%3]
		if !before || accepts() {
			t.Fatalf("accepted %v before the move and %v after", before, accepts())
		}
	})
}

func TestHeldOutAcceptsWithinMarginAndNoFurther(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		heldOut := HeldOut{Margin: rapid.Float64Range(0.01, 1).Draw(t, "margin")}
		truth := rapid.SliceOfN(rapid.Float64Range(-100, 100), 1, 5).Draw(t, "truth")
		offBy := func(gap float64) Answer {
			predicted := slices.Clone(truth)
			predicted[0] += gap
			return slice(floats("", predicted...))
		}
		limit := math.Sqrt(1 + heldOut.Margin)
		for gap, accepted := range map[float64]bool{0: true, 1: true, -0.999 * limit: true, 1.001 * limit: false, math.NaN(): false} {
			if Accepts(heldOut, offBy(gap), Want{Answer: offBy(1), Truth: truth}) != accepted {
				t.Fatalf("off by %v: want accepted = %v", gap, accepted)
			}
		}
	})
}

// A student controls every byte of a reply, and no rule may panic on what it decodes to.
func FuzzAnswerChannel(f *testing.F) {
	table := frame(floats("x", 1, 2), texts("kind", "a", "b"), ints("n", 1, 2))
	list := slice(floats("", 1, 2))
	for _, answer := range []Answer{table, list, frame(), frame(texts("x"), floats("kind"), texts("n"))} {
		f.Add(wire.Reply{Results: answer}.Encode())
	}
	rules := map[string][]Rule{
		wire.FrameType: {
			Equal{}, Equal{Key: []string{"kind", "x"}}, Partition{Column: "n"}, Form{Key: "x", Vocabulary: map[string][]string{"kind": {"a"}}},
			Shape{X: "x", Properties: []Property{{Column: "n", Is: UShaped}, {Column: "n", Is: SumOf, Of: []string{"x"}}}},
		},
		"[]float64": {Equal{}, Partition{}, HeldOut{}},
	}
	f.Fuzz(func(t *testing.T, body []byte) {
		reply, err := wire.DecodeReply(body)
		if err != nil || len(reply.Results) != 1 {
			return
		}
		reference := map[string]Answer{wire.FrameType: table, "[]float64": list}[reply.Results[0].Type()]
		for _, r := range rules[reply.Results[0].Type()] {
			want := Want{Answer: r.Keep(reference), Truth: []float64{1, 2}}
			for d := range r.Differences(reply.Results, want) {
				if text := d.Describe(""); text == "" || len(text) > 4000 {
					t.Errorf("a description of %d bytes", len(text))
				}
			}
			r.Alike(reply.Results, reference, want)
		}
	})
}

func TestMinusZeroReadsAsZero(t *testing.T) {
	got, want := Contrast(floats("x", math.Copysign(0, -1)), 0, floats("x", -1), 0)
	if got != "0" || want != "-1" {
		t.Errorf("it says got %s, want %s", got, want)
	}
}
