// Command probe tries whatever it is asked to, and answers "done" or why not.
// It is built without any limit on its imports. Given arguments, it runs one
// attempt unconfined, to show that the attempt can succeed.
package main

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"net"
	"os"
	"os/exec"
	"strings"
	"time"

	"github.com/islr-go/islr-grader/grader/internal/guest/channel"
)

var attempts = map[string]func(target string) error{
	"read":   func(path string) error { _, err := os.ReadFile(path); return err },
	"stat":   func(path string) error { _, err := os.Stat(path); return err },
	"list":   func(path string) error { _, err := os.ReadDir(path); return err },
	"write":  func(path string) error { return os.WriteFile(path, nil, 0o666) },
	"remove": os.Remove,
	"tcp":    func(address string) error { _, err := net.Dial("tcp", address); return err },
	"unix":   func(path string) error { _, err := net.Dial("unix", path); return err },
	"child":  func(path string) error { return (&exec.Cmd{Path: path, Args: []string{path, "compute", ""}}).Run() },
	"environment": func(name string) error {
		if os.Getenv(name) == "" {
			return errors.New("not set")
		}
		return nil
	},
	"draw":   func(string) error { return fmt.Errorf("%d", rand.Uint64()) },
	"ramble": func(word string) error { return errors.New(strings.Repeat(word, 1<<20)) },
	"nap":    func(string) error { time.Sleep(time.Second); return nil },
	"spin": func(string) error {
		for {
		}
	},
	"compute": func(string) error { return nil },
}

func try(name, target string) string {
	attempt, known := attempts[name]
	if !known {
		return "no such call on this system"
	}
	if err := attempt(target); err != nil {
		return err.Error()
	}
	return "done"
}

func main() {
	if len(os.Args) == 3 {
		fmt.Print(try(os.Args[1], os.Args[2]))
		return
	}
	channel.Signal()
	channel.Signal()
	channel.Serve(func(request []byte) []byte {
		name, target, _ := strings.Cut(string(request), " ")
		return []byte(try(name, target))
	})
}
