// Package marking gets packs from a course by building and running its
// marking packages. The course may be a student's clone, so they run confined,
// and are told a seed but never the key.
package marking

import (
	"bytes"
	"context"
	"encoding/gob"
	"errors"
	"fmt"
	"runtime"
	"time"

	"github.com/islr-go/islr-grader/grader/internal/engine/sandbox"
	"github.com/islr-go/islr-grader/grader/internal/engine/sandbox/supervisor"
	"github.com/islr-go/islr-grader/grader/internal/engine/toolchain"
	"github.com/islr-go/islr-grader/grader/internal/model/course"
	"github.com/islr-go/islr-grader/grader/internal/model/pack"
	"github.com/islr-go/islr-grader/grader/internal/support/cache"
	"github.com/islr-go/islr-grader/grader/internal/support/parallel"
)

// limits apply to the making of one pack.
var limits = sandbox.Limits{CPU: time.Minute, Asleep: 10 * time.Second, Memory: 512 << 20, Output: 32 << 20, Answer: 64 << 20, Chance: true}

// Maker makes the packs of one course.
type Maker struct {
	Course    *course.Course
	Toolchain *toolchain.Toolchain
	Cache     *cache.Cache
	Sandbox   sandbox.Kind
}

// Slip is a fault in an exercise's marking, for its author to mend.
type Slip struct{ error }

// cached is a pack with the means to tell whether its sources have changed.
type cached struct {
	Folders []string
	Hash    string
	Pack    *pack.Pack
}

// Packs returns some exercises' whole packs for a key, making only those that it must.
func (maker Maker) Packs(ctx context.Context, ids []string, key course.Key) ([]*pack.Pack, error) {
	hashes := newFolderHashes(maker.Course)
	return parallel.Map(ctx, runtime.GOMAXPROCS(0), ids, func(ctx context.Context, id string) (*pack.Pack, error) {
		return maker.pack(ctx, id, key, hashes)
	})
}

func (maker Maker) pack(ctx context.Context, id string, key course.Key, hashes *folderHashes) (*pack.Pack, error) {
	entry := cache.Key("pack", maker.Cache.Grader(), maker.Toolchain.ID, maker.Course.Dir, id, string(key.Seed(id)))
	if found, ok := cache.Load[cached](maker.Cache, entry); ok {
		if hash, err := hashes.of(ctx, found.Folders); err == nil && hash == found.Hash {
			return found.Pack, nil
		}
	}
	marking, err := maker.Build(ctx, id)
	if err != nil {
		return nil, err
	}
	defer marking.Close()
	made, err := marking.Draw(ctx, pack.Order{Seed: key.Seed(id)})
	if err != nil {
		return nil, err
	}
	return made, cache.Save(maker.Cache, entry, cached{Folders: marking.folders, Hash: marking.hash, Pack: made})
}

// Draw makes a pack, in a process of its own.
func (m *Marking) Draw(ctx context.Context, order pack.Order) (*pack.Pack, error) {
	delivery, err := supervisor.RetryIfDisturbed(func() (pack.Delivery, error) { return m.request(ctx, order) })
	switch fault, faulted := errors.AsType[*sandbox.Fault](err); {
	case faulted && fault.Breach != supervisor.None:
		err = fmt.Errorf("it needs more than %v of CPU time or %d MB of memory, or waits for something", limits.CPU, limits.Memory>>20)
	case faulted && fault.BadMessage != nil:
		err = fmt.Errorf("its pack is larger than %d MB", limits.Answer>>20)
	case faulted:
	case err != nil:
		return nil, err
	case delivery.Pack == nil:
		err = errors.New(delivery.Problem)
	default:
		err = m.complete(delivery.Pack)
	}
	if err != nil {
		return nil, &Slip{fmt.Errorf("the marking of %s failed: %w", m.id, err)}
	}
	return delivery.Pack, nil
}

func (m *Marking) request(ctx context.Context, order pack.Order) (delivery pack.Delivery, err error) {
	process, err := m.sandbox.Start(ctx, m.scratch.Path(programName), limits)
	if err != nil {
		return delivery, err
	}
	defer process.Close()
	var request bytes.Buffer
	if err := gob.NewEncoder(&request).Encode(order); err != nil {
		return delivery, err
	}
	if err := process.Ready(); err != nil {
		return delivery, err
	}
	reply, err := process.Exchange(request.Bytes())
	if err == nil {
		err = gob.NewDecoder(bytes.NewReader(reply)).Decode(&delivery)
	}
	return delivery, err
}

// complete adds what a running program cannot know of its own source, and seals the pack.
func (m *Marking) complete(p *pack.Pack) error {
	if err := p.Check(); err != nil {
		return err
	}
	if p.ID != m.id {
		return fmt.Errorf("its ID is %q, which is not the name of its folder", p.ID)
	}
	for _, task := range p.Tasks {
		written := m.reference.Functions[task.Name]
		if !adoptWriting(task.Params, written.Params) || !adoptWriting(task.Results, written.Results) {
			return fmt.Errorf("the reference must declare %s, with its types written out", task.Signature())
		}
	}
	if err := m.addCode(p); err != nil {
		return err
	}
	p.Sources = m.sources
	p.Seal()
	return nil
}

// adoptWriting gives fields the names and types that the reference writes, if those fit.
func adoptWriting(fields, written []pack.Field) bool {
	if len(fields) != len(written) {
		return false
	}
	for i, field := range fields {
		if field.Structure == nil && field.Type != written[i].Type {
			return false
		}
		fields[i].Name, fields[i].Type = written[i].Name, written[i].Type
	}
	return true
}
