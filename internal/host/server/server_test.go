package server

import (
	"context"
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/cardloom/cardloom/engine"
	"github.com/cardloom/cardloom/internal/core/bridge"
	"github.com/cardloom/cardloom/internal/host/site"
	"github.com/cardloom/cardloom/internal/testkit"
)

var loopback = Address{"127.0.0.1", 7373}

// testSite is a game on disk, and its folder.
func testSite(t *testing.T) (site.Site, string) {
	dir := t.TempDir()
	err := os.CopyFS(dir, testkit.Files{
		"cardloom.toml": `title = "</title><script>$0 & Co"` + "\nlanguage = 'fr'", "deck/a.csv": "question,art,yes_gold\nSPOILER?,mill #1,5\nAgain?,barn,5",
		"art/mill #1.svg": "<svg/>", "art/far/barn.png": "barn", "art/draft.png": "SPOILER", "audio/bell.ogg": "0123456789",
	}.FS())
	if err != nil {
		t.Fatal(err)
	}
	client := testkit.Files{"index.html": `<html lang="en"><title>Cardloom</title>`, "app.js": "play()", "fonts/a.woff2": "font"}
	return site.Site{Client: client.FS(), Content: testkit.Load(t, dir), Folder: os.DirFS(dir)}, dir
}

// ask gives a handler a request, with headers as pairs of name and value.
func ask(handler http.Handler, method, target, body string, headers ...string) *httptest.ResponseRecorder {
	request, response := httptest.NewRequest(method, target, strings.NewReader(body)), httptest.NewRecorder()
	request.Host = loopback.String()
	for i := 0; i < len(headers); i += 2 {
		if request.Header.Set(headers[i], headers[i+1]); headers[i] == "Host" {
			request.Host = headers[i+1]
		}
	}
	handler.ServeHTTP(response, request)
	return response
}

func TestItServesTheClientAndTheGamesAssets(t *testing.T) {
	s, _ := testSite(t)
	handler := Handler(s, loopback)
	for target, want := range map[string][2]string{
		"/":                    {"text/html", `<html lang="fr" dir="ltr"><title>&lt;/title&gt;&lt;script&gt;$0 &amp; Co</title>`},
		"/app.js":              {"text/javascript", "play()"},
		"/game.json":           {"application/json", `"transport":"http"`},
		"/art/mill%20%231.svg": {"image/svg+xml", "<svg/>"},
		"/audio/bell.ogg":      {"audio/ogg", "0123456789"},
	} {
		got := ask(handler, "GET", target, "")
		if !strings.HasPrefix(got.Header().Get("Content-Type"), want[0]) || !strings.Contains(got.Body.String(), want[1]) {
			t.Errorf("%s gave %v\n%s", target, got.Header(), got.Body)
		}
		policy := got.Header().Get("Content-Security-Policy")
		if !strings.HasPrefix(policy, "default-src 'none'") || got.Header().Get("X-Content-Type-Options") != "nosniff" ||
			strings.HasSuffix(target, ".svg") && (strings.Contains(policy, "script-src") || !strings.Contains(policy, "sandbox")) {
			t.Errorf("%s has the headers %v", target, got.Header())
		}
	}
	if got := ask(handler, "GET", "/audio/bell.ogg", "", "Range", "bytes=2-4"); got.Body.String() != "234" {
		t.Errorf("a range gave %q, and Safari plays no sound without one", got.Body)
	}
}

func TestItServesNothingElse(t *testing.T) {
	s, dir := testSite(t)
	handler := Handler(s, loopback)
	refused := func(targets ...string) {
		t.Helper()
		for _, target := range targets {
			if got := ask(handler, "GET", target, ""); got.Code == http.StatusOK || strings.Contains(got.Body.String(), "SPOILER") {
				t.Errorf("%s gave %d: %s", target, got.Code, got.Body)
			}
		}
	}
	refused("/deck/a.csv", "/cardloom.toml", "/art/", "/art", "/fonts", "/art/draft.png", "/art/../deck/a.csv", "/art/%2e%2e/deck/a.csv", "/art/..%5cdeck%5ca.csv")

	for link, target := range map[string]string{"art/mill #1.svg": "../deck/a.csv", "art/far": "../deck"} {
		if err := os.RemoveAll(filepath.Join(dir, link)); err != nil || os.Symlink(target, filepath.Join(dir, link)) != nil {
			t.Skip("links cannot be made here")
		}
	}
	if err := os.WriteFile(filepath.Join(dir, "deck/barn.png"), []byte("SPOILER"), 0o644); err != nil {
		t.Fatal(err)
	}
	refused("/art/mill%20%231.svg", "/art/far/barn.png")
}

func TestOtherHostsAndOriginsAreRefused(t *testing.T) {
	s, _ := testSite(t)
	shared, named := Address{"0.0.0.0", 7373}, Address{"studio.test", 7373}
	for _, c := range []struct {
		address Address
		request string
		headers []string
		want    int
	}{
		{loopback, "GET /", []string{"Host", "LOCALHOST:9000"}, 200},
		{loopback, "GET /", []string{"Host", "[::1]:7373"}, 200},
		{loopback, "GET /", []string{"Host", "other.test:7373"}, 403},
		{loopback, "GET /", []string{"Host", "127.0.0.1.other.test"}, 403},
		{loopback, "GET /", []string{"Host", "192.0.2.7:7373"}, 403},
		{loopback, "GET /", []string{"Host", ""}, 403},
		{shared, "GET /", []string{"Host", "192.0.2.7:7373"}, 200},
		{shared, "GET /", []string{"Host", "other.test:7373"}, 403},
		{named, "GET /", []string{"Host", "studio.test:7373"}, 200},
		{loopback, "POST /sessions", []string{"Origin", "http://127.0.0.1:7373", "Sec-Fetch-Site", "same-origin"}, 200},
		{loopback, "POST /sessions", []string{"Origin", "http://other.test"}, 403},
		{loopback, "POST /sessions", []string{"Origin", "http://127.0.0.1:9000"}, 403},
		{loopback, "POST /sessions", []string{"Origin", "null"}, 403},
		{loopback, "GET /art/far/barn.png", []string{"Sec-Fetch-Site", "same-site", "Sec-Fetch-Dest", "image"}, 403},
		{loopback, "GET /", []string{"Sec-Fetch-Site", "cross-site", "Sec-Fetch-Dest", "iframe"}, 403},
		{loopback, "GET /", []string{"Sec-Fetch-Site", "cross-site", "Sec-Fetch-Dest", "document"}, 200},
	} {
		method, target, _ := strings.Cut(c.request, " ")
		if got := ask(Handler(s, c.address), method, target, "", c.headers...); got.Code != c.want {
			t.Errorf("on %s, %s with %v gave %d", c.address, c.request, c.headers, got.Code)
		}
	}
}

func openSession(t *testing.T, handler http.Handler) (target string) {
	var opened struct{ Session string }
	if err := json.Unmarshal(ask(handler, "POST", "/sessions", "").Body.Bytes(), &opened); err != nil {
		t.Fatal(err)
	}
	return "/sessions/" + opened.Session
}

func TestEachPageHasASessionAndTheIdlestIsDropped(t *testing.T) {
	s, _ := testSite(t)
	handler := Handler(s, loopback)
	playing, idle := openSession(t, handler), openSession(t, handler)
	const start = `{"op": "start", "seed": 3}`
	if got, want := ask(handler, "POST", playing, start).Body.String(), bridge.Open(s.Content).Serve([]byte(start)); got != string(want) {
		t.Errorf("got %s\nwant %s", got, want)
	}
	if got := ask(handler, "POST", idle, `{"op": "view"}`).Body.String(); !strings.Contains(got, "no_game") {
		t.Errorf("a second page got %s", got)
	}
	for range maxSessions - 1 {
		if got := ask(handler, "POST", playing, `{"op": "view"}`).Body.String(); !strings.Contains(got, `"ok":true`) {
			t.Fatalf("the page in use got %s", got)
		}
		openSession(t, handler)
	}
	if got := ask(handler, "POST", idle, start); got.Code != http.StatusGone {
		t.Errorf("the idle page got %d", got.Code)
	}
}

// endless is a body that counts what is read of it.
type endless struct{ read int }

func (e *endless) Read(p []byte) (int, error) {
	e.read += len(p)
	return len(p), nil
}

func TestARequestPastTheLimitIsNotRead(t *testing.T) {
	s, _ := testSite(t)
	handler, body, response := Handler(s, loopback), &endless{}, httptest.NewRecorder()
	handler.ServeHTTP(response, httptest.NewRequest(http.MethodPost, loopback.URLs()[0]+openSession(t, handler)[1:], body))
	if body.read > engine.MaxRequest+1 || !strings.Contains(response.Body.String(), "too_large") {
		t.Errorf("read %d bytes, and answered %s", body.read, response.Body)
	}
}

func TestItListensSaysWhenThePortIsTakenAndStops(t *testing.T) {
	s, _ := testSite(t)
	listener, address, err := Address{"127.0.0.1", 0}.Listen()
	if err != nil {
		t.Fatal(err)
	}
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	ended := make(chan error)
	go func() { ended <- Serve(ctx, listener, Handler(s, address)) }()
	response, err := http.Get(address.URLs()[0] + "app.js")
	if err != nil {
		t.Fatal(err)
	}
	if body, _ := io.ReadAll(response.Body); response.Body.Close() != nil || string(body) != "play()" {
		t.Errorf("got %q", body)
	}
	if _, _, err := address.Listen(); err == nil || !strings.Contains(err.Error(), "is taken") {
		t.Errorf("a second server gave %v", err)
	}
	if stop(); <-ended != nil {
		t.Error("it did not stop cleanly")
	}
}

func TestAddressesAsPeopleTypeThem(t *testing.T) {
	for written, want := range map[string]string{
		"8080": "127.0.0.1:8080", ":0": "127.0.0.1:0", "http://localhost:80/": "localhost:80", "[::1]:9": "[::1]:9", "0.0.0.0:1": "0.0.0.0:1",
		"": "", "localhost": "", "127.0.0.1": "", ":65536": "", "::1": "",
	} {
		if got, err := ParseAddress(written); (err != nil) != (want == "") || err == nil && got.String() != want {
			t.Errorf("%q gave %s, %v", written, got, err)
		}
	}
}
