package review

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/islr-go/islr-grader/grader/internal/class/publish"
	"github.com/islr-go/islr-grader/grader/internal/testkit"
	"github.com/islr-go/islr-grader/grader/internal/testkit/browser"
)

type marker struct{ *browser.Tab }

func (m marker) sees(selector, want string) {
	m.Helper()
	m.Expect(fmt.Sprintf(`[...document.querySelectorAll(%q)].map(e => e.textContent.replace(/\s+/g, " ").trim()).join(" | ")`, selector), want)
}

// arrives waits until a page that the browser loads afresh has its keys.
func (m marker) arrives(selector, want string) {
	m.Helper()
	m.sees(selector, want)
	m.Expect("document.readyState", "complete")
}

func (m marker) replaces(selector, text string) {
	m.Expect(fmt.Sprintf(`(box => box.focus() ?? box.select())(document.querySelector(%q))`, selector), "undefined")
	m.Press(text)
}

func TestAClassIsMarkedFromStartToFinish(t *testing.T) {
	class := smallClass(t)
	class.expectScores("pending pending pending missing")
	server, m := serve(t, class.Out, "first"), marker{browser.Open(t)}
	m.Do(chromedp.EmulateViewport(1300, 900), chromedp.Navigate(server.Address()))

	// The written answers, by keyboard alone.
	m.Press("n")
	m.arrives("h1", "Sample Alpha s01")
	m.sees(".answer strong", "depends")
	m.Expect(`document.querySelectorAll(".injected, .answer script, .prose a, .prose img").length + " " + document.title.includes("Alpha")`, "0 true")
	m.Expect(fmt.Sprintf(`document.querySelector(".answer .prose").textContent.includes(%q)`, markup), "true")
	m.Expect(`[...document.images].map(picture => picture.naturalWidth).sort()`, "120,50")
	m.Press("12n1cSay what decides it.\rn")
	m.sees("h1, #progress", "Sample Charlie s03 | 2 of 3 marked")
	m.Press("d")
	m.sees("#said.bad", "a written answer needs a mark: give an item, or points, even if they are 0")
	m.Press("ptwo\r")
	m.sees("#said.bad", `"two" is not a number of points: write, say, 2 or -0.5`)
	m.Expect(`document.querySelector("#composer [name=points]").value`, "two")
	m.replaces("#composer [name=points]", kb.Backspace+kb.Escape)
	m.Press("2")
	m.sees("#sum", "1 / 2")
	m.Press("u")
	m.sees("#sum", "– / 2")
	m.Press("p0.5\rd")
	m.arrives("#marking li:last-child small", "written | 3 of 3")

	// One comment for a group, which is then revalued for all, and changed for one.
	m.Click("#mistakes a")
	m.arrives("#members a", "Sample Alpha | Sample Bravo")
	m.Press("c")
	m.Expect("document.activeElement.name", "comment")
	m.Press("Ties go to the first label.\t-1\r")
	m.sees("#members .state", "−1 | −1")
	m.Click("#rubric summary")
	m.replaces("#rubric [name=points]", "-2\r")
	m.sees("#members .state", "−2 | −2")
	m.Press(kb.ArrowRight)
	m.sees("h1", "Sample Alpha s01")
	m.Press(kb.ArrowRight)
	m.sees("h1", "Sample Bravo s02")
	m.Click("#given summary")
	m.replaces("#given [name=points]", "-0.5\r")
	m.sees("#sum", "−0.5")

	// A comment on a line outlasts a look at somebody else. A private one stays private.
	m.Press("cName this better." + kb.Escape)
	m.Expect(`document.querySelector("#composer textarea").value`, "Name this better.")
	m.Press(kb.ArrowLeft)
	m.sees("h1", "Sample Alpha s01")
	m.Press(kb.ArrowRight)
	m.sees("h1", "Sample Bravo s02")
	m.Click(`[data-line="12"]`)
	m.Press("jc\r")
	m.sees(`[data-line="13"] .remark`, "Name this better.")
	m.Click("#composer [name=private]")
	m.replaces("#composer textarea", "Ask about the likeness.\r")
	m.sees("#given .mark small", "changed for this student | ex7.go line 13 | private")
	m.sees("#status.done, #score", "Saved, grades up to date | 24.5 of "+maximum(class))
	class.expectScores("24 24.5 28.5 missing")

	// The page follows a change from another tab, and keeps what is being written.
	m.Press("cHalf a thought")
	server.change("s02", "ex7", "do=comment&comment=From another tab")
	m.sees("#given li:last-child .mark span", "From another tab")
	m.Expect(`document.activeElement.value`, "Half a thought")

	m.Do(chromedp.EmulateViewport(390, 800))
	m.Expect("document.documentElement.scrollWidth <= innerWidth", "true")
	for _, address := range m.Requested() {
		if !strings.HasPrefix(address, "http://"+server.listener.Addr().String()+"/") || strings.Contains(address, "injected") {
			t.Errorf("the browser asked for %s", address)
		}
	}

	// A restart and a regrade keep every mark, and flag the one whose work has changed.
	server.stop()
	class.grade(files{"s01/ex7/ex7.go": testkit.Reference(t, "ex7")})
	class.expectScores("28 24.5 28.5 missing")
	mustHave(t, class.feedback("s01"), "Ties go to the first label.", "on an earlier version", "Rigid: few rows")
	mustHave(t, class.feedback("s02"), "Ties go to the first label.", "Name this better.", "Say what decides it.")
	mustLack(t, class.feedback("s02"), "Ask about the likeness.")
	mustHave(t, testkit.ReadFile(t, class.Out.Path(publish.GradebookFile)), "Sample Charlie,s03")

	server = serve(t, class.Out, "first")
	m.Do(chromedp.EmulateViewport(1300, 900), chromedp.Navigate(server.Address()+server.link("s01", "ex7")))
	m.sees("#given .state", "changed | on an earlier version")
	m.Click("#versions a")
	m.Expect(`[...document.querySelectorAll(".picked")].some(line => line.textContent.includes("label > winner"))`, "true")
	m.Back()
	m.sees("h1", "Sample Alpha s01")
	m.Press("d")
	m.sees("h1", "Sample Charlie s03")
	m.Press("h")
	m.Expect(`/^Student \d $/.test(document.querySelector("h1").textContent)`, "true")
	server.stop()
	mustLack(t, class.feedback("s01"), "on an earlier version")
}

func maximum(class *graded) string {
	return fmt.Sprint(testkit.Must(class.Out.Ledger())(class).Entries[0].Grade.Max)
}
