// Package server is the browser client on an author's own machine, with the engine behind HTTP.
package server

import (
	"context"
	"errors"
	"net"
	"net/http"
	"time"

	"github.com/cardloom/cardloom/internal/host/site"
)

// Handler serves a site. It answers to the names of this machine alone, unless it is shared with the network.
func Handler(s site.Site, address Address) http.Handler { return Guard(address, Routes(s)) }

// Routes is Handler for a caller that has a Guard of its own.
func Routes(s site.Site) http.Handler {
	files, sessions := files{s, s.Assets()}, &sessions{site: s}
	routes := http.NewServeMux()
	routes.HandleFunc("GET /{$}", files.page)
	routes.HandleFunc("GET /"+site.PageName, files.page)
	routes.HandleFunc("GET /"+site.ManifestName, files.manifest)
	routes.HandleFunc("GET /", files.other)
	routes.HandleFunc("POST /sessions", sessions.open)
	routes.HandleFunc("POST /sessions/{id}", sessions.request)
	return routes
}

// lastRequests is how long the requests under way may take once the server is told to stop.
const lastRequests = time.Second

// Serve answers requests until ctx ends.
func Serve(ctx context.Context, listener net.Listener, handler http.Handler) error {
	server := &http.Server{
		Handler: handler, ReadHeaderTimeout: 10 * time.Second, ReadTimeout: time.Minute, MaxHeaderBytes: 64 << 10,
		BaseContext: func(net.Listener) context.Context { return ctx }, // so that streams end with it
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	grace, cancel := context.WithTimeout(context.Background(), lastRequests)
	defer cancel()
	if err := server.Shutdown(grace); !errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	return server.Close()
}
