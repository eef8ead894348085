// Package standin is a loopback server that answers as GitHub's REST API is
// documented to, for the requests that the grader makes. It shares no code or
// types with the client.
package standin

import (
	"crypto/sha1"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"time"
)

// Logins that are not students'. A token is Token(login).
const (
	Instructor = "instructor"
	Bot        = "github-actions[bot]"
)

// Token returns the token of a login.
func Token(login string) string { return "token-of-" + login }

// Server holds what GitHub would. Change it between runs of the grader, or in Intercept.
type Server struct {
	*httptest.Server
	// Intercept, if set, sees each request first, and returns true if it has replied.
	Intercept func(w http.ResponseWriter, r *http.Request) bool
	// Requests lists each method and path so far.
	Requests []string

	t            testing.TB
	mu           sync.Mutex
	routes       *http.ServeMux
	repositories map[string]*Repository
	trees        map[string]Files
	blobs        map[string]string
	lastID       int64
}

// Files maps paths to contents. Link makes an entry that is not a regular file.
type Files map[string]string

const linkMark = "\x00link to "

// Link is the contents of a symbolic link.
func Link(target string) string { return linkMark + target }

// Repository is named OWNER/NAME.
type Repository struct {
	Name               string
	Template, Archived bool
	Pulls              []*Pull
	// Statuses has the newest first.
	Statuses map[string][]Status

	server       *Server
	pushes, runs []event
}

type event struct {
	commit, branch, actor string
	at                    time.Time
}

// Pull is a pull request. Origin is nil once its fork is deleted.
type Pull struct {
	Number               int
	Author, Branch, Head string
	Base, Origin         *Repository
	Closed               *time.Time
	Comments             []*Comment
}

// Comment is a comment on a pull request.
type Comment struct {
	ID           int64
	Author, Body string
}

// Status is a commit status.
type Status struct {
	Context     string `json:"context"`
	State       string `json:"state"`
	Description string `json:"description"`
	TargetURL   string `json:"target_url,omitempty"`
}

// New starts a server that lasts as long as the test.
func New(t testing.TB) *Server {
	s := &Server{t: t, repositories: map[string]*Repository{}, trees: map[string]Files{}, blobs: map[string]string{}}
	s.routes = s.newRoutes()
	s.Server = httptest.NewServer(s)
	t.Cleanup(s.Close)
	return s
}

// Environment points a grader here. The proxy brings here too whatever it might
// send to GitHub itself, which then fails the test.
func (s *Server) Environment() []string {
	return []string{"GITHUB_API_URL=" + s.URL, "HTTPS_PROXY=" + s.URL, "NO_PROXY=", "no_proxy="}
}

// Count returns how many requests so far have held a text.
func (s *Server) Count(text string) int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return strings.Count(strings.Join(s.Requests, "\n"), text)
}

// Writes returns how many requests so far have tried to change something.
func (s *Server) Writes() int { return s.Count("POST ") + s.Count("PATCH ") }

// Repository returns the one with this name, making it if need be.
func (s *Server) Repository(name string) *Repository {
	if s.repositories[name] == nil {
		s.repositories[name] = &Repository{Name: name, Statuses: map[string][]Status{}, server: s}
	}
	return s.repositories[name]
}

// Open makes a pull request, from a branch of origin to which nothing is pushed yet.
func (r *Repository) Open(author string, origin *Repository, branch string) *Pull {
	pull := &Pull{Number: len(r.Pulls) + 1, Author: author, Branch: branch, Base: r, Origin: origin}
	r.Pulls = append(r.Pulls, pull)
	return pull
}

// runDelay is how long after a push its workflow run is created.
const runDelay = 5 * time.Second

// Push makes files the head of the branch, and returns the commit.
func (p *Pull) Push(files Files, at time.Time) string {
	p.PushUnrecorded(files)
	p.Origin.pushes = append(p.Origin.pushes, event{p.Head, p.Branch, p.Author, at})
	p.Base.runs = append(p.Base.runs, event{p.Head, p.Branch, p.Author, at.Add(runDelay)})
	return p.Head
}

// PushUnrecorded is Push, leaving neither activity nor a workflow run.
func (p *Pull) PushUnrecorded(files Files) {
	s := p.Base.server
	p.Head = hash(fmt.Sprint(s.nextID()))
	s.trees[p.Head] = files
	for _, contents := range files {
		s.blobs[hash(contents)] = strings.TrimPrefix(contents, linkMark)
	}
}

// Say adds a comment.
func (p *Pull) Say(author, body string) *Comment {
	comment := &Comment{ID: p.Base.server.nextID(), Author: author, Body: body}
	p.Comments = append(p.Comments, comment)
	return comment
}

// SetStatus adds a status to the head.
func (p *Pull) SetStatus(status Status) { p.Base.setStatus(p.Head, status) }

func (r *Repository) setStatus(commit string, status Status) {
	r.Statuses[commit] = append([]Status{status}, r.Statuses[commit]...)
}

// Status returns the head's newest status, if any.
func (p *Pull) Status() Status {
	if statuses := p.Base.Statuses[p.Head]; len(statuses) > 0 {
		return statuses[0]
	}
	return Status{}
}

// Forget drops a commit, as GitHub may once no branch holds it.
func (s *Server) Forget(commit string) { delete(s.trees, commit) }

func (s *Server) nextID() int64 {
	s.lastID++
	return s.lastID
}

func hash(text string) string { return fmt.Sprintf("%x", sha1.Sum([]byte(text))) }
