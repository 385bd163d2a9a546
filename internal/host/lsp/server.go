// Package lsp is the language server, which gives any editor findings, completion and renaming in a game's files.
package lsp

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"runtime/debug"
	"sync"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	core "github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/host/version"
)

// Options are what a server works with.
type Options struct {
	In         io.Reader
	Out        io.Writer
	Log        io.Writer // is told of the server's own faults
	Extensions []core.Extensions
}

// server takes one message at a time, in the order sent, so an edit never overtakes another. Only the reading of
// games goes on meanwhile.
type server struct {
	protocol.UnimplementedServer
	Options
	ctx    context.Context // of the connection
	client protocol.Client
	editor editor

	games   map[gamePath]*game
	gameOf  map[uri.URI]*game // of each open file that has one
	sheets  sheetCopies
	workers sync.WaitGroup

	shutDown bool
	exit     context.CancelFunc
}

// editor is what the client can do.
type editor struct {
	snippets, versionedEdits bool
	fileOperations           []protocol.ResourceOperationKind

	// Its initializationOptions:
	HasSchemas     bool   `json:"hasSchemas"`     // it completes the keys and the words of JSON itself
	SuggestCommand string `json:"suggestCommand"` // opens its list of completions
}

// Serve answers until the editor says exit, or closes the input.
func Serve(ctx context.Context, options Options) error {
	s := &server{Options: options, games: map[gamePath]*game{}, gameOf: map[uri.URI]*game{}}
	s.ctx, s.exit = context.WithCancel(ctx)
	defer s.sheets.remove()
	defer s.workers.Wait()
	defer s.exit()

	// protocol.NewServer would run the handlers concurrently.
	conn := jsonrpc2.NewConn(jsonrpc2.NewStream(pipes{options.In, options.Out}), jsonrpc2.WithCodec(codec{}))
	s.client = protocol.ClientDispatcher(conn)
	conn.Go(ctx, s.guarded(protocol.ServerHandler(s, jsonrpc2.MethodNotFoundHandler)))
	select {
	case <-s.ctx.Done():
		if !s.shutDown {
			return errors.New("the editor said exit without shutdown")
		}
		return nil
	case <-conn.Done():
		return conn.Err()
	}
}

type pipes struct {
	io.Reader
	io.Writer
}

func (pipes) Close() error { return nil }

// codec knows the protocol's unions.
type codec struct{}

func (codec) Marshal(v any) ([]byte, error)      { return protocol.Marshal(v) }
func (codec) Unmarshal(data []byte, v any) error { return protocol.Unmarshal(data, v) }

// guarded keeps one message from ending the connection.
func (s *server) guarded(handle jsonrpc2.Handler) jsonrpc2.Handler {
	return func(ctx context.Context, request *jsonrpc2.Request) (result any, err error) {
		isCall := request.IsCall()
		if fault := s.survive(func() { result, err = handle(ctx, request) }); fault != nil {
			err = fault
		}
		if !isCall {
			return nil, nil //nolint:nilnil // a notification has no answer
		}
		return result, err
	}
}

// survive turns a panic into an error, since an author who is typing needs a server that goes on.
func (s *server) survive(work func()) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("a fault in Cardloom itself, which its log describes: %v", cause)
			fmt.Fprintf(s.Log, "cardloom lsp: %v\n%s", cause, debug.Stack())
		}
	}()
	work()
	return nil
}

// refusal is an error that the editor shows to the author.
func refusal(err error) error {
	return jsonrpc2.NewError(jsonrpc2.Code(protocol.LSPErrorCodesRequestFailed), err.Error())
}

func (s *server) say(kind protocol.MessageType, message string) {
	// It fails only if the editor has gone.
	_ = s.client.ShowMessage(s.ctx, &protocol.ShowMessageParams{Type: kind, Message: message})
}

func isTrue(flag *bool) bool { return flag != nil && *flag }

func (s *server) Initialize(_ context.Context, in *protocol.InitializeParams) (*protocol.InitializeResult, error) {
	_ = json.Unmarshal(in.InitializationOptions, &s.editor) // most editors give none
	if d := in.Capabilities.TextDocument; d != nil && d.Completion != nil && d.Completion.CompletionItem != nil {
		s.editor.snippets = isTrue(d.Completion.CompletionItem.SnippetSupport)
	}
	if w := in.Capabilities.Workspace; w != nil && w.WorkspaceEdit != nil {
		s.editor.versionedEdits = isTrue(w.WorkspaceEdit.DocumentChanges)
		s.editor.fileOperations = w.WorkspaceEdit.ResourceOperations
	}
	return &protocol.InitializeResult{
		ServerInfo: protocol.ServerInfo{Name: "cardloom", Version: protocol.NewOptional(version.String())},
		Capabilities: protocol.ServerCapabilities{
			TextDocumentSync: &protocol.TextDocumentSyncOptions{
				OpenClose: new(true),
				Change:    new(protocol.TextDocumentSyncKindIncremental),
				Save:      protocol.Boolean(true),
			},
			CompletionProvider: &protocol.CompletionOptions{
				TriggerCharacters: []string{".", ":", ">", "<", "(", "{", "=", "!", "&", `"`},
			},
			HoverProvider:      protocol.Boolean(true),
			DefinitionProvider: protocol.Boolean(true),
			ReferencesProvider: protocol.Boolean(true),
			RenameProvider:     &protocol.RenameOptions{PrepareProvider: new(true)},
			CodeActionProvider: &protocol.CodeActionOptions{
				CodeActionKinds: []protocol.CodeActionKind{
					protocol.CodeActionKindQuickFix,
					protocol.CodeActionKindSource,
				},
			},
		},
	}, nil
}

func (s *server) Shutdown(context.Context) error {
	s.shutDown = true
	return nil
}

func (s *server) Exit(context.Context) error {
	s.exit()
	return nil
}
