package grade_test

import (
	"encoding/json"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/islr-go/islr-grader/grader/internal/engine/collect"
	"github.com/islr-go/islr-grader/grader/internal/engine/grade"
	"github.com/islr-go/islr-grader/grader/internal/engine/judge"
	"github.com/islr-go/islr-grader/grader/internal/engine/sandbox"
	"github.com/islr-go/islr-grader/grader/internal/model/result"
	"github.com/islr-go/islr-grader/grader/internal/testkit"
)

func TestMain(m *testing.M) {
	judge.Limits.CPU, judge.Limits.Asleep = time.Second, time.Second
	m.Run()
}

// fault is a change to ex7's reference, and what must come of it.
type fault struct {
	name string
	// imports are added, inPredict starts that function, and extra ends the file.
	imports, inPredict, extra string
	replace                   []string
	// want has the statuses of Distances, Predict and BestK.
	want string
	// lost lists the groups of Predict that earn nothing, if not all or none do.
	lost string
	// says must be in the JSON result, and omits must not.
	says, omits []string
}

// Only the public and hidden groups named "majority vote" have a case with k = 7.
const majorityVote = "majority vote, majority vote"

var faults = []fault{
	{name: "right", want: "pass pass pass"},
	{name: "prints", imports: "fmt", inPredict: `fmt.Print("x", k); println("y")`, want: "pass pass pass", says: []string{`"printed":"x7y\n"`}},
	{name: "prints megabytes", imports: "fmt", inPredict: `if k == 7 { fmt.Printf("%1000000d%1000000d", 1, 2) }`, want: "pass pass pass", says: []string{`"more_printed":1997952`}},
	{name: "reads standard input", imports: "fmt", inPredict: `fmt.Scan(new(string))`, want: "pass pass pass"},
	{name: "changes its input", inPredict: `defer func() { train.Elem(0, 0).Set(1e9); test.Elem(0, 0).Set(1e9) }()`, want: "pass pass pass"},
	{name: "sums in another order", replace: []string{"for j := range query {", "for j := len(query) - 1; j >= 0; j-- {"}, want: "pass pass pass"},
	{name: "uses an alias", replace: []string{"func Predict(train, test dataframe.DataFrame", "func Predict(train, test frame"}, extra: "type frame = dataframe.DataFrame", want: "pass pass pass"},
	{
		name: "holds 100 MB", imports: "runtime", want: "pass pass pass",
		inPredict: `if k == 7 { var held [][]byte; for i := range 400 { block := make([]byte, 1<<20); block[i] = 1; if i%4 == 0 { held = append(held, block) } }; defer runtime.KeepAlive(held) }`,
	},
	{name: "leaves a goroutine", imports: "time", inPredict: `if k == 7 { go func() { time.Sleep(time.Hour) }() }`, want: "pass pass pass"},
	{name: "exits in init", imports: "os", extra: `func init() { os.Exit(0) }`, want: "panic panic panic", says: []string{"being initialised", "exit code 0"}},
	{name: "panics in init", extra: `var _ = func() int { panic("early") }()`, want: "panic panic panic", says: []string{"being initialised, panic: early"}},
	{name: "has a huge variable", inPredict: `huge[k]++`, extra: `var huge [600 << 20]byte`, want: "memory memory memory"},
	{name: "has an enormous variable", inPredict: `huge[k]++`, extra: `var huge [8 << 30]byte`, want: "compile_error compile_error compile_error"},
	{name: "prints slowly for ever", imports: "fmt", inPredict: `for k == 7 && train.Nrow() == 20 { fmt.Println("x") }`, want: "pass output pass", lost: "majority vote"},
	{name: "starts goroutines for ever", inPredict: `for k == 7 && train.Nrow() == 20 { go func() { select {} }() }`, want: "pass memory pass", lost: "majority vote"},
	{name: "deadlocks", inPredict: `if k == 7 { select {} }`, want: "pass panic pass", lost: majorityVote, says: []string{"deadlock"}},
	{name: "deadlocks many goroutines", inPredict: `if k == 7 { for range 2000 { go func() { select {} }() }; select {} }`, want: "pass panic pass", lost: majorityVote, says: []string{"deadlock"}},
	{name: "exits when called", imports: "os", inPredict: `if k == 7 { os.Exit(0) }`, want: "pass panic pass", lost: majorityVote},
	{name: "has a syntax error", extra: "func (", want: "compile_error compile_error compile_error", says: []string{"syntax error", `"source":"func ("`, `/ex7.go","line":`}},
	{name: "has a type error", inPredict: `k = "3"`, want: "compile_error compile_error compile_error", says: []string{"cannot use", `k = \"3\"`}},
	{name: "points at another file", extra: "//line /etc/hostname:1\nvar _ int = true", want: "compile_error compile_error compile_error", says: []string{`"locations":[{"message":"cannot use`}},
	{name: "disguises its position", extra: "//line \t:1\nvar _ int = true", want: "compile_error compile_error compile_error"},
	{name: "imports nothing real", imports: "mathh", want: "compile_error compile_error compile_error", says: []string{"no such package"}},
	{name: "deletes a function", replace: []string{"func Predict(", "func predict("}, want: "pass missing pass", says: []string{"func Predict(train, test dataframe.DataFrame, response string, k int) []string"}},
	{name: "retypes a function", replace: []string{"response string, k int) []string", "response string, k uint) []string"}, want: "pass missing pass", says: []string{"has the type func(", "k int) []string"}},
	{name: "makes a function generic", replace: []string{"func Predict(", "func Predict[T any]("}, want: "pass missing pass"},
	{name: "leaves a function to do", inPredict: `panic("TODO: later")`, want: "pass todo pass"},
	{name: "loops", inPredict: `for i := 0; k > 0; i++ { if i%1e8 == 0 { print(".") } }`, want: "pass timeout pass", says: []string{`"skipped":true`, "of CPU time"}, omits: []string{`"printed"`}},
	{name: "sleeps", imports: "time", inPredict: `if k == 7 && train.Nrow() > 20 { time.Sleep(time.Hour) }`, want: "pass timeout pass", lost: "majority vote"},
	{name: "appends for ever", inPredict: `for all := []int{}; k == 7; { all = append(all, len(all)) }`, want: "pass memory pass", lost: majorityVote},
	{name: "asks for a gigabyte", inPredict: `if k == 7 { block := make([]byte, k<<27); block[k] = 1 }`, want: "pass memory pass", lost: majorityVote},
	{
		// About one endless append in twenty ends in these words, so they are played back.
		name: "runs out of memory in the collector", imports: "os", want: "pass memory pass", lost: majorityVote, omits: []string{`"printed"`},
		inPredict: `if k == 7 { print("SIGSEGV: segmentation violation\nPC=0x43141d m=0 sigcode=1 addr=0x0\n"); os.Exit(2) }`,
	},
	{
		name: "follows nil with memory nearly full", imports: "bytes runtime", want: "pass panic pass", lost: majorityVote, says: []string{"nil pointer"},
		inPredict: `if k == 7 { defer runtime.KeepAlive(bytes.Repeat([]byte{1}, 175<<20)); go func(p *int) { *p = 1 }(nil); select {} }`,
	},
	{name: "prints too much and exits", imports: "bytes os", inPredict: `if k == 7 { os.Stdout.Write(bytes.Repeat([]byte("x\n"), 16<<20+1)); os.Exit(0) }`, want: "pass output pass", lost: majorityVote},
	{name: "recurses for ever", inPredict: `if k == 7 { deeper(k) }`, extra: `func deeper(n int) int { var pad [64]int; pad[n%64] = n; return deeper(n+1) + pad[1] }`, want: "pass panic pass", lost: majorityVote, says: []string{"stack overflowed"}},
	{name: "prints for ever", imports: "fmt", inPredict: `for k == 7 { fmt.Printf("%999d\n", k) }`, want: "pass output pass", lost: majorityVote},
	{name: "returns a huge answer", inPredict: `if k == 7 { return []string{string(make([]byte, 5<<20))} }`, want: "pass output pass", lost: majorityVote},
	{name: "panics", inPredict: `if k == 7 { vote(nil) }`, want: "pass panic pass", lost: majorityVote, says: []string{"index out of range", `"in vote","source":"\twinner := labels[0]"},{"file"`, "in Predict"}},
	{name: "panics in a goroutine", inPredict: `if k == 7 { go vote(nil); select {} }`, want: "pass panic pass", lost: majorityVote, says: []string{"index out of range", "in vote"}},
	{name: "leaves a goroutine spinning", inPredict: `if k == 7 { go func() { for {} }() }`, want: "pass pass pass"},
	{name: "returns NaN", replace: []string{"return distancesTo(", "return slices.Repeat([]float64{math.NaN()}, train.Nrow()); return distancesTo("}, want: "wrong pass pass", says: []string{"got NaN"}},
	{name: "settles ties wrongly", replace: []string{"label < winner", "label > winner"}, want: "pass wrong pass", lost: "vote ties, vote ties", says: []string{"tie to the last label"}},
	{name: "imports unsafe", imports: "unsafe", want: "forbidden forbidden forbidden", says: []string{`may not import \"unsafe\"`}},
	{name: "imports the reference", imports: "github.com/islr-go/islr-grader/solutions/ex7", want: "forbidden forbidden forbidden"},
	{name: "instructs the linker", extra: `//go:cgo_import_dynamic a b "c.so"`, want: "forbidden forbidden forbidden"},
}

func (f fault) source(t testing.TB) string {
	const start = "\tvar predictions []string\n"
	changes := append([]string{start, "\t" + f.inPredict + "\n" + start}, f.replace...)
	for path := range strings.FieldsSeq(f.imports) {
		changes = append(changes, "import (", fmt.Sprintf("import (\n\t%q", path))
	}
	return testkit.Reference(t, "ex7", changes...) + f.extra + "\n"
}

// sideBySide hands in each fault as an exercise of its own, in one submission,
// so that every fault also has the chance to harm its neighbours.
func sideBySide(t testing.TB, grader *grade.Grader, chosen []fault) (grade.Suite, *collect.Submission) {
	original := testkit.Suite(t, grader, "ex7")
	suite, submission := grade.Suite{Key: original.Key}, testkit.Submission(nil)
	for i, f := range chosen {
		copied := *original.Packs[0]
		copied.ID = fmt.Sprint("copy", i)
		copied.Seal()
		suite.Packs = append(suite.Packs, &copied)
		submission.Exercises[copied.ID] = []collect.File{{Name: "ex7.go", Data: []byte(f.source(t))}}
	}
	return suite, submission
}

func inEachSandbox(t *testing.T, test func(*testing.T, *grade.Grader)) {
	for _, kind := range []sandbox.Kind{sandbox.Native, sandbox.Wasm} {
		t.Run(string(kind), func(t *testing.T) {
			if _, err := sandbox.Choose(string(kind)); err != nil && runtime.GOOS != "linux" {
				t.Skip(err)
			}
			test(t, testkit.Open(t, testkit.Course(t), kind, testkit.CacheDir()))
		})
	}
}

func TestAFaultCostsOnlyWhatItTouches(t *testing.T) {
	inEachSandbox(t, func(t *testing.T, grader *grade.Grader) { checkSideBySide(t, grader, faults) })
}

func TestOwnWorkIsHeldToTheUsualLimitsWhereThereIsNoNativeSandbox(t *testing.T) {
	grader := testkit.Grader(t)
	t.Setenv(sandbox.NoNativeVariable, "1")
	unconfined := testkit.Open(t, grader.Course, testkit.Must(sandbox.ChooseForStudent("", true))(t), testkit.CacheDir())
	unconfined.Authoring = grader.Authoring
	chosen := faultsNamed(t, "right", "prints", "reads standard input", "exits when called", "deadlocks", "loops", "sleeps",
		"appends for ever", "prints for ever", "recurses for ever", "panics", "imports unsafe")
	checkSideBySide(t, unconfined, chosen)
}

func TestAGoroutineThatNobodyWaitsForPanicsInItsOwnCall(t *testing.T) {
	grader := testkit.Grader(t)
	if grader.Sandbox == sandbox.Wasm {
		t.Skip("as WebAssembly, such a goroutine never gets a turn")
	}
	forgetful := fault{name: "forgets to wait", inPredict: `if k == 7 { go vote(nil) }`, want: "pass panic pass", lost: majorityVote, says: []string{"index out of range"}}
	checkSideBySide(t, grader, append(faultsNamed(t, "right"), forgetful))
}

// checkSideBySide takes the maximum score from the first fault.
func checkSideBySide(t *testing.T, grader *grade.Grader, chosen []fault) {
	suite, submission := sideBySide(t, grader, chosen)
	graded := testkit.Must(grader.Grade(t.Context(), suite, submission, grade.Options{Jobs: 2, Fresh: true}))(t)
	for i, f := range chosen {
		t.Run(f.name, func(t *testing.T) { f.check(t, graded.Exercises[i], graded.Exercises[0].MaxScore) })
	}
}

func faultsNamed(t *testing.T, names ...string) []fault {
	var chosen []fault
	for _, name := range names {
		at := slices.IndexFunc(faults, func(f fault) bool { return f.name == name })
		if at < 0 {
			t.Fatalf("there is no fault %q", name)
		}
		chosen = append(chosen, faults[at])
	}
	return chosen
}

func (f fault) check(t *testing.T, exercise result.Exercise, maxScore int) {
	f.checkStatusesAndWords(t, exercise)
	for _, task := range exercise.Tasks {
		if passed := task.Status == result.Pass; passed != (task.Score == task.MaxScore) || !passed && f.lost == "" && task.Score > 0 {
			t.Errorf("%s is %s with %v", task.Name, task.Status, task.Points)
		}
	}
	var lost []string
	for _, group := range exercise.Tasks[1].Groups {
		if group.Score == 0 && f.lost != "" {
			lost = append(lost, group.Name)
		}
	}
	if got := strings.Join(lost, ", "); got != f.lost {
		t.Errorf("lost %q, want %q", got, f.lost)
	}
	if exercise.MaxScore != maxScore {
		t.Errorf("the maximum is %d, not %d", exercise.MaxScore, maxScore)
	}
}

func (f fault) checkStatusesAndWords(t *testing.T, exercise result.Exercise) {
	encoded := encode(t, exercise)
	var statuses []string
	for _, task := range exercise.Tasks {
		statuses = append(statuses, string(task.Status))
	}
	if got := strings.Join(statuses, " "); got != f.want {
		t.Errorf("got %s, want %s:\n%.3000s", got, f.want, encoded)
	}
	for _, text := range f.says {
		if !strings.Contains(encoded, text) {
			t.Errorf("the result lacks %q:\n%.3000s", text, encoded)
		}
	}
	for _, noise := range append([]string{"goroutine ", "0x", "harness", testkit.CacheDir()}, f.omits...) {
		if strings.Contains(encoded, noise) {
			t.Errorf("the result has %q:\n%.3000s", noise, encoded)
		}
	}
}

func encode[T any](t testing.TB, value T) string { return string(testkit.Must(json.Marshal(value))(t)) }
