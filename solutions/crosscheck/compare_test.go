package crosscheck

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"testing"

	"github.com/go-gota/gota/series"

	"github.com/islr-go/islr-grader/grader/author"
)

// tolerance is absolute below 1 and relative above it.
const tolerance = 1e-9

// distance returns the largest gap between the reference's answer and R's, or
// an error that says where they disagree.
func distance(rule author.Rule, ours, theirs []value) (largest float64, err error) {
	if len(ours) != len(theirs) {
		return 0, fmt.Errorf("%d results, and R has %d", len(ours), len(theirs))
	}
	for i := range ours {
		if len(ours[i]) != len(theirs[i]) {
			return 0, fmt.Errorf("result %d has %d columns, and R has %d", i+1, len(ours[i]), len(theirs[i]))
		}
		theirCells := canonical(rule, theirs[i])
		ourCells := canonical(rule, ours[i])
		for _, c := range ours[i] {
			a, b := ourCells[c.Name], theirCells[c.Name]
			if len(a) != len(b) {
				return 0, fmt.Errorf("result %d, column %q has %d rows, and R has %d", i+1, c.Name, len(a), len(b))
			}
			for row := range a {
				g := gap(c.Type, a[row], b[row])
				if g > tolerance || math.IsNaN(g) {
					return 0, fmt.Errorf("result %d, column %q, row %d is %s, and R has %s", i+1, c.Name, row+1, a[row], b[row])
				}
				largest = max(largest, g)
			}
		}
	}
	return largest, nil
}

func gap(of series.Type, a, b string) float64 {
	if of != series.Float {
		if a == b {
			return 0
		}
		return math.Inf(1)
	}
	numbers := series.Floats([]string{a, b}).Float()
	return math.Abs(numbers[0]-numbers[1]) / max(1, math.Abs(numbers[1]))
}

// canonical returns cells by column, without what the task's rule leaves free:
// the order of keyed rows, and the numbering of clusters.
func canonical(rule author.Rule, v value) map[string][]string {
	cells := map[string][]string{}
	for _, c := range v {
		cells[c.Name] = slices.Clone(c.Cells)
	}
	switch rule := rule.(type) {
	case author.Partition:
		for row, label := range v[0].Cells {
			cells[""][row] = strconv.Itoa(slices.Index(v[0].Cells, label))
		}
	case author.Equal:
		keys := make([]string, len(v[0].Cells))
		for _, name := range rule.Key {
			for row, cell := range cells[name] {
				keys[row] += cell + "\x00"
			}
		}
		order := series.Strings(keys).Order(false)
		for _, c := range v {
			for row, from := range order {
				cells[c.Name][row] = c.Cells[from]
			}
		}
	}
	return cells
}

func TestDistanceFindsDisagreement(t *testing.T) {
	one := func(of series.Type, cells ...string) []value { return []value{{{Type: of, Cells: cells}}} }
	keyed := func(keys, cells []string) []value {
		return []value{{{"k", series.String, keys}, {"x", series.Float, cells}}}
	}
	byK, ab, ba := author.Equal{Key: []string{"k"}}, []string{"a", "b"}, []string{"b", "a"}
	for _, c := range []struct {
		name         string
		rule         author.Rule
		ours, theirs []value
		agree        bool
	}{
		{"last digits", nil, one(series.Float, "0.3"), one("", "0.30000000000000004"), true},
		{"eighth decimal", nil, one(series.Float, "0.3"), one("", "0.30000001"), false},
		{"no number", nil, one(series.Float, "0.3"), one("", "NA"), false},
		{"another label", nil, one(series.String, "Red"), one("", "Blue"), false},
		{"a row short", nil, one(series.Int, "1", "2"), one("", "1"), false},
		{"another order", author.Equal{}, one(series.Int, "1", "2"), one("", "2", "1"), false},
		{"renumbered clusters", author.Partition{}, one(series.Int, "0", "1", "0"), one("", "2", "1", "2"), true},
		{"other clusters", author.Partition{}, one(series.Int, "0", "1", "0"), one("", "2", "1", "1"), false},
		{"keyed rows moved", byK, keyed(ab, []string{"1", "2"}), keyed(ba, []string{"2", "1"}), true},
		{"keys swapped", byK, keyed(ab, []string{"1", "2"}), keyed(ba, []string{"1", "2"}), false},
	} {
		if _, err := distance(c.rule, c.ours, c.theirs); (err == nil) != c.agree {
			t.Errorf("%s: agreement should be %v, but the error is %v", c.name, c.agree, err)
		}
	}
}
