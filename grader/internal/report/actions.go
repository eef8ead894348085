package report

import (
	"cmp"
	"crypto/rand"
	"fmt"
	"io"
	"path"
	"slices"
	"strings"

	"github.com/islr-go/islr-grader/grader/internal/result"
)

// mostAnnotations is how many of each level GitHub shows for one step.
const mostAnnotations = 10

// Actions writes a result to the log of a GitHub Actions step: the text report,
// during which the runner obeys no command, and then an annotation for each
// finding. root leads from the top of the repository to the exercises.
func Actions(w io.Writer, r *result.Result, options TextOptions, root string) error {
	var log strings.Builder
	resume := rand.Text()
	fmt.Fprintf(&log, "::stop-commands::%s\n", resume)
	if err := Text(&log, r, options); err != nil {
		return err
	}
	fmt.Fprintf(&log, "::%s::\n", resume)

	// Every finding gets its first annotation before any gets a second.
	var firsts, others []annotation
	for _, found := range findings(r) {
		notes := found.annotations()
		firsts, others = append(firsts, notes[0]), append(others, notes[1:]...)
	}
	shown := map[string]int{}
	for _, note := range append(firsts, others...) {
		if shown[note.level]++; shown[note.level] <= mostAnnotations {
			log.WriteString(note.command(root))
		}
	}
	_, err := io.WriteString(w, log.String())
	return err
}

type annotation struct {
	level, title, message string
	at                    result.Location
}

// annotations marks each of the compiler's messages, but only the innermost frame of a panic.
func (f finding) annotations() (all []annotation) {
	level, places := "error", f.problem.Locations
	switch {
	case len(places) == 0:
		places = []result.Location{f.declared}
	case f.problem.Status == result.Panic:
		places = places[:1]
	}
	if f.problem.Status == result.Todo {
		level = "notice"
	}
	for _, at := range places {
		lines := slices.DeleteFunc([]string{f.problem.Message, at.Message, f.hint}, func(line string) bool { return line == "" })
		all = append(all, annotation{level: level, title: f.title, message: cmp.Or(strings.Join(lines, "\n"), f.title), at: at})
	}
	return all
}

func (a annotation) command(root string) string {
	data := func(text string) string { return strings.NewReplacer("%", "%25", "\n", "%0A").Replace(Printable(text)) }
	property := func(text string) string { return strings.NewReplacer(":", "%3A", ",", "%2C").Replace(data(text)) }
	var place string
	if a.at.File != "" {
		place = fmt.Sprintf("file=%s,line=%d,", property(path.Join(root, a.at.File)), a.at.Line)
		if a.at.Column > 0 {
			place += fmt.Sprintf("col=%d,", a.at.Column)
		}
	}
	return fmt.Sprintf("::%s %stitle=%s::%s\n", a.level, place, property(a.title), data(a.message))
}
