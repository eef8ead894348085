package page_test

import (
	"fmt"
	"net/url"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/islr-go/islr-grader/grader/internal/model/plot"
	"github.com/islr-go/islr-grader/grader/internal/model/result"
	"github.com/islr-go/islr-grader/grader/internal/model/similarity"
	"github.com/islr-go/islr-grader/grader/internal/render/page"
	"github.com/islr-go/islr-grader/grader/internal/testkit"
	"github.com/islr-go/islr-grader/grader/internal/testkit/browser"
)

// markup would add elements, run a script and load a file, if it were not escaped.
const markup = `</title></pre></svg></script>"'><img class=injected src=injected.png><script>document.title="ran"</script>`

// reader is a tab on a folder of pages.
type reader struct {
	*browser.Tab
	dir string
}

func openBrowser(t *testing.T, pages map[string]string) reader {
	return reader{browser.Open(t), testkit.WriteFiles(t, t.TempDir(), pages)}
}

func (r reader) open(name string) {
	r.Do(chromedp.Navigate((&url.URL{Scheme: "file", Path: filepath.ToSlash(filepath.Join(r.dir, name))}).String()))
}

func (r reader) expectRows(want string) {
	r.Helper()
	r.Expect(`[...document.querySelectorAll("tbody th")].filter(cell => cell.checkVisibility()).map(cell => cell.textContent)`, want)
}

func (r reader) search(text string) {
	r.Expect(`document.querySelector("#search").select()`, "undefined")
	r.Do(chromedp.SendKeys(chromedp.CSS("#search"), "\b"+text))
}

// expectInert checks that markup is shown as text that many times, on a page that fits a phone.
func (r reader) expectInert(times int) {
	r.Helper()
	r.Expect(`document.querySelectorAll(".injected, script:not(body > :last-child)").length`, "0")
	r.Expect(fmt.Sprintf(`document.body.textContent.split(%q).length - 1`, markup), fmt.Sprint(times))
	r.Do(chromedp.EmulateViewport(340, 700))
	r.Expect(`document.querySelectorAll("details").forEach(d => d.open = true) ?? document.documentElement.scrollWidth <= innerWidth`, "true")
}

func markedUpFeedback() page.Feedback {
	r := scored(1, 0)
	first := &r.Exercises[0].Tasks[0]
	first.Figure.Marks = []plot.Mark{{X: 1, Y: 9, Note: markup}}
	first.Groups[0].Cases[0].Printed = markup
	first.Groups[0].Cases[0].Problem = &result.Problem{Message: markup, Locations: []result.Location{{File: markup, Message: markup, Source: markup}}}
	return page.Feedback{Student: "student-" + markup, Name: markup, Result: r, Grade: &page.Grade{Max: 12, Overridden: true, Reason: markup}}
}

func samplePages(t *testing.T) map[string]string {
	class := indexOf(graded("student-10", scored(11, 44)), graded("student-2", scored(11, 43)), page.Student{ID: "student-3", Note: "Too large."}, graded("student-9", scored(11, 41)))
	for i, name := range []string{"Zoë Slater", "Łukasz O’Brien", "Søren Latest", "Sample B"} {
		class.Students[i].Name, class.Students[i].Link = name, "student.html"
	}
	class.Students[3].States = []page.State{"late"}
	source := []similarity.Listing{{Name: markup, Lines: []similarity.Line{{Text: markup, Shared: true}, {Text: markup}}}}
	class.Similar.Pairs = []similarity.Pair{{A: "student-2", Matches: []similarity.Match{{Exercise: "ex1", A: source, B: source}}}}

	wrong := scored(1, 3)
	wrong.Exercises[0].Tasks[3].Patterns = []result.Pattern{{Text: markup}}
	markedUp := indexOf(graded(markup, wrong))
	first := &markedUp.Students[0]
	first.Name, first.Note, first.Link, first.Concerns = markup, markup, markup, []page.Concern{{Heading: "Odd", Detail: markup}}
	markedUp.Strays, markedUp.Similar = []page.Stray{{Name: markup, Reason: markup}}, class.Similar

	large := &page.Index{}
	for i := range 310 {
		large.Students = append(large.Students, page.Student{ID: fmt.Sprintf("student-%03d", i), Link: "student.html"})
	}
	return map[string]string{
		"index.html": written(t, class.Write), "markup.html": written(t, markedUp.Write), "large.html": written(t, large.Write),
		"student.html": written(t, student("student-9", scored(11, 41)).Write), "feedback.html": written(t, markedUpFeedback().Write),
	}
}

func TestInChromium(t *testing.T) {
	r := openBrowser(t, samplePages(t))
	r.Do(chromedp.EmulateViewport(1200, 800))
	r.open("index.html")
	r.Click("thead th:nth-child(3) button")
	r.expectRows("student-9,student-2,student-10,student-3")
	r.Click("thead th:nth-child(3) button")
	r.expectRows("student-10,student-2,student-9,student-3")

	r.Click(".pair summary")
	r.Expect(`[...document.querySelectorAll(".source")].map(side => side.getBoundingClientRect()).reduce((a, b) => a.top === b.top && a.right < b.left)`, "true")

	for query, want := range map[string]string{
		"ZOE slat": "student-10", "late": "student-9", "lukasz": "student-2", "o'brien": "student-2", "brien": "student-2", "soren": "student-3",
		"too large": "student-3", "task4 wrong": "student-2,student-9",
	} {
		r.search(query)
		r.expectRows(want)
	}

	// A mistake leads to its students, and they to their code. Back finds the filter and the order as they were.
	r.Click("#mistakes a")
	r.expectRows("student-2,student-9")
	r.Expect(`document.querySelector("#count").textContent + " " + document.activeElement.id`, "2 of 4 filter")
	r.Click("tbody a")
	r.Expect(`document.querySelector(":target")?.id`, "ex11")
	r.Back()
	r.expectRows("student-2,student-9")
	r.Back()
	r.Expect(`document.querySelector("#filter").value`, "")
	r.search("")
	r.expectRows("student-10,student-2,student-9,student-3")

	const everyCellFits = `[...document.querySelectorAll("tbody th, tbody td")].every(cell => cell.getBoundingClientRect().right <= innerWidth)`
	r.Do(chromedp.EmulateViewport(390, 800))
	r.Expect(everyCellFits, "true")

	const rowsInView = `[...document.querySelectorAll("tbody tr")].filter(row => row.checkVisibility()).length`
	r.open("large.html")
	r.Expect(rowsInView, "300")
	r.search("309")
	r.expectRows("student-309")
	r.search("")
	r.Click("#rest")
	r.Expect(rowsInView+` + " " + document.activeElement.textContent`, "310 student-300")

	r.open("markup.html")
	r.expectInert(14)
	r.open("feedback.html")
	r.expectInert(9)

	for _, address := range r.Requested() {
		name, _, _ := strings.Cut(address[strings.LastIndex(address, "/")+1:], "#")
		if !slices.Contains([]string{"index.html", "student.html", "large.html", "markup.html", "feedback.html"}, name) {
			t.Errorf("the browser asked for %q, which is none of the pages", address)
		}
	}
}
