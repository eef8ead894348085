package sandbox

import (
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/islr-go/islr-grader/grader/internal/engine/sandbox/supervisor"
	_ "github.com/islr-go/islr-grader/grader/internal/engine/sandbox/wasmhost/machine" // the host of the wasm sandbox
	"github.com/islr-go/islr-grader/grader/internal/guest/wire"
)

// probesVariable hands built probes to a copy of the tests that cannot build them.
const probesVariable = "SANDBOX_TEST_PROBES"

var testLimits = Limits{CPU: 5 * time.Second, Asleep: time.Minute, Memory: 256 << 20, Output: 1 << 20, Answer: 1 << 10, Chance: true}

func TestMain(m *testing.M) {
	if os.Getenv(probesVariable) == "" {
		dir, err := buildProbes()
		defer os.RemoveAll(dir)
		if err != nil {
			panic(err)
		}
	}
	m.Run()
}

func buildProbes() (string, error) {
	dir, err := os.MkdirTemp("", "probes")
	if err != nil {
		return "", err
	}
	os.Setenv(probesVariable, dir)
	for kind, target := range map[Kind][]string{Native: nil, Wasm: {"GOOS=wasip1", "GOARCH=wasm"}} {
		cmd := exec.Command("go", "build", "-trimpath", "-gcflags=all=-dwarf=false", "-o", probe(kind), "./testdata/probe")
		cmd.Env = append(append(os.Environ(), "CGO_ENABLED=0"), target...)
		if output, err := cmd.CombinedOutput(); err != nil {
			return dir, fmt.Errorf("%w: %s", err, output)
		}
	}
	return dir, nil
}

func probe(kind Kind) string { return filepath.Join(os.Getenv(probesVariable), string(kind)+".exe") }

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func startProbe(t *testing.T, kind Kind) *Process {
	t.Helper()
	if _, err := Choose(string(kind)); err != nil && runtime.GOOS != "linux" {
		t.Skip(err)
	}
	_, err := kind.Prepare(t.Context(), probe(kind))
	check(t, err)
	process, err := kind.Start(t.Context(), probe(kind), testLimits)
	check(t, err)
	t.Cleanup(process.Close)
	check(t, process.Ready())
	return process
}

// listen returns the address of a listener, which the kernel answers for.
func listen(t *testing.T, network, address string) string {
	listener, err := net.Listen(network, address)
	check(t, err)
	t.Cleanup(func() { listener.Close() })
	return listener.Addr().String()
}

// Each attempt is aimed at something that the test made, and must work unconfined.
func TestConfinement(t *testing.T) {
	t.Setenv("A_SECRET", "set")
	for _, kind := range []Kind{Native, Wasm} {
		t.Run(string(kind), func(t *testing.T) {
			dir := t.TempDir()
			secret, created := filepath.Join(dir, "secret"), filepath.Join(dir, "created")
			check(t, os.WriteFile(secret, []byte("secret"), 0o600))
			address := listen(t, "tcp", "127.0.0.1:0")
			attempts := append([][2]string{
				{"read", secret}, {"stat", secret}, {"list", dir}, {"write", created},
				{"tcp", address}, {"child", probe(Native)}, {"environment", "A_SECRET"},
			}, append(systemAttempts(t, secret), [2]string{"remove", secret})...)
			for _, attempt := range attempts {
				if answer, _ := exec.Command(probe(Native), attempt[0], attempt[1]).Output(); string(answer) != "done" {
					t.Errorf("%s fails even unconfined, so it proves nothing: %s", attempt, answer)
				}
			}
			check(t, errors.Join(os.WriteFile(secret, nil, 0o600), os.Remove(created)))

			process := startProbe(t, kind)
			try := func(name, target string) string {
				answer, err := process.Exchange([]byte(name + " " + target))
				check(t, err)
				return string(answer)
			}
			for _, attempt := range attempts {
				if try(attempt[0], attempt[1]) == "done" {
					t.Errorf("%s succeeded in the sandbox", attempt)
				}
			}
			if answer := try("compute", ""); answer != "done" {
				t.Errorf("the probe no longer works: %s", answer)
			}
			if _, err := os.Stat(created); err == nil {
				t.Error("the probe left a file")
			}
		})
	}
}

// Without it, grader verify could not find a marking that ignores c.Rand.
func TestChanceReachesAWasmProgram(t *testing.T) {
	draw := func() string {
		number, err := startProbe(t, Wasm).Exchange([]byte("draw"))
		check(t, err)
		return string(number)
	}
	if first := draw(); first == draw() {
		t.Errorf("two runs both drew %s", first)
	}
}

// Go's scheduler signals a program that seems busy, as one is that waits for the grader.
func TestALongAnswerSurvivesASlowReader(t *testing.T) {
	const severalSignals = 100 * time.Millisecond
	for _, kind := range []Kind{Native, Wasm} {
		t.Run(string(kind), func(t *testing.T) {
			process := startProbe(t, kind)
			process.limits.Answer = 4 << 20
			time.Sleep(severalSignals)
			check(t, wire.WriteMessage(process.requests, []byte("ramble on")))
			time.Sleep(severalSignals)
			answer, err := process.receive()
			check(t, err)
			if string(answer) != strings.Repeat("on", 1<<20) {
				t.Errorf("the answer has changed, and has %d bytes", len(answer))
			}
		})
	}
}

func TestTheHostAccountsForSleepAlone(t *testing.T) {
	process := startProbe(t, Wasm)
	_, err := process.Exchange([]byte("compute"))
	if check(t, err); process.naps.Total() != 0 {
		t.Errorf("work counted as %v of sleep", process.naps.Total())
	}
	// A second may pass before the program gets round to sleeping, but not every time.
	for try := 0; process.naps.Total() == 0; try++ {
		_, err = process.Exchange([]byte("nap"))
		if check(t, err); try == 30 {
			t.Fatal("sleep is not counted")
		}
	}
}

func TestAKilledHostIsNotTheProgramsFault(t *testing.T) {
	process := startProbe(t, Wasm)
	process.child.Kill()
	if _, err := process.Exchange([]byte("spin")); !errors.Is(err, supervisor.ErrDisturbed) {
		t.Errorf("got %v", err)
	}
}

// The grader's death closes its end of the pipe, as this test does.
func TestAnEndlessLoopDoesNotOutliveTheGrader(t *testing.T) {
	process := startProbe(t, Wasm)
	check(t, wire.WriteMessage(process.requests, []byte("spin")))
	check(t, process.requests.Close())
	_, err := process.receive()
	if fault, ok := errors.AsType[*Fault](err); err == nil || ok && fault.Breach != supervisor.None {
		t.Errorf("it ran until it was stopped: %v", err)
	}
}
