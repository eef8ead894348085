package toolchain

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"go/version"
	"io"
	"maps"
	"os/exec"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/islr-go/islr-grader/grader/internal/engine/sandbox/supervisor"
	"github.com/islr-go/islr-grader/grader/internal/support/cache"
)

// The limits on one run of the compiler or the linker.
const (
	CPULimit    = 30 * time.Second
	MemoryLimit = 1 << 30

	// collectAboveBytes is where a tool starts to collect garbage. Most runs are too short for that to pay.
	collectAboveBytes = 256 << 20
	complaintBytes    = 32 << 10
	mostThreads       = 4
)

// Failure is a tool's refusal. Whose fault that is, the caller must work out.
type Failure struct {
	// OverLimit says that the tool was stopped for its use of time or memory.
	OverLimit bool
	Output    string
}

func (f *Failure) Error() string { return fmt.Sprintf("a Go tool failed: %.1000s", f.Output) }

// Archives maps import paths to compiled packages.
type Archives map[string]string

// Unit is one package to compile. Its paths are relative to a scratch folder.
type Unit struct {
	ImportPath string
	// GoVersion is the language's, if it is not the course's.
	GoVersion string
	Files     []string
	Imports   Archives
	Output    string
	// Trusted code may declare functions without a body.
	Trusted bool
	// Optimised has other code compiled as go build would. A very large function
	// may need a third of the memory that way.
	Optimised bool
}

// WorkDir is where a tool runs.
type WorkDir struct {
	Dir cache.Scratch
	// Threads is how many cores it has to itself. Offered more, it wastes a tenth of its time.
	Threads int
	// heldBy, if set, must end before the tool is told its imports: see EarlyLink.
	heldBy io.Reader
}

// Compile does what go build would do for one package.
func (l *Library) Compile(ctx context.Context, in WorkDir, unit Unit) error {
	err := l.compileOnce(ctx, in, unit)
	if failure, ok := errors.AsType[*Failure](err); ok && failure.OverLimit && unit.Optimised {
		unit.Optimised = false // optimising saves memory on some code, but takes far longer on other
		return l.compileOnce(ctx, in, unit)
	}
	return err
}

func (l *Library) compileOnce(ctx context.Context, in WorkDir, unit Unit) error {
	args := []string{
		"-p", unit.ImportPath, "-lang=" + version.Lang("go"+cmp.Or(unit.GoVersion, l.course.GoVersion)), "-goversion", l.Version,
		"-nolocalimports", "-dwarf=false", "-trimpath", string(in.Dir), "-pack",
	}
	if !unit.Trusted {
		args = append(args, "-complete")
	}
	if !unit.Trusted && !unit.Optimised {
		// Inlining and optimising take a quarter of the compiler's time, which cases this small never win back.
		args = append(args, "-l", "-N")
	}
	return l.run(ctx, in, "compile", unit.Imports, unit.Output, append(args, unit.Files...))
}

// Link makes a program of a compiled main package, own packages and the library.
func (s *Snapshot) Link(ctx context.Context, in WorkDir, main string, own Archives, output string) error {
	archives := s.Archives(s.ImportPaths())
	maps.Copy(archives, own)
	buildID := "none" // making one takes time
	if runtime.GOOS == "darwin" {
		buildID = "0x" + strings.Repeat("01", 16) // macOS loads no program without one, though any will do
	}
	args := []string{
		"-s", "-w", "-B", buildID, "-buildmode=exe", "-linkmode=internal", "-X=runtime.godebugDefault=" + s.Godebug,
		"-checklinkname=0", // the harness pins the runtime's random state
	}
	return s.library.run(ctx, in, "link", archives, output, append(args, main))
}

func (l *Library) run(ctx context.Context, in WorkDir, tool string, imports Archives, output string, args []string) error {
	var config []byte
	for _, path := range slices.Sorted(maps.Keys(imports)) {
		config = fmt.Appendf(config, "packagefile %s=%s\n", path, imports[path])
	}
	configPath := output + ".cfg"
	if in.heldBy != nil {
		configPath = standardInput
	} else if err := in.Dir.Write(configPath, config); err != nil {
		return err
	}
	failure, err := supervisor.RetryIfDisturbed(func() (*Failure, error) {
		cmd := exec.Command(l.tool(tool), append([]string{"-importcfg", configPath, "-o", output}, args...)...)
		if in.heldBy != nil {
			cmd.Stdin = io.MultiReader(in.heldBy, bytes.NewReader(config))
		}
		var complaint head
		cmd.Env = append(target(l.kind), "GOGC=off", fmt.Sprint("GOMEMLIMIT=", collectAboveBytes), fmt.Sprint("GOMAXPROCS=", min(max(1, in.Threads), mostThreads)))
		cmd.Dir, cmd.Stdout, cmd.Stderr = string(in.Dir), &complaint, &complaint
		child, err := supervisor.Start(ctx, cmd, supervisor.Limits{CPU: CPULimit, Resident: MemoryLimit, Wall: 20 * CPULimit})
		if err != nil {
			return nil, fmt.Errorf("cannot run Go's %s tool: %w", tool, err)
		}
		exit, err := child.Wait()
		if err != nil || exit == (supervisor.Exit{}) {
			return nil, err
		}
		return &Failure{OverLimit: exit.Breach != supervisor.None, Output: string(complaint)}, nil
	})
	if failure != nil {
		return failure
	}
	return err
}

// head keeps the start of what is written to it.
type head []byte

func (h *head) Write(data []byte) (int, error) {
	*h = append(*h, data[:min(len(data), complaintBytes-len(*h))]...)
	return len(data), nil
}
