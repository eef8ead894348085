package testkit

import (
	"os"
	"os/exec"
	"testing"
)

// NeedProgram returns where an outside program is. Without it the test is
// skipped, except under CI, which must install it.
func NeedProgram(t testing.TB, name string) string {
	t.Helper()
	location, err := exec.LookPath(name)
	if err != nil && os.Getenv("CI") != "" {
		t.Fatal(err)
	} else if err != nil {
		t.Skipf("this test needs %s", name)
	}
	return location
}
