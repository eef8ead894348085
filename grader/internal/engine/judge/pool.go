package judge

import (
	"sync"

	"github.com/islr-go/islr-grader/grader/internal/engine/sandbox"
)

// Pool passes idle processes from one exercise of a submission to the next,
// which saves most of the starts. It serves only exercises that can leave no
// trace in a process, and never gives public cases one that has seen hidden ones.
type Pool struct {
	mu   sync.Mutex
	idle map[use][]*sandbox.Process
}

type use struct {
	program string
	hidden  bool
}

// take returns nil if no process is idle.
func (p *Pool) take(u use) (process *sandbox.Process) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if idle := p.idle[u]; len(idle) > 0 {
		process, p.idle[u] = idle[0], idle[1:]
	}
	return process
}

func (p *Pool) put(u use, process *sandbox.Process) {
	process.Rest()
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.idle == nil {
		p.idle = map[use][]*sandbox.Process{}
	}
	p.idle[u] = append(p.idle[u], process)
}

// borrowProcess takes an idle process for the public cases or the hidden ones, if the exercise may.
func (t *trial) borrowProcess(hidden bool) {
	if !t.sharesProcesses() {
		return
	}
	t.process = t.Pool.take(use{t.built.Program, hidden})
	if t.process == nil && hidden {
		// One that has seen only public cases may go on to hidden ones. It is returned as a hidden one.
		t.process = t.Pool.take(use{program: t.built.Program})
	}
}

// returnProcess leaves the trial's process to others, or else ends it.
func (t *trial) returnProcess(hidden bool) {
	if t.sharesProcesses() && t.process != nil {
		t.Pool.put(use{t.built.Program, hidden}, t.process)
		t.process = nil
	}
	t.retire()
}

// Close ends the idle processes, once all judging is over.
func (p *Pool) Close() {
	for _, idle := range p.idle {
		for _, process := range idle {
			process.Close()
		}
	}
	p.idle = nil
}
