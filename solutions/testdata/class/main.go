// Command class writes a synthetic class, made from the references. Run it at
// the top of the course:
//
//	go run ./solutions/testdata/class demo DIR
//	go run ./solutions/testdata/class plain DIR SIZE
//	go run ./solutions/testdata/class unruly DIR SIZE
package main

import (
	"fmt"
	"log"
	"os"
	"path/filepath"
	"strconv"
)

func main() {
	log.SetFlags(0)
	switch args := os.Args[1:]; {
	case len(args) == 2 && args[0] == "demo":
		writeDemo(args[1])
	case len(args) == 3 && (args[0] == "plain" || args[0] == "unruly"):
		writeFolders(args[1], must(strconv.Atoi(args[2])), args[0] == "unruly")
	default:
		log.Fatal("usage: class demo DIR | class plain DIR SIZE | class unruly DIR SIZE")
	}
}

// writeFolders gives each student a different ex7, and a name that tells a test
// what is wrong with it. In an unruly class every tenth misbehaves.
func writeFolders(dir string, size int, unruly bool) {
	for number := 1; number <= size; number++ {
		kind := ordinary[number%len(ordinary)]
		if unruly && number%10 == 0 {
			kind = misbehaving[(number/10-1)%len(misbehaving)]
		}
		name := fmt.Sprintf("student-%03d-%s", number, kind.name)
		write(filepath.Join(dir, name, "ex7", "ex7.go"), kind.source()+"\n// Handed in by "+name+".\n")
	}
}

func write(path, text string) {
	check(os.MkdirAll(filepath.Dir(path), 0o755))
	check(os.WriteFile(path, []byte(text), 0o644))
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
