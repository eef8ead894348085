package toolchain

import (
	"go/build"
	"io"
	"io/fs"
	"path"
	"runtime"

	"github.com/islr-go/islr-grader/grader/internal/engine/sandbox"
	"github.com/islr-go/islr-grader/grader/internal/guest"
	"github.com/islr-go/islr-grader/grader/internal/support/digest"
)

func guestFiles() []string {
	names, _ := fs.Glob(guest.Source, "*/*.go") // the pattern is well formed
	return names
}

func guestHash() string {
	files := digest.NewFiles()
	for _, name := range guestFiles() {
		source, _ := guest.Source.ReadFile(name) // it was just listed
		files.Add(name, source)
	}
	return files.Sum()
}

// guestPackages describes the harness and its parts, in the order of building.
func guestPackages(kind sandbox.Kind) (packages []sourcePackage, err error) {
	embedded := build.Context{
		GOOS: runtime.GOOS, GOARCH: runtime.GOARCH, Compiler: "gc", JoinPath: path.Join,
		IsDir:    func(string) bool { return true },
		OpenFile: func(name string) (io.ReadCloser, error) { return guest.Source.Open(name) },
		ReadDir: func(dir string) (infos []fs.FileInfo, err error) {
			entries, err := guest.Source.ReadDir(dir)
			for _, entry := range entries {
				info, _ := entry.Info() // an embedded file always has it
				infos = append(infos, info)
			}
			return infos, err
		},
	}
	if kind == sandbox.Wasm {
		embedded.GOOS, embedded.GOARCH = "wasip1", "wasm"
	}
	for _, dir := range guest.Packages {
		pkg, err := embedded.ImportDir(dir, 0)
		if err != nil {
			return nil, err
		}
		files := map[string][]byte{}
		for _, name := range pkg.GoFiles {
			// No exercise can be called this, so a stack trace never confuses the two.
			files[path.Join("grader-harness", dir, name)], _ = guest.Source.ReadFile(path.Join(dir, name)) // it was just read
		}
		packages = append(packages, sourcePackage{importPath: guest.PathOf(dir), files: files, imports: pkg.Imports})
	}
	return packages, nil
}
