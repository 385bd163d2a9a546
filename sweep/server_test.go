package sweep

import (
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"fmt"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/cardloom/cardloom/internal/testkit"
)

const testKey = "sesame"

// startFront stands before a server as a cluster's gateway does: it takes only TLS, and only from a client that
// has the API key or a certificate. It writes its own certificate and key into a folder.
func startFront(t *testing.T, address, folder string) (front string) {
	quiet := log.New(io.Discard, "", 0)
	proxy, plain := httputil.NewSingleHostReverseProxy(&url.URL{Scheme: "http", Host: address}), new(http.Protocols)
	plain.SetUnencryptedHTTP2(true)
	proxy.Transport, proxy.ErrorLog = &http.Transport{Protocols: plain}, quiet
	s := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("Authorization") == "Bearer "+testKey || len(r.TLS.PeerCertificates) > 0 {
			proxy.ServeHTTP(w, r)
			return
		}
		const permissionDenied = "7"
		w.Header().Set("Content-Type", "application/grpc")
		w.Header().Set("Grpc-Status", permissionDenied)
		w.Header().Set("Grpc-Message", "not on the list")
	}))
	s.EnableHTTP2, s.TLS, s.Config.ErrorLog = true, &tls.Config{ClientAuth: tls.RequestClientCert}, quiet
	s.StartTLS()
	t.Cleanup(s.Close)
	key, _ := x509.MarshalPKCS8PrivateKey(s.TLS.Certificates[0].PrivateKey)
	if err := os.CopyFS(folder, testkit.Files{
		"cert.pem": string(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: s.Certificate().Raw})),
		"key.pem":  string(pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key})),
	}.FS()); err != nil {
		t.Fatal(err)
	}
	return s.Listener.Addr().String()
}

func TestItConnectsByTemporalsOwnSettings(t *testing.T) {
	folder := t.TempDir()
	front := startFront(t, startServer(t), folder)
	cert, key := filepath.Join(folder, "cert.pem"), filepath.Join(folder, "key.pem")
	at, trusting := "TEMPORAL_ADDRESS="+front, "TEMPORAL_TLS_SERVER_CA_CERT_PATH="+cert
	profiles := filepath.Join(folder, "temporal.toml")
	if err := os.WriteFile(profiles, fmt.Appendf(nil,
		"[profile.farm]\naddress = %q\n[profile.farm.tls]\nserver_ca_cert_path = %q\nclient_cert_path = %[2]q\n"+
			"client_key_path = %q\n", front, cert, key), 0o600); err != nil {
		t.Fatal(err)
	}
	worker := startWith(t, nil, "worker", "--config-file", profiles, "--profile", "farm")
	await(t, worker.said, "Waiting for work from "+front)
	sim := []string{"sim", testkit.Root(t, "examples/kingdom"), "--runs", "20", "--json"}
	withKey := []string{at, trusting, "TEMPORAL_API_KEY=" + testKey}
	if startWith(t, withKey, sim...).result(t) != locally(t, sim...) {
		t.Error("the results are not those of one machine")
	}
	for want, settings := range map[string][]string{
		"not on the list":               {at, trusting, "TEMPORAL_API_KEY=wrong"},
		"certificate":                   {at, "TEMPORAL_API_KEY=" + testKey},
		"set TEMPORAL_API_KEY":          {at},
		"nowhere":                       append(slices.Clip(withKey), "TEMPORAL_NAMESPACE=nowhere"),
		"Temporal cannot be used":       {at, "TEMPORAL_PROFILE=none"},
		"failed reading server CA cert": {at, trusting + ".lost"},
	} {
		await(t, startWith(t, settings, sim...).said, want)
	}
}
