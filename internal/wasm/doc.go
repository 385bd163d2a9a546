// Package wasm is the engine as an exported game runs it, in a browser's worker.
package wasm
