package source

import (
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/cardloom/cardloom/internal/core/diag"
)

const sampleXML = `<?xml version="1.0" encoding="UTF-8"?><!DOCTYPE events><!-- a <b> -->
<events xmlns="urn:a" x:hint='b'>
	<event name = "é" do='a&lt;2 "b"'><text>One <i>two</i> &amp; ] <![CDATA[<3]]></text ><choice a1="b"c=""/></event>
	<x:y.z/> text
</events>`

// outline writes a line for each tag and text.
func outline(out *strings.Builder, e *Element) {
	if e.Name == "" {
		fmt.Fprintf(out, "%q\n", e.Text())
		return
	}
	fmt.Fprint(out, e.Name)
	for a := range e.Attributes {
		fmt.Fprintf(out, " %s=%q", a.Name, a.Value)
	}
	fmt.Fprintln(out)
	for child := range e.Children {
		outline(out, child)
	}
	fmt.Fprintln(out, "end")
}

// plainOutline is outline by encoding/xml alone.
func plainOutline(written string) (string, error) {
	var out strings.Builder
	decoder := xml.NewDecoder(strings.NewReader(written))
	decoder.Entity = xml.HTMLEntity
	decoder.CharsetReader = func(_ string, decoded io.Reader) (io.Reader, error) { return decoded, nil }
	for open := []string{""}; ; {
		token, err := decoder.Token()
		switch token := token.(type) {
		case xml.StartElement:
			open = append(open, token.Name.Local)
			fmt.Fprint(&out, token.Name.Local)
			for _, a := range token.Attr {
				if a.Name.Space == "" && a.Name.Local != "xmlns" {
					fmt.Fprintf(&out, " %s=%q", a.Name.Local, a.Value)
				}
			}
			fmt.Fprintln(&out)
		case xml.EndElement:
			open = open[:len(open)-1]
			fmt.Fprintln(&out, "end")
		case xml.CharData:
			if isTextElement(open[len(open)-1]) || !isBlank(string(token)) {
				fmt.Fprintf(&out, "%q\n", token)
			}
		case nil:
			return out.String(), err
		}
	}
}

func agreesWithDecoder(t *testing.T, written string) {
	var findings diag.List
	file := CodePage("").DecodeXML("a.xml", written, &diag.List{})
	roots, ok := CodePage("").ReadXML("a.xml", written, &findings)
	for _, f := range findings.Sorted() {
		if f.Blocks() && f.Code != diag.Syntax {
			return
		}
	}
	want, err := plainOutline(file.Text)
	if ok != errors.Is(err, io.EOF) || ok == findings.Blocked() {
		t.Fatalf("%q: %v, but the decoder says %v", written, findings.Sorted(), err)
	}
	var got strings.Builder
	for _, e := range roots {
		outline(&got, e)
	}
	if ok && got.String() != want {
		t.Errorf("%q reads as\n%s, want\n%s", written, &got, want)
	}
}

func TestXMLIsReadAsTheDecoderReadsIt(t *testing.T) {
	pieces := append(strings.Split("<>/=\"' \n&;:!?]-a1é\x01\uffff", ""), "", "]]>", "</a>", "<a>")
	for written := range mutations(sampleXML, pieces...) {
		agreesWithDecoder(t, written)
	}
}

func FuzzReadXML(f *testing.F) {
	f.Add(sampleXML)
	f.Fuzz(agreesWithDecoder)
}
