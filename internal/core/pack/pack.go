// Package pack turns compiled content into bytes and back, so that an export needs no loader.
//
// It copies whatever game.Content reaches, caches included, by following the types. A pack
// therefore suits only the build that wrote it, and is never a format for anyone to keep.
package pack

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"

	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/scheduler"
)

const magic = "cardloom pack 1\n"

var errDamaged = errors.New("the game's content is damaged, or was packed by another build")

// Encode packs content. The same content gives the same bytes.
func Encode(content *game.Content) ([]byte, error) {
	e := newEncoder()
	if e.value(reflect.ValueOf(content).Elem()); e.err != nil {
		return nil, e.err
	}
	body := slices.Concat(binary.AppendUvarint(nil, uint64(len(e.text))), e.text, e.out)
	sum := sha256.Sum256(body)
	return slices.Concat([]byte(magic), sum[:], body), nil
}

// Decode unpacks content, and builds its custom effects and conditions again from their names and arguments.
func Decode(packed []byte, extensions ...game.Extensions) (*game.Content, error) {
	packed, isPack := bytes.CutPrefix(packed, []byte(magic))
	if !isPack || len(packed) < sha256.Size || sha256.Sum256(packed[sha256.Size:]) != [sha256.Size]byte(packed) {
		return nil, errDamaged
	}
	content, err := decode(packed[sha256.Size:])
	if err != nil {
		return nil, err
	}
	all := game.Merge(extensions)
	for i := range content.Battle.Customs {
		custom := &content.Battle.Customs[i]
		if err := buildHandler(custom, all.Handlers[custom.Handler]); err != nil {
			return nil, fmt.Errorf("the handler %q: %w", custom.Handler, err)
		}
	}
	for _, condition := range customConditions(content) {
		if err := buildCondition(condition, all.Conditions[condition.Type]); err != nil {
			return nil, fmt.Errorf("the condition type %q: %w", condition.Type, err)
		}
	}
	return content, nil
}

// NeedsExtensions reports whether content uses a team's own Go code.
func NeedsExtensions(content *game.Content) bool {
	return len(content.Battle.Customs)+len(customConditions(content)) > 0
}

func customConditions(content *game.Content) (custom []*scheduler.Condition) {
	for _, event := range content.Events.Events {
		for i := range event.Conditions {
			if event.Conditions[i].Kind == scheduler.OnCustom {
				custom = append(custom, &event.Conditions[i])
			}
		}
	}
	return custom
}

var errNotBuiltIn = errors.New("this engine was built without it")

func buildHandler(custom *battle.Custom, handler battle.Handler) (err error) {
	if handler.Build == nil {
		return errNotBuiltIn
	}
	args := map[string]any{}
	if custom.Args != "" {
		if err := json.Unmarshal([]byte(custom.Args), &args); err != nil {
			return err
		}
	}
	_, custom.Run, err = handler.Build(args)
	return err
}

func buildCondition(condition *scheduler.Condition, custom scheduler.ConditionType) (err error) {
	if custom.Build == nil {
		return errNotBuiltIn
	}
	condition.Custom, err = custom.Build(maps.Clone(condition.Attributes))
	return err
}
