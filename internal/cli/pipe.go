package cli

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"os"

	"github.com/spf13/cobra"

	"github.com/cardloom/cardloom/internal/game"
	"github.com/cardloom/cardloom/internal/pack"
	"github.com/cardloom/cardloom/internal/protocol"
	"github.com/cardloom/cardloom/internal/store"
)

func (e Env) pipeCommand() *cobra.Command {
	command := &cobra.Command{
		Use:     "pipe GAME",
		Short:   "Speak the protocol: one JSON request and one reply a line",
		Example: `  echo '{"op": "start", "seed": 7}' | cardloom pipe kingdom`,
		Args:    takes("GAME"),
	}
	record := command.Flags().String("record", "", "when the input ends, write a recording to this `file`")
	packed := command.Flags().Bool("packed", false, "GAME is the content.bin that this program wrote in an export")
	command.RunE = func(_ *cobra.Command, args []string) error {
		content, err := e.openPiped(args[0], *packed)
		if err != nil {
			return err
		}
		if err := checkRecordPath(*record, ""); err != nil {
			return err
		}
		session := protocol.NewSession(content)
		err = serveLines(session, bufio.NewReader(e.Stdin), e.Stdout)
		if *record != "" && session.Started() {
			err = errors.Join(err, store.StartRecording(*record, session.Recording()))
		}
		return err
	}
	return command
}

func (e Env) openPiped(name string, packed bool) (*game.Content, error) {
	if !packed {
		content, _, err := e.open(name)
		return content, err
	}
	data, err := os.ReadFile(name)
	if err != nil {
		return nil, wrongCall("%w", err)
	}
	return pack.Decode(data, e.Extensions...)
}

func serveLines(session *protocol.Session, in *bufio.Reader, out io.Writer) error {
	var line []byte
	for {
		part, continues, err := in.ReadLine()
		ended := errors.Is(err, io.EOF)
		if err != nil && !ended {
			return err
		}
		// Past the limit a request is refused whatever it says, so the rest of its line is not kept.
		if len(line) <= protocol.MaxRequest {
			line = append(line, part...)
		}
		if continues {
			continue
		}
		if len(bytes.TrimSpace(line)) > 0 {
			if _, err := out.Write(append(session.Serve(line), '\n')); err != nil {
				return err
			}
		}
		if line = line[:0]; ended {
			return nil
		}
	}
}
