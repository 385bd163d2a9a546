package cardloom

import (
	"syscall/js"

	"github.com/cardloom/cardloom/engine"
	"github.com/cardloom/cardloom/internal/core/bridge"
	"github.com/cardloom/cardloom/internal/core/pack"
)

// Main, in WebAssembly, is the engine of an exported game, with no commands and no loaders.
// So `export web` has only to build a team's own main again, and its extensions come along.
//
// It takes packed content from the global cardloomHost, and gives that a function that serves one session.
func Main(extensions ...engine.Extensions) {
	host := js.Global().Get("cardloomHost")
	packed := make([]byte, host.Get("content").Length())
	js.CopyBytesToGo(packed, host.Get("content"))
	content, err := pack.Decode(packed, bridge.Extensions(extensions...)...)
	if err != nil {
		host.Call("failed", err.Error())
		return
	}
	session := bridge.Open(content)
	host.Call("started", js.FuncOf(func(_ js.Value, args []js.Value) any {
		return string(session.Serve([]byte(args[0].String())))
	}))
	select {}
}
