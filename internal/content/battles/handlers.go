package battles

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/content/input"
	"github.com/cardloom/cardloom/internal/content/source"
	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/diag"
)

// custom reads one use of a handler, and returns its place.
func (h holder) custom(name, args value, path string) int32 {
	handler, known := h.handlers[name.text()]
	switch {
	case h.inHandler:
		name.report(diag.BadValue, "a handler's effects cannot use a handler", "call its Go code instead")
		return 0
	case !known && name.given:
		name.report(diag.UnknownHandler, "no handler is named "+diag.Quote(name.text()), diag.SuggestInAnyCase(
			name.text(), slices.Sorted(maps.Keys(h.handlers)), "a handler needs a build of Cardloom with its Go code"))
		return 0
	case !known:
		return 0
	}
	custom := battle.Custom{Key: h.key + "/" + path, Handler: name.text()}
	if args.given {
		custom.Args = string(args.Raw())
	}
	rulesText, err := build(&custom, handler)
	if err != nil {
		args.report(diag.BadValue, custom.Handler+": "+err.Error(), "")
	}
	custom.Text = input.Message("handler:"+custom.Handler, rulesText, rulesText)
	parts := handlerParts{name: name, args: args, taken: map[string]bool{}}
	h.parts(&custom, handler, &parts, path)
	members, _ := args.Members()
	for _, m := range members {
		if args.given && !parts.taken[m.Name] { // the Go code may use the cards and statuses that it names
			h.names.Add(0, input.NodeOf(m.Value))
			h.story.MarkUnsure(m.Name + " " + string(m.Value.Raw()))
		}
	}
	b := &h.content.Battle
	b.Customs = append(b.Customs, custom)
	return int32(len(b.Customs) - 1)
}

func build(custom *battle.Custom, handler battle.Handler) (rulesText string, err error) {
	args := map[string]any{}
	if custom.Args != "" && json.Unmarshal([]byte(custom.Args), &args) != nil {
		return "", errors.New("args is an object, in { and }")
	}
	if handler.Build != nil {
		rulesText, custom.Run, err = handler.Build(args)
	}
	if err == nil && custom.Run == nil {
		err = errors.New("its Go code gave nothing to run")
	}
	return rulesText, err
}

// parts compiles the standard parts that a handler declares, as if the card had them.
func (h holder) parts(into *battle.Custom, handler battle.Handler, parts *handlerParts, path string) {
	h.inHandler, h.Target, h.moved = true, &battle.Filter{Kinds: battle.AnyKind}, true
	into.Effects, into.Filters = map[string]battle.ListID{}, map[string]*battle.Filter{}
	into.Amounts = map[string]*battle.Amount{}
	for _, written := range handler.Filters {
		if v, is := parts.read("filter", written); is {
			into.Filters[written] = h.filter(v, plainFilter)
		}
	}
	for _, written := range handler.Amounts {
		if v, is := parts.read("amount", written); is {
			into.Amounts[written] = new(h.amount(v, 0))
		}
	}
	// A save in the middle of one of these lists can tell if the Go code has changed them.
	h.signature, h.follows = input.Fingerprint(append([]string{h.signature}, handler.Effects...)...), true
	for i, written := range handler.Effects {
		if v, is := parts.read("effects", written); is {
			if v.isObject() {
				v.JSON = source.ListAt(v.Span(), []source.JSON{v.JSON})
			}
			into.Effects[written] = h.list(v, fmt.Sprint(path, "/handler/", i))
		}
	}
}

// handlerParts puts together the JSON that a handler declares and the args of one of its uses.
type handlerParts struct {
	name, args value
	taken      map[string]bool // the args that stand in some part
	lacking    bool
}

// read returns a part in which each "$name" has given way to that arg, and whether it is whole.
func (p *handlerParts) read(key, written string) (value, bool) {
	l := p.name.l
	parsed, is := source.ReadJSON(&source.File{Text: written}, 0, len(written), &diag.List{})
	if !is {
		p.name.report(diag.Syntax, "this handler's Go code declares what is not JSON: "+written, "")
		return value{}, false
	}
	p.lacking = false
	whole := p.place(parsed)
	return value{whole, l, key, true}, !p.lacking
}

// place stands a value of the Go code at the handler's name, where its faults are shown. An arg stays where it is.
func (p *handlerParts) place(v source.JSON) (placed source.JSON) {
	at := p.name.Span()
	members, isObject := v.Members()
	items, isList := v.Items()
	word, _ := v.Text()
	switch arg, isArg := strings.CutPrefix(word, "$"); {
	case isObject:
		for i, m := range members {
			members[i].Key, members[i].Value = p.place(m.Key), p.place(m.Value)
		}
		placed = source.ObjectAt(at, members)
	case isList:
		for i, item := range items {
			items[i] = p.place(item)
		}
		placed = source.ListAt(at, items)
	case isArg:
		given, is := p.args.Member(arg)
		if p.taken[arg] = true; is && p.args.given {
			return given
		}
		p.lacking = true
		p.args.report(diag.MissingValue, p.name.text()+" needs "+diag.Quote(arg)+" in its args", "")
		fallthrough
	default:
		placed = v.At(at)
	}
	p.name.l.inGo[placed] = true
	return placed
}

// blame says so if a message is about a handler's Go code.
func (l *Loader) blame(at source.JSON, message string) string {
	if l.inGo[at] {
		return "in this handler's Go code: " + message
	}
	return message
}
