package report

import (
	"cmp"
	"crypto/rand"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/islr-go/islr-grader/grader/internal/model/result"
)

// mostAnnotations is how many of each level GitHub shows for one step.
const mostAnnotations = 10

// Actions writes a result to the log of a GitHub Actions step: the text report,
// during which the runner obeys no command, and then an annotation for each
// remark. inRepository rewrites a path of the text report to lead from the top of the repository.
func Actions(w io.Writer, r *result.Result, options TextOptions, inRepository func(path string) string) error {
	var log strings.Builder
	resume := rand.Text()
	fmt.Fprintf(&log, "::stop-commands::%s\n", resume)
	if err := Text(&log, r, options); err != nil {
		return err
	}
	fmt.Fprintf(&log, "::%s::\n", resume)

	// Every remark gets its first annotation before any gets a second.
	var firsts, others []annotation
	for _, found := range remarks(r) {
		notes := found.annotations()
		firsts, others = append(firsts, notes[0]), append(others, notes[1:]...)
	}
	shown := map[string]int{}
	for _, note := range append(firsts, others...) {
		if shown[note.level]++; shown[note.level] <= mostAnnotations {
			if note.at.File != "" {
				note.at.File = inRepository(options.pathOf(note.at.File))
			}
			log.WriteString(note.command())
		}
	}
	_, err := io.WriteString(w, log.String())
	return err
}

type annotation struct {
	level, title, message string
	at                    result.Location
}

// annotations marks each of the compiler's messages, but only the innermost frame of a
// panic. Suspects are warnings, since they may be innocent.
func (r remark) annotations() (all []annotation) {
	level, places := "error", r.problem.Locations
	switch {
	case len(places) == 0:
		places = []result.Location{r.declared}
	case r.problem.Status == result.Panic:
		places = places[:1]
	}
	if r.problem.Status == result.Todo {
		level = "notice"
	}
	for _, at := range places {
		lines := slices.Concat(withoutEmpty(r.problem.Message, at.Message), r.diagnosis.lines(), withoutEmpty(r.advice))
		all = append(all, annotation{level: level, title: r.title, message: cmp.Or(strings.Join(lines, "\n"), r.title), at: at})
	}
	for _, suspect := range r.diagnosis.Suspects {
		all = append(all, annotation{level: "warning", title: r.title, message: suspect.Message, at: suspect})
	}
	return all
}

func (a annotation) command() string {
	data := func(text string) string { return strings.NewReplacer("%", "%25", "\n", "%0A").Replace(Printable(text)) }
	property := func(text string) string { return strings.NewReplacer(":", "%3A", ",", "%2C").Replace(data(text)) }
	var place string
	if a.at.File != "" {
		place = fmt.Sprintf("file=%s,line=%d,", property(a.at.File), a.at.Line)
		if a.at.Column > 0 {
			place += fmt.Sprintf("col=%d,", a.at.Column)
		}
	}
	return fmt.Sprintf("::%s %stitle=%s::%s\n", a.level, place, property(a.title), data(a.message))
}
