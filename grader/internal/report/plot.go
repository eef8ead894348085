package report

import (
	"math"
	"slices"
	"strings"

	"github.com/islr-go/islr-grader/grader/internal/plot"
	"github.com/islr-go/islr-grader/grader/internal/terminal"
)

const (
	plotRows        = 10
	mostPlotColumns = 48
	// A row has a label of the axis on its left, and the names of curves on its right.
	plotLabelColumns = 11
	plotNameColumns  = 14
)

// plot draws the first curve that is wrong: against the expected one if there
// is one, and else among the student's other curves.
func (t *text) plot(indent int, figure *plot.Figure) {
	if figure == nil || len(figure.Curves) == 0 || len(figure.Marks) == 0 {
		return
	}
	mark := figure.Marks[0]
	isOther := func(s plot.Series) bool { return s.Name != mark.Curve }
	wrong := slices.DeleteFunc(slices.Clone(figure.Curves), isOther)
	behind, legend := slices.DeleteFunc(slices.Clone(figure.Expected), isOther), "· expected"
	if len(behind) == 0 {
		behind, legend = slices.DeleteFunc(slices.Clone(figure.Curves), func(s plot.Series) bool { return !isOther(s) }), "· your other curves"
	} else {
		behind[0].Name = "expected"
	}
	g := newGrid(min(mostPlotColumns, t.Width()-indent-plotLabelColumns-plotNameColumns), slices.Concat(behind, wrong))
	if g == nil {
		return
	}
	g.name(wrong[0])
	for _, curve := range behind {
		g.trace(curve, "·")
		g.name(curve)
	}
	g.trace(wrong[0], t.Paint(terminal.Cyan, "*"))
	g.cells[g.row(mark.Y)][g.column(mark.X)] = t.Paint(terminal.Red, "X")
	t.paragraph(indent, "Plot of "+figure.Case+":", "* your "+OneLine(mark.Curve)+",", legend)
	t.drawGrid(indent, g, OneLine(figure.XLabel))
	t.paragraph(indent, "X marks "+mark.Note)
}

func (t *text) drawGrid(indent int, g *grid, xLabel string) {
	labels := map[int]string{0: plot.Label(g.y.High), plotRows - 1: plot.Label(g.y.Low)}
	margin := max(len(labels[0]), len(labels[plotRows-1]))
	for row, cells := range g.cells {
		edge := " │"
		if labels[row] != "" {
			edge = " ┤"
		}
		t.Line(indent, terminal.PadLeft(labels[row], margin)+edge+strings.Join(cells, "")+" "+g.names[row])
	}
	columns, low := len(g.cells[0]), plot.Label(g.x.Low)
	t.Line(indent+margin+1, "└"+strings.Repeat("─", columns))
	t.Line(indent+margin+2, low+terminal.PadLeft(" "+plot.Label(g.x.High), columns-len(low))+" "+xLabel)
}

// grid is a plot in characters.
type grid struct {
	x, y  plot.Axis
	cells [plotRows][]string
	// names has the curve that ends in each row.
	names [plotRows]string
}

// newGrid returns nil if there is no room for a plot.
func newGrid(columns int, series []plot.Series) *grid {
	if columns < plotRows {
		return nil
	}
	g := &grid{}
	g.x, g.y = plot.Axes(series, nil)
	for row := range g.cells {
		g.cells[row] = slices.Repeat([]string{" "}, columns)
	}
	return g
}

func (g *grid) row(y float64) int { return int(math.Round((1 - g.y.Share(y)) * (plotRows - 1))) }

func (g *grid) column(x float64) int {
	return int(math.Round(g.x.Share(x) * float64(len(g.cells[0])-1)))
}

// trace joins a curve's points.
func (g *grid) trace(curve plot.Series, glyph string) {
	for i := range curve.X {
		before := max(0, i-1)
		from, to := g.column(curve.X[before]), g.column(curve.X[i])
		for column := from; column < to; column++ {
			along := float64(column-from) / float64(to-from)
			g.cells[g.row(curve.Y[before]+along*(curve.Y[i]-curve.Y[before]))][column] = glyph
		}
		g.cells[g.row(curve.Y[i])][to] = glyph
	}
}

// name labels a curve in the free row nearest to its end.
func (g *grid) name(curve plot.Series) {
	end := g.row(curve.Y[len(curve.Y)-1])
	for distance := range plotRows {
		for _, row := range []int{end - distance, end + distance} {
			if row >= 0 && row < plotRows && g.names[row] == "" {
				g.names[row] = OneLine(curve.Name)
				return
			}
		}
	}
}
