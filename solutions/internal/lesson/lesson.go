// Package lesson helps a marking's tests to check what an exercise teaches: that
// an answer shows the figures in the spec, and that a simulation bears it out.
package lesson

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/go-gota/gota/dataframe"
	"github.com/go-gota/gota/series"
	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/islr-go/islr-grader/grader/author"
)

// Keys is how many keys a lesson must hold on.
const Keys = 100

// HoldsUsually fails the test unless a claim holds in two of three hidden
// samples. Generators redraw a sample that goes against their lesson, so only
// this shows that the lesson comes from the population and not from the redrawing.
func HoldsUsually(t *testing.T, claim string, holds func(c *author.Case) bool) {
	t.Helper()
	const samples = 40
	r, held := rand.New(rand.NewPCG(1, 1)), 0
	for i := range samples {
		if holds(&author.Case{Rand: r, Index: i % 2, Hidden: true}) {
			held++
		}
	}
	if 3*held < 2*samples {
		t.Errorf("%s in only %d of %d samples", claim, held, samples)
	}
}

// Frame reads a header and rows of comma-separated cells.
func Frame(lines ...string) dataframe.DataFrame {
	return dataframe.ReadCSV(strings.NewReader(strings.Join(lines, "\n")))
}

// Shows fails the test unless got has the columns and the rows that lines give,
// in that order of rows and to three decimals. got may have other columns too.
func Shows(t *testing.T, got dataframe.DataFrame, lines ...string) {
	t.Helper()
	want := Frame(lines...)
	if got = got.Select(want.Names()); got.Err != nil {
		t.Fatal(got.Err)
	}
	for _, name := range want.Names() {
		diff := cmp.Diff(want.Col(name).Float(), got.Col(name).Float(), cmpopts.EquateApprox(0, 0.0005))
		if want.Col(name).Type() == series.String {
			diff = cmp.Diff(want.Col(name).Records(), got.Col(name).Records())
		}
		if diff != "" {
			t.Errorf("column %s (-want +got):\n%s", name, diff)
		}
	}
}

// Where keeps the rows of frame that hold text in a column.
func Where(frame dataframe.DataFrame, column, text string) dataframe.DataFrame {
	return frame.Filter(dataframe.F{Colname: column, Comparator: series.Eq, Comparando: text})
}
