package edit_test

import (
	"strings"
	"testing"

	"github.com/cardloom/cardloom/internal/content/edit"
	"github.com/cardloom/cardloom/internal/testkit"
)

// op takes a path with / between its steps. The test gives it its file.
func op(do edit.Verb, path string) edit.Op {
	return edit.Op{Do: do, At: edit.Address{Path: strings.FieldsFunc(path, func(r rune) bool { return r == '/' })}}
}

func set(path, text string) edit.Op {
	o := op(edit.Set, path)
	o.Text = text
	return o
}

func raw(do edit.Verb, path, written string) edit.Op {
	o := op(do, path)
	o.Raw = written
	return o
}

func add(path, written string) edit.Op { return raw(edit.Add, path, written) }

func remove(path string) edit.Op { return op(edit.Remove, path) }

func copyWith(path, step, text string) edit.Op {
	o := op(edit.Copy, path)
	o.With = map[string]string{step: text}
	return o
}

func ops(all ...edit.Op) []edit.Op { return all }

func in(file, sheet string, all []edit.Op) []edit.Op {
	for i := range all {
		all[i].At.File, all[i].At.Sheet = file, sheet
	}
	return all
}

// example is a file before and after some operations. With nothing before there is no file. "!" starts a refusal.
type example struct {
	before string
	ops    []edit.Op
	after  string
}

func tryExamples(t *testing.T, name string, examples map[string]example) {
	for title, e := range examples {
		files := testkit.Files{}
		if e.before != "" {
			files[name] = e.before
		}
		draft := edit.NewDraft(files.FS())
		_, err := draft.Apply(in(name, "", e.ops)...)
		got, _ := draft.ReadString(name)
		if refusal, refused := strings.CutPrefix(e.after, "!"); refused {
			if err == nil || !strings.Contains(err.Error(), refusal) || got != e.before {
				t.Errorf("%s: gave %v, and\n%s", title, err, got)
			}
		} else if err != nil || got != e.after {
			t.Errorf("%s: %v\n got %q\nwant %q", title, err, got, e.after)
		}
	}
}

func TestOperationsOnADelimitedFile(t *testing.T) {
	const table = "Question,Weight\r\nA,1\r\n\"B\", 2 \r\nC,3"
	copyColumn := op(edit.Copy, "*/weight")
	copyColumn.Text = "Notes"
	tryExamples(t, "deck/a.csv", map[string]example{
		"a cell": {table, ops(set("3/WEIGHT", "5")), "Question,Weight\r\nA,1\r\n\"B\", 5 \r\nC,3"},
		"two lines": {table, ops(set("2/@A", "a,\r\n\"b\"")),
			"Question,Weight\r\n\"a,\r\n\"\"b\"\"\",1\r\n\"B\", 2 \r\nC,3"},
		"no formula": {"question\nA\n", ops(set("2/question", `=IF(1,"a")`)), "question\n\" =IF(1,\"\"a\"\")\"\n"},
		"signs": {"a,b,c,d\n,,,1\n", ops(set("2/a", "-gold/4"), set("2/b", "＝x"), set("2/c", "-10"), set("2/d", "a;=1")),
			"a,b,c,d\n\" -gold/4\",\" ＝x\",-10,\"a;=1\"\n"},
		"guarded before": {"a;b;c\n -x; -x;\" -x\"\n",
			ops(set("2/a", "-y"), set("2/b", "y"), set("2/c", "-y")), "a;b;c\n -y;y;\" -y\"\n"},
		"after a space":   {"a, b\n1, 2\n", ops(set("2/b", "x, y")), "a, b\n1,\"x, y\"\n"},
		"a new column":    {table, ops(set("2/bearer", "x")), "Question,Weight,bearer\r\nA,1,x\r\n\"B\", 2 ,\r\nC,3,"},
		"no empty column": {table, ops(set("2/bearer", "")), table},
		"past the end":    {table, ops(set("6/weight", "6")), table + "\r\n,\r\n,6\r\n"},
		"rows by their old numbers": {table,
			ops(remove("2"), add("3", `{"question": "X"}`), remove("4"), set("3/weight", "7"),
				add("-", `{"weight": 9}`)),
			"Question,Weight\r\nX,\r\n\"B\", 7 \r\n,9"},
		"a copy": {table, ops(copyWith("3", "weight", "8")), "Question,Weight\r\nA,1\r\n\"B\", 2 \r\n\"B\", 8 \r\nC,3"},
		"columns": {table, ops(copyColumn, remove("*/weight"), set("*/question", "question")),
			"question,Notes\r\nA,1\r\n\"B\",2\r\nC,3"},
		"a new file": {"", ops(add("-", `{"question": "A", "id": ""}`), add("-", `{"question": "B"}`)),
			"question,id\nA,\nB,\n"},
		"a new file for Excel": {"", ops(add("-", `{"question": "É"}`)), "\ufeffquestion\nÉ\n"},
		"nothing from no file": {"", ops(remove("2")), ""},
		"the header":           {table, ops(remove("1")), "!is not under the header"},
		"a second heading":     {table, ops(set("2/weight", "4"), add("*/weight", "")), "!already a column"},
		"unquoted": {"question;id\n\"Hush.\";a\nSay \"hi\" now;b\n", ops(set("3/question", "a;b")),
			"!its cell A2 would then be read otherwise"},
		"a control character": {table, ops(set("2/weight", "\x00")), "!U+0000"},
	})
}

func TestOperationsOnJSON(t *testing.T) {
	const list = "[\n  // one\n  {\n    \"id\": \"a\", // first\n    \"cost\": 1 // cheap\n  }\n]\n"
	const line = `{"a": [1, 2, 3], "b": {}, "c": true}`
	tryExamples(t, "battle/cards/a.json", map[string]example{
		"kinds": {line, ops(set("a/0", " 7"), set("a/1", "x<"), set("c", "false")),
			`{"a": [7, "x<", 3], "b": {}, "c": false}`},
		"what is missing": {line, ops(set("b/x/-/y", "1")), `{"a": [1, 2, 3], "b": {"x": [{"y": "1"}]}, "c": true}`},
		"items by their old indexes": {line, ops(remove("a/0"), add("a/1", "8"), add("a/1", "9"), remove("a/2")),
			`{"a": [8, 9, 2], "b": {}, "c": true}`},
		"a member": {list, ops(raw(edit.Set, "0/tags", `["x","y"]`)),
			strings.Replace(list, "1 // cheap", "1, // cheap\n    \"tags\": [\"x\", \"y\"]", 1)},
		"an item like the others": {list, ops(add("-", `{"id":"b","cost":2}`)),
			strings.Replace(list, "}\n", "},\n  {\n    \"id\": \"b\",\n    \"cost\": 2\n  }\n", 1)},
		"comments stay": {list, ops(remove("0/cost")),
			"[\n  // one\n  {\n    \"id\": \"a\" // first\n     // cheap\n  }\n]\n"},
		"a copy":             {`[{"id": "a"},]`, ops(copyWith("0", "id", "b")), `[{"id": "a"}, {"id": "b"},]`},
		"a new file":         {"", ops(add("-", `{"id":"a"}`), add("-", "2")), "[\n  {\"id\": \"a\"},\n  2\n]\n"},
		"not JSON":           {line, ops(set("c", "1"), add("a/-", "{")), "!is not JSON"},
		"into a number":      {line, ops(set("a/0/x", "1")), "!a number has no part"},
		"past the end":       {line, ops(set("a/7", "1")), "!no longer there"},
		"a file with errors": {"[1 2]", ops(set("0", "1")), "!a.json:1:"},
	})
}

func TestOperationsOnXML(t *testing.T) {
	const event = "<event name='a'>\n\t<text>\n\t\tOne\n\t\ttwo\n\t</text>\n" +
		"\t<choice text=\"x\"/> <!-- c -->\n</event>\n"
	with := func(old, now string) string { return strings.Replace(event, old, now, 1) }
	tryExamples(t, "events/a.xml", map[string]example{
		"an attribute": {event, ops(set("event[0]/@name", `it's <"&>`)), with("'a'", `'it&apos;s &lt;"&amp;>'`)},
		"a new one":    {event, ops(set("event[0]/choice[0]/@if", "a<1")), with(`"x"`, `"x" if="a&lt;1"`)},
		"none":         {event, ops(remove("event[0]/@name"), remove("event[0]/@art")), with(" name='a'", "")},
		"a text": {event, ops(set("event[0]/text[0]", "<i>A</i> & b\n\nC")),
			with("One\n\t\ttwo", "<i>A</i> &amp; b\n\n\t\tC")},
		"open emphasis": {event, ops(set("event[0]/text[0]", "<i>A")), with("One\n\t\ttwo", "&lt;i>A")},
		"a first child": {event, ops(set("event[0]/choice[0]/result[-]/@do", "x")),
			with(`"x"/>`, "\"x\">\n\t\t<result do=\"x\"/>\n\t</choice>")},
		"first of all": {event, ops(add("event[0]/role[0]", "<role/>")), with("\t<text>", "\t<role/>\n\t<text>")},
		"a copy": {event, ops(copyWith("event[0]/choice[0]", "@text", "y")),
			with("-->", "-->\n\t<choice text=\"y\"/>")},
		"no text": {event, ops(remove("event[0]/text[0]")), with("\t<text>\n\t\tOne\n\t\ttwo\n\t</text>\n", "")},
		"a new file": {"", ops(add("events[0]/event[-]", "<event>\n  <text/>\n</event>")),
			"<events>\n  <event>\n    <text/>\n  </event>\n</events>\n"},
		"another element": {event, ops(add("event[-]", "<a/>")), "!is not one element <event>"},
		"no name":         {event, ops(set("event[0]/@a b", "1")), "!names no attribute"},
	})
}

func TestOperationsOnTOML(t *testing.T) {
	const pillar = "[[pillars]]\nname = 'gold' # money\n"
	const settings = "title = \"A\"\n\n" + pillar + "\n[start]\nlimits.low = 1\nlist = [1, {a = 2}]\n"
	with := func(old, now string) string { return strings.Replace(settings, old, now, 1) }
	tryExamples(t, "cardloom.toml", map[string]example{
		"a text":     {settings, ops(set("pillars/0/name", "oil")), with("gold", "oil")},
		"at the top": {settings, ops(set("été", "a\n\"")), with("\"A\"\n", "\"A\"\n\"été\" = \"a\\n\\\"\"\n")},
		"a dotted key": {settings, ops(raw(edit.Set, "start/limits/high", "9")),
			with("= 1\n", "= 1\nlimits.high = 9\n")},
		"in brackets": {settings, ops(set("start/list/1/a", "3"), remove("start/list/0")),
			with("1, {a = 2}", "{a = 3}")},
		"a section": {settings, ops(set("words/turn", "Day")), settings + "\n[words]\nturn = \"Day\"\n"},
		"one more": {settings, ops(add("pillars/-", `{"name": "oil"}`)),
			with(pillar, pillar+"\n[[pillars]]\nname = \"oil\"\n")},
		"a copy": {settings, ops(copyWith("pillars/0", "name", "oil")),
			with(pillar, pillar+"\n"+strings.Replace(pillar, "gold", "oil", 1))},
		"one less": {settings, ops(remove("pillars/0")), with(pillar+"\n", "")},
		"a new file": {"", ops(add("pillars/-", `{"name": "a"}`), set("title", "T")),
			"title = \"T\"\n[[pillars]]\nname = \"a\"\n"},
		"null": {settings, ops(raw(edit.Set, "title", "null")), "!could then not be read"},
	})
}
