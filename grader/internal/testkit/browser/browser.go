// Package browser drives Chromium in tests.
package browser

import (
	"context"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/islr-go/islr-grader/grader/internal/testkit"
)

// These only end a test that hangs. The library's own limits are too short for a busy machine.
const (
	patience     = 5 * time.Minute
	stepPatience = time.Minute
)

// Tab is a tab of Chromium.
type Tab struct {
	testing.TB
	Ctx       context.Context
	mutex     sync.Mutex
	requested []string
}

// Open starts Chromium, which ends with the test.
func Open(t testing.TB) *Tab {
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(testkit.NeedProgram(t, "chromium")), chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true), chromedp.WSURLReadTimeout(patience))
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox)
	}
	ctx, giveUp := context.WithTimeout(t.Context(), patience)
	t.Cleanup(giveUp)
	ctx, quit := chromedp.NewExecAllocator(ctx, options...)
	t.Cleanup(quit)
	tab := &Tab{TB: t}
	tab.Ctx, quit = chromedp.NewContext(ctx, chromedp.WithListener(func(event any) {
		// The browser's own icons, such as that of a search box, are data: addresses.
		if sent, ok := event.(*network.EventRequestWillBeSent); ok && !strings.HasPrefix(sent.Request.URL, "data:") {
			tab.mutex.Lock()
			defer tab.mutex.Unlock()
			tab.requested = append(tab.requested, sent.Request.URL)
		}
	}))
	t.Cleanup(quit)
	return tab
}

// Requested lists every address that the tab has asked for.
func (t *Tab) Requested() []string {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	return slices.Clone(t.requested)
}

// Do takes some steps, and ends the test if one fails.
func (t *Tab) Do(steps ...chromedp.Action[chromedp.Void]) {
	t.Helper()
	if err := chromedp.Do(t.Ctx, steps...); err != nil {
		t.Fatal(err)
	}
}

// Click clicks the first element that a selector finds.
func (t *Tab) Click(selector string) {
	t.Helper()
	t.Do(chromedp.Click(chromedp.CSS(selector)))
}

// Press types as a keyboard does, so that a key that the page takes for itself writes no text.
func (t *Tab) Press(keys string) {
	t.Helper()
	for _, key := range keys {
		events := kb.Encode(key)
		down, up := *events[0], *events[len(events)-1]
		down.Text = events[1].Text
		testkit.Must(chromedp.Call(t.Ctx, input.DispatchKeyEvent, down))(t)
		testkit.Must(chromedp.Call(t.Ctx, input.DispatchKeyEvent, up))(t)
	}
}

// Back goes back once. It is no job for Expect, which would try again if the page left before it answered.
func (t *Tab) Back() {
	_, _ = chromedp.Run(t.Ctx, chromedp.Evaluate[string]("String(history.back())")) // the caller checks where it led
}

// Expect waits until a JavaScript expression gives a text, and ends the test if it never does.
func (t *Tab) Expect(expression, want string) {
	t.Helper()
	for giveUp := time.Now().Add(stepPatience); ; time.Sleep(20 * time.Millisecond) {
		got, err := chromedp.Run(t.Ctx, chromedp.Evaluate[string]("String("+expression+")"))
		if err == nil && got == want {
			return
		}
		if time.Now().After(giveUp) {
			t.Fatalf("%s is %q, want %q (error: %v)", expression, got, want, err)
		}
	}
}
