package marking

import (
	"slices"

	"github.com/go-gota/gota/dataframe"
	"gonum.org/v1/gonum/floats"

	"github.com/islr-go/islr-grader/datasets"
)

// maxRounds is the spec's promise.
const maxRounds = 30

// lloyd is Lloyd's algorithm with the parts that students get wrong laid open.
// Unlike the reference, it also reports whether a run keeps the spec's promises.
type lloyd struct {
	// rounds limits how often rows are assigned.
	rounds int
	// norm is 2 for Euclidean distance and 1 for Manhattan.
	norm float64
	// prepare, if set, changes the inputs first.
	prepare func(data, centres dataframe.DataFrame) (dataframe.DataFrame, dataframe.DataFrame)
}

var correct = lloyd{rounds: maxRounds, norm: 2}

// outcome is how a run went.
type outcome struct {
	clusters []int
	// settled says that the last round changed nothing.
	settled bool
	// clean says that no row came near a tie and no cluster became empty.
	clean bool
}

func (l lloyd) run(data, start dataframe.DataFrame) outcome {
	if l.prepare != nil {
		data, start = l.prepare(data, start)
	}
	points, centres := datasets.Rows(data.Select(start.Names())), datasets.Rows(start)
	o := outcome{clean: true}
	for round := 0; round < l.rounds && !o.settled; round++ {
		members, clusters := make([][][]float64, len(centres)), make([]int, len(points))
		for i, point := range points {
			cluster, untied := l.nearest(centres, point)
			clusters[i], o.clean = cluster, o.clean && untied
			members[cluster] = append(members[cluster], point)
		}
		for k, cluster := range members {
			o.clean = o.clean && len(cluster) > 0
			centres[k] = make([]float64, start.Ncol())
			for _, point := range cluster {
				floats.AddScaled(centres[k], 1/float64(len(cluster)), point)
			}
		}
		o.clusters, o.settled = clusters, slices.Equal(clusters, o.clusters)
	}
	return o
}

func (l lloyd) nearest(centres [][]float64, point []float64) (cluster int, untied bool) {
	distances := make([][]float64, len(centres))
	for k, centre := range centres {
		distances[k] = []float64{floats.Distance(point, centre, l.norm)}
		if distances[k][0] < distances[cluster][0] {
			cluster = k
		}
	}
	// Each distance is a point on a line, so ties are judged alike under any norm.
	return cluster, datasets.ClearOfTies(distances, []float64{0}, 1)
}

func (l lloyd) clusters(data, centres dataframe.DataFrame) []int {
	return l.run(data, centres).clusters
}

// canonical names each cluster by its first row, so equal partitions are equal slices.
func canonical(clusters []int) []int {
	named := make([]int, len(clusters))
	for i, cluster := range clusters {
		named[i] = slices.Index(clusters, cluster)
	}
	return named
}
