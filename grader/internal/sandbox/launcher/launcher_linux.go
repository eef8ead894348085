//go:build amd64 || arm64

package launcher

import (
	"crypto/rand"
	"encoding/binary"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"strconv"
	"syscall"
	"unsafe"

	"github.com/landlock-lsm/go-landlock/landlock"
	"golang.org/x/sys/unix"
)

const role = "grader-launcher"

// Available reports why programs cannot be confined here, if they cannot.
func Available() error {
	// A kernel that has filters gets as far as reading the missing one.
	if _, _, errno := unix.Syscall(unix.SYS_SECCOMP, unix.SECCOMP_SET_MODE_FILTER, 0, 0); errno != unix.EFAULT {
		return fmt.Errorf("the kernel has no seccomp filters: %w", errno)
	}
	return nil
}

// Command returns a command that confines itself and then becomes program.
func Command(program string, memory, output int64) *exec.Cmd {
	return &exec.Cmd{Path: "/proc/self/exe", Args: []string{role, program, fmt.Sprint(memory), fmt.Sprint(output)}}
}

// Taking over here, not in main, spares the launcher most of the grader's
// initialisers and makes every test binary its own launcher too.
func init() {
	if len(os.Args) == 4 && os.Args[0] == role {
		memory, _ := strconv.ParseUint(os.Args[2], 10, 64)
		output, _ := strconv.ParseUint(os.Args[3], 10, 64)
		fmt.Fprint(os.Stderr, become(os.Args[1], memory, output))
		os.Exit(FailureCode)
	}
}

// become returns only on failure.
func become(path string, memory, output uint64) error {
	runtime.LockOSThread()
	program, err := unix.Open(path, unix.O_PATH|unix.O_CLOEXEC, 0)
	if err != nil {
		return fmt.Errorf("opening the program: %w", err)
	}
	if err := closeStrayFiles(); err != nil {
		return fmt.Errorf("closing inherited files: %w", err)
	}
	if err := landlock.V5.BestEffort().Restrict(landlock.ROFiles(path)); err != nil {
		return fmt.Errorf("landlock: %w", err)
	}
	if err := dropPrivileges(); err != nil {
		return fmt.Errorf("dropping privileges: %w", err)
	}
	var secret [8]byte
	_, _ = rand.Read(secret[:]) // never fails
	password := binary.NativeEndian.Uint64(secret[:])
	filter, err := assembleFilter(password)
	if err != nil {
		return err
	}
	argv, _ := syscall.SlicePtrFromStrings([]string{"program"})
	envv, _ := syscall.SlicePtrFromStrings(os.Environ())
	noPath := []byte{0}
	if err := setLimits(memory, output); err != nil {
		return fmt.Errorf("setting limits: %w", err)
	}
	if _, _, errno := unix.RawSyscall(unix.SYS_SECCOMP, unix.SECCOMP_SET_MODE_FILTER, 0, uintptr(unsafe.Pointer(filter))); errno != 0 {
		return fmt.Errorf("seccomp: %w", errno)
	}
	_, _, errno := unix.RawSyscall6(unix.SYS_EXECVEAT, uintptr(program), uintptr(unsafe.Pointer(&noPath[0])),
		uintptr(unsafe.Pointer(&argv[0])), uintptr(unsafe.Pointer(&envv[0])), unix.AT_EMPTY_PATH, uintptr(password))
	return fmt.Errorf("starting the program (is the cache on a noexec file system?): %w", errno)
}

// closeStrayFiles withholds whatever the grader's own parent left open.
func closeStrayFiles() error {
	const firstStray = 5
	if unix.CloseRange(firstStray, ^uint(0)>>32, unix.CLOSE_RANGE_CLOEXEC) == nil {
		return nil
	}
	open, err := os.ReadDir("/proc/self/fd") // kernels before 5.11
	for _, entry := range open {
		if descriptor, _ := strconv.Atoi(entry.Name()); descriptor >= firstStray {
			unix.CloseOnExec(descriptor)
		}
	}
	return err
}

// dropPrivileges leaves root, too, without capabilities after the exec.
func dropPrivileges() error {
	var none [2]unix.CapUserData
	return errors.Join(
		unix.Prctl(unix.PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0),
		unix.Capset(&unix.CapUserHeader{Version: unix.LINUX_CAPABILITY_VERSION_3}, &none[0]),
	)
}

func setLimits(memory, output uint64) error {
	// RLIMIT_DATA lets one huge mapping through, which the parent's watch then
	// catches; RLIMIT_AS bounds how huge. The runtime reserves about 1.2 GB.
	const addressSpace, openFiles = 3 << 30, 16
	for _, limit := range []struct {
		resource int
		most     uint64
	}{
		{unix.RLIMIT_CORE, 0}, {unix.RLIMIT_FSIZE, output}, {unix.RLIMIT_NOFILE, openFiles},
		{unix.RLIMIT_DATA, memory}, {unix.RLIMIT_AS, memory + addressSpace},
	} {
		if err := unix.Setrlimit(limit.resource, &unix.Rlimit{Cur: limit.most, Max: limit.most}); err != nil {
			return fmt.Errorf("the grader itself runs under a lower ulimit than a student's program gets: %w", err)
		}
	}
	return nil
}
