package source

import "testing"

func FuzzTags(f *testing.F) {
	f.Add([]byte(`<x:a ref = 'A1'><b/><a ref="B2"/></x:a>`))
	f.Fuzz(func(t *testing.T, part []byte) {
		tags, err := Tags(part, "a")
		for _, tag := range tags {
			start, end, has := tag.AttrIn(part, "ref")
			if has && (start <= tag.Start || end >= tag.Inner) || err == nil && tag.Close < tag.Inner {
				t.Errorf("%+v has its ref from %d to %d", tag, start, end)
			}
		}
	})
}
