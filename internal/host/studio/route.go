package studio

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"time"

	"github.com/cardloom/cardloom/engine"
	"github.com/cardloom/cardloom/internal/core/save"
)

// maxInput has room for the longest request of the protocol, or for a file of that length in base 64.
const maxInput = engine.MaxRequest * 3 / 2

// call is one request of a panel.
type call struct {
	ctx     context.Context // ends when the page stops waiting
	edition *edition
	w       http.ResponseWriter
}

// route answers POST /studio/api/NAME. A reply is lines of JSON: any that have "progress", and then one with "result"
// or "error". The page's types are generated from In and Out.
func route[In, Out any](s *Studio, name string, serve func(call, In) (Out, error)) {
	routeAlways(s, name, func(c call, in In) (none Out, _ error) {
		if c.edition == nil {
			return none, errors.New("the game cannot start until its errors are fixed")
		}
		return serve(c, in)
	})
}

// routeAlways is route for one that also answers while the game has never started, when the call has no edition.
func routeAlways[In, Out any](s *Studio, name string, serve func(call, In) (Out, error)) {
	s.routes.HandleFunc("POST "+Path+"api/"+name, func(w http.ResponseWriter, r *http.Request) {
		// A page of another origin cannot send this type without asking first, whatever else its browser leaves out.
		if r.Header.Get("Content-Type") != "application/json" {
			http.Error(w, "The studio takes only application/json.", http.StatusUnsupportedMediaType)
			return
		}
		w.Header().Set("Content-Type", "application/x-ndjson")
		c := call{r.Context(), s.edition(), w}
		var in In
		var result Out
		err := c.read(r, &in)
		if err == nil {
			result, err = serve(c, in)
		}
		if err != nil {
			c.send("error", err.Error())
		} else {
			c.send("result", result)
		}
	})
}

func (c call) read(r *http.Request, in any) error {
	data, err := io.ReadAll(io.LimitReader(r.Body, maxInput+1))
	switch {
	case err != nil:
		return err
	case len(data) > maxInput:
		return fmt.Errorf("that is more than the limit of %d MiB", engine.MaxRequest>>20)
	}
	return save.Explain(data, json.Unmarshal(data, in))
}

// progress tells the page how far a long call has come.
func (c call) progress(value any) {
	c.send("progress", value)
	_ = http.NewResponseController(c.w).Flush() // it fails only if the page has gone, and then ctx ends
}

// occasionalProgress returns a progress that spares the page a line for each of a million runs.
func (c call) occasionalProgress() func(value any) {
	var told time.Time
	return func(value any) {
		if time.Since(told) >= 100*time.Millisecond {
			told = time.Now()
			c.progress(value)
		}
	}
}

func (c call) send(field string, value any) {
	_, _ = c.w.Write(append(save.Encode(map[string]any{field: value}), '\n'))
}
