package rename

import (
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/content/compile"
	"github.com/cardloom/cardloom/internal/content/edit"
	"github.com/cardloom/cardloom/internal/content/index"
	"github.com/cardloom/cardloom/internal/content/po"
	"github.com/cardloom/cardloom/internal/content/source"
	"github.com/cardloom/cardloom/internal/core/alias"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/text"
)

// inCatalogs follows the rename in translations and their template: in keys, in placeholders, and in text that was made from the name.
func (r *renamer) inCatalogs() error {
	labels := r.changedLabels()
	folder, _, _ := compile.Translations(r.draft)
	if _, err := fs.Stat(r.draft, folder); err != nil {
		return nil //nolint:nilerr // the game has no catalogues
	}
	var findings diag.List
	var rewrites []edit.Rewrite
	walker := source.Walker{Files: r.draft, Findings: &findings, Wanted: isCatalog}
	for _, name := range slices.DeleteFunc(walker.Under(folder), func(name string) bool { return !isCatalog(name) }) {
		if data, ok := source.ReadFile(r.draft, name, &findings); ok {
			for _, s := range po.Spans(name, []byte(data), &findings) {
				rewrites = append(rewrites, r.inEntry(s, labels)...)
			}
		}
	}
	if err := firstError("first fix", findings.Sorted()); err != nil {
		return err
	}
	return r.rewrite(rewrites)
}

func isCatalog(name string) bool {
	return slices.Contains([]string{".po", ".pot"}, strings.ToLower(path.Ext(name)))
}

// changedLabels returns the texts that stand in for a missing label or name, and so change with the id.
func (r *renamer) changedLabels() map[po.Original]string {
	labels := map[po.Original]string{}
	eachLabel(r.game.Content, func(i int, now text.Message) {
		if old, was := r.before.labels[i]; was && old.Source != now.Source && labels[po.OriginalOf(old)] == "" {
			labels[po.OriginalOf(old)] = now.Source
			field := old.Field
			if r.Kind == alias.Value {
				field = "text"
			}
			r.note("players will read %s for %s, since it has no %s of its own",
				diag.Quote(now.Source), diag.Quote(old.Source), field)
		}
	})
	return labels
}

func (r *renamer) inEntry(s po.Span, labels map[po.Original]string) (rewrites []edit.Rewrite) {
	switch written := s.Text(); {
	case strings.HasPrefix(s.Entry.Context, text.Engine+"/"):
	case s.Part == po.ContextPart:
		if key := r.OfMessage(written); key != written {
			start, kept := strings.IndexByte(key, ':')+1, len(key)-strings.IndexByte(key, '/')
			if r.Kind == alias.Value {
				start, kept = strings.IndexByte(key, '=')+1, 0
			}
			return []edit.Rewrite{{Span: s.Within(start, len(written)-kept), Text: key[start : len(key)-kept]}}
		}
	case s.Part == po.SourcePart && labels[s.Entry.Original] != "":
		return []edit.Rewrite{{Span: s.Within(0, len(written)), Text: labels[s.Entry.Original]}}
	default:
		var uses index.Uses
		uses.Text(r.before.schema, r.rolesOf(s.Entry), s.Span)
		for _, u := range uses {
			if r.means(u) {
				rewrites = append(rewrites, r.rewriteOf(u))
			}
		}
	}
	return rewrites
}

func (r *renamer) rolesOf(e *po.Entry) []string {
	owner, _, _ := strings.Cut(e.Context, "/")
	if name, isEvent := strings.CutPrefix(owner, "event:"); isEvent {
		return r.before.roles[name]
	}
	return nil
}
