package datasets

import (
	"math"
	"slices"

	"github.com/go-gota/gota/dataframe"
	"github.com/go-gota/gota/series"

	"github.com/islr-go/islr-grader/grader/author"
)

// Exposes reports whether a case gives every mistake an answer that is plainly
// not the reference's. answer calls an implementation on the case. Frames are
// compared cell by cell, so a mistake must keep the reference's order.
func Exposes[F any](reference F, mistakes []author.Mistake[F], answer func(F) dataframe.DataFrame) bool {
	right := answer(reference)
	return !slices.ContainsFunc(mistakes, func(m author.Mistake[F]) bool { return alike(right, answer(m.Func)) })
}

func alike(a, b dataframe.DataFrame) bool {
	if a.Nrow() != b.Nrow() || !slices.Equal(a.Names(), b.Names()) {
		return false
	}
	near := func(x, y float64) bool {
		return math.IsNaN(x) && math.IsNaN(y) || math.Abs(x-y) < tieGap*max(1, math.Abs(x))
	}
	for _, name := range a.Names() {
		x, y := a.Col(name), b.Col(name)
		if x.Type() == series.String && !slices.Equal(x.Records(), y.Records()) || !slices.EqualFunc(x.Float(), y.Float(), near) {
			return false
		}
	}
	return true
}
