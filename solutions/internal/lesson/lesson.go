// Package lesson helps a marking's tests to compare an answer with a table of
// figures, as a spec or the book prints them.
package lesson

import (
	"strings"
	"testing"

	"github.com/go-gota/gota/dataframe"
	"github.com/go-gota/gota/series"
	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
)

// Keys is how many keys a lesson must hold on.
const Keys = 100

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
