package marking

import (
	"context"
	"runtime"
	"sync"

	"github.com/islr-go/islr-grader/grader/internal/model/course"
	"github.com/islr-go/islr-grader/grader/internal/support/cache"
	"github.com/islr-go/islr-grader/grader/internal/support/parallel"
)

// folderHashes reads each folder of a course once, since markings have most of their sources in common.
type folderHashes struct {
	course *course.Course

	mu    sync.Mutex
	known map[string]func() (string, error)
}

func newFolderHashes(c *course.Course) *folderHashes {
	return &folderHashes{course: c, known: map[string]func() (string, error){}}
}

func (h *folderHashes) of(ctx context.Context, folders []string) (string, error) {
	hashes, err := parallel.Map(ctx, runtime.GOMAXPROCS(0), folders, h.ofOne)
	if err != nil {
		return "", err
	}
	return cache.Key(hashes...), nil
}

func (h *folderHashes) ofOne(_ context.Context, folder string) (string, error) {
	h.mu.Lock()
	hash := h.known[folder]
	if hash == nil {
		hash = sync.OnceValues(func() (string, error) { return h.course.HashSources([]string{folder}) })
		h.known[folder] = hash
	}
	h.mu.Unlock()
	return hash()
}
