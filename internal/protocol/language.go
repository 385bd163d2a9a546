package protocol

import "github.com/cardloom/cardloom/internal/text"

// LanguageDescription is the part of a Description that says what languages a game has.
type LanguageDescription struct{}

func (s *Session) describeLanguages() LanguageDescription { return LanguageDescription{} }

func (s *Session) catalogFor(lang string) *text.Catalog { return s.content.Catalogs[lang] }

func (s *Session) serveLanguage(in *request, _ *reply) error {
	s.catalog = s.catalogFor(in.Lang)
	return nil
}
