package standin

import (
	"cmp"
	"encoding/base64"
	"encoding/json"
	"io"
	"maps"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.Requests = append(s.Requests, r.Method+" "+r.URL.Path)
	if s.Intercept == nil || !s.Intercept(w, r) {
		s.Answer(w, r)
	}
}

// Answer replies as if there were no Intercept.
func (s *Server) Answer(w http.ResponseWriter, r *http.Request) {
	switch _, route := s.routes.Handler(r); {
	case route == "" || r.Method == http.MethodConnect:
		s.t.Errorf("unexpected request: %s %s", r.Method, r.RequestURI)
		Refuse(w, http.StatusNotFound, "Not Found")
	case caller(r) == "":
		Refuse(w, http.StatusUnauthorized, "Bad credentials")
	default:
		s.routes.ServeHTTP(w, r)
	}
}

func caller(r *http.Request) string {
	_, login, _ := strings.Cut(r.Header.Get("Authorization"), "Bearer "+Token(""))
	return login
}

func (s *Server) newRoutes() *http.ServeMux {
	routes := http.NewServeMux()
	routes.HandleFunc("GET /user", getUser)
	routes.HandleFunc("GET /orgs/{org}/repos", s.listRepositories)
	for route, handle := range map[string]func(*Repository, http.ResponseWriter, *http.Request){
		"GET pulls": listPulls, "GET pulls/{number}": onPull(getPull),
		"GET issues/{number}/comments": onPull(listComments), "POST issues/{number}/comments": onPull(createComment),
		"PATCH issues/comments/{id}": updateComment,
		"GET commits/{sha}/statuses": listStatuses, "POST statuses/{sha}": createStatus,
		"GET git/trees/{sha}": getTree, "GET git/blobs/{sha}": getBlob,
		"GET activity": listActivity, "GET actions/runs": listRuns,
	} {
		routes.HandleFunc(strings.Replace(route, " ", " /repos/{owner}/{name}/", 1), func(w http.ResponseWriter, r *http.Request) {
			switch in := s.repositories[strings.ToLower(r.PathValue("owner")+"/"+r.PathValue("name"))]; {
			case in == nil:
				Refuse(w, http.StatusNotFound, "Not Found")
			case in.Archived && r.Method != http.MethodGet:
				Refuse(w, http.StatusForbidden, "Repository was archived so is read-only.")
			default:
				handle(in, w, r)
			}
		})
	}
	return routes
}

func getUser(w http.ResponseWriter, r *http.Request) {
	if caller(r) == Bot {
		Refuse(w, http.StatusForbidden, "Resource not accessible by integration")
		return
	}
	reply(w, http.StatusOK, userJSON(caller(r)))
}

func (s *Server) listRepositories(w http.ResponseWriter, r *http.Request) {
	var items []object
	for _, name := range slices.Sorted(maps.Keys(s.repositories)) {
		if strings.HasPrefix(name, r.PathValue("org")+"/") {
			items = append(items, s.repositories[name].json())
		}
	}
	reply(w, http.StatusOK, page(w, r, "page", items))
}

func listPulls(in *Repository, w http.ResponseWriter, r *http.Request) {
	var items []object
	for _, pull := range in.Pulls {
		if state := cmp.Or(r.FormValue("state"), "open"); state == "all" || state == pull.state() {
			items = append(items, pull.json())
		}
	}
	reply(w, http.StatusOK, page(w, r, "page", items))
}

func onPull(handle func(*Pull, http.ResponseWriter, *http.Request)) func(*Repository, http.ResponseWriter, *http.Request) {
	return func(in *Repository, w http.ResponseWriter, r *http.Request) {
		if number, _ := strconv.Atoi(r.PathValue("number")); number >= 1 && number <= len(in.Pulls) {
			handle(in.Pulls[number-1], w, r)
		} else {
			Refuse(w, http.StatusNotFound, "Not Found")
		}
	}
}

func getPull(pull *Pull, w http.ResponseWriter, _ *http.Request) {
	reply(w, http.StatusOK, pull.json())
}

func listComments(pull *Pull, w http.ResponseWriter, r *http.Request) {
	var items []object
	for _, comment := range pull.Comments {
		items = append(items, comment.json())
	}
	reply(w, http.StatusOK, page(w, r, "page", items))
}

func commentBody(w http.ResponseWriter, r *http.Request) (body string, valid bool) {
	var sent struct{ Body string }
	if json.NewDecoder(r.Body).Decode(&sent) != nil || sent.Body == "" || utf8.RuneCountInString(sent.Body) > 65_536 {
		Refuse(w, http.StatusUnprocessableEntity, "Validation Failed")
		return "", false
	}
	return sent.Body, true
}

func createComment(pull *Pull, w http.ResponseWriter, r *http.Request) {
	if body, valid := commentBody(w, r); valid {
		reply(w, http.StatusCreated, pull.Say(caller(r), body).json())
	}
}

func updateComment(in *Repository, w http.ResponseWriter, r *http.Request) {
	for _, pull := range in.Pulls {
		for _, comment := range pull.Comments {
			if strconv.FormatInt(comment.ID, 10) != r.PathValue("id") {
				continue
			}
			if body, valid := commentBody(w, r); valid {
				comment.Body = body
				reply(w, http.StatusOK, comment.json())
			}
			return
		}
	}
	Refuse(w, http.StatusNotFound, "Not Found")
}

func listStatuses(in *Repository, w http.ResponseWriter, r *http.Request) {
	reply(w, http.StatusOK, page(w, r, "page", in.Statuses[r.PathValue("sha")]))
}

func createStatus(in *Repository, w http.ResponseWriter, r *http.Request) {
	var sent Status
	if json.NewDecoder(r.Body).Decode(&sent) != nil || in.server.trees[r.PathValue("sha")] == nil ||
		!slices.Contains([]string{"error", "failure", "pending", "success"}, sent.State) || utf8.RuneCountInString(sent.Description) > 140 {
		Refuse(w, http.StatusUnprocessableEntity, "Validation Failed")
		return
	}
	in.setStatus(r.PathValue("sha"), sent)
	reply(w, http.StatusCreated, sent)
}

func getTree(in *Repository, w http.ResponseWriter, r *http.Request) {
	files := in.server.trees[r.PathValue("sha")]
	if files == nil {
		Refuse(w, http.StatusNotFound, "Not Found")
		return
	}
	entries := []object{}
	for _, path := range slices.Sorted(maps.Keys(files)) {
		entry := object{"path": path, "mode": "100644", "type": "blob", "sha": hash(files[path]), "size": len(files[path])}
		if strings.HasPrefix(files[path], linkMark) {
			entry["mode"] = "120000"
		}
		if r.FormValue("recursive") != "" || !strings.Contains(path, "/") {
			entries = append(entries, entry)
		}
	}
	reply(w, http.StatusOK, object{"sha": r.PathValue("sha"), "tree": entries, "truncated": false})
}

func getBlob(in *Repository, w http.ResponseWriter, r *http.Request) {
	switch contents, found := in.server.blobs[r.PathValue("sha")]; {
	case !found:
		Refuse(w, http.StatusNotFound, "Not Found")
	case r.Header.Get("Accept") == "application/vnd.github.raw+json":
		_, _ = io.WriteString(w, contents) // the client may stop reading
	default:
		reply(w, http.StatusOK, object{"encoding": "base64", "content": base64.StdEncoding.EncodeToString([]byte(contents))})
	}
}

func listActivity(in *Repository, w http.ResponseWriter, r *http.Request) {
	var items []object
	for _, push := range slices.Backward(in.pushes) {
		if ref := "refs/heads/" + push.branch; cmp.Or(r.FormValue("ref"), ref) == ref {
			items = append(items, object{"after": push.commit, "ref": ref, "timestamp": push.at.UTC(), "activity_type": "push", "actor": userJSON(push.actor)})
		}
	}
	reply(w, http.StatusOK, page(w, r, "after", items))
}

func listRuns(in *Repository, w http.ResponseWriter, r *http.Request) {
	var items []object
	for _, run := range slices.Backward(in.runs) {
		if cmp.Or(r.FormValue("branch"), run.branch) == run.branch && cmp.Or(r.FormValue("actor"), run.actor) == run.actor {
			items = append(items, object{
				"head_sha": run.commit, "head_branch": run.branch, "event": "pull_request", "created_at": run.at.UTC(),
				"head_commit": object{"timestamp": "2001-01-01T00:00:00Z"}, // as backdated by its author
			})
		}
	}
	reply(w, http.StatusOK, object{"total_count": len(items), "workflow_runs": page(w, r, "page", items)})
}
