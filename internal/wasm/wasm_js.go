package wasm

import (
	"syscall/js"

	"github.com/cardloom/cardloom/engine"
	"github.com/cardloom/cardloom/internal/pack"
	"github.com/cardloom/cardloom/internal/protocol"
)

// Main takes packed content from the global cardloomHost, and gives it a function that serves one session, or an error.
func Main(extensions ...engine.Extensions) {
	host := js.Global().Get("cardloomHost")
	packed := make([]byte, host.Get("content").Length())
	js.CopyBytesToGo(packed, host.Get("content"))
	content, err := pack.Decode(packed, extensions...)
	if err != nil {
		host.Call("failed", err.Error())
		return
	}
	session := protocol.NewSession(content)
	host.Call("started", js.FuncOf(func(_ js.Value, args []js.Value) any {
		return string(session.Serve([]byte(args[0].String())))
	}))
	select {}
}
