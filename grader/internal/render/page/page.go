// Package page writes HTML: a student's feedback, and the index of a class. A
// page is one file that loads nothing, and all that users wrote stays text in it.
package page

import (
	"bufio"
	"embed"
	"html/template"
	"io"
	"math"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"github.com/islr-go/islr-grader/grader/internal/render/report"
)

var (
	//go:embed assets/*.html
	layouts embed.FS
	//go:embed assets/page.css
	pageStyle string
	//go:embed assets/feedback.css
	feedbackStyle string
	//go:embed assets/term.css
	termStyle string
	//go:embed assets/index.css
	indexStyle string
	//go:embed assets/index.js
	indexScript string
)

var templates = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("").Funcs(template.FuncMap{
		"feedbackStyle": func() template.CSS { return template.CSS(pageStyle + feedbackStyle) },
		"indexStyle":    func() template.CSS { return template.CSS(pageStyle + indexStyle) },
		"indexScript":   func() template.JS { return template.JS(indexScript) },
		"termStyle":     func() template.CSS { return template.CSS(pageStyle + termStyle) },
		"scriptHash":    IndexScriptHash,
		"text":          report.Printable,
		"verdict":       report.Verdict,
		"workNotes":     report.WorkNotes,
		"fileNotes":     report.FileNotes,
		"trim":          strings.TrimSpace,
		"number":        number,
		"position":      report.Position,
		"mark":          report.Mark,
		"percent":       percent,
		"counted":       report.Count,
		"sentence":      sentence,
		"patternsLead":  func() string { return report.PatternsLead },
		"layOut":        layOut,
		"layOutLayers":  layOutLayers,
	}).ParseFS(layouts, "assets/*.html"))
})

func render[T any](w io.Writer, layout string, data T) error {
	buffered := bufio.NewWriterSize(w, 64<<10)
	if err := templates().ExecuteTemplate(buffered, layout, data); err != nil {
		return err
	}
	return buffered.Flush()
}

// sentence escapes a text, and sets what it has in backquotes as code.
func sentence(text string) template.HTML {
	return template.HTML(backquoted().ReplaceAllString(template.HTMLEscapeString(report.Printable(text)), "<code>$1</code>"))
}

var backquoted = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile("`([^`]+)`") })

// number writes a score to at most two decimal places.
func number(x float64) string { return strconv.FormatFloat(math.Round(100*x)/100, 'f', -1, 64) }

// percent rounds down, so that 100 means all.
func percent(part, whole int) int { return 100 * part / max(1, whole) }
