class_name CardloomTranslation
extends Translation
## The client's own words for [method Object.tr], by key, as the game's .po files translate them.
##
## The engine reads those files, so a fuzzy or faulty entry is left out here as it is everywhere.

var _english: Dictionary
var _translated: Dictionary
var _plural_forms: Array


func _init(english: Dictionary = {}, content: Dictionary = {}) -> void:
	_english = english
	_translated = content.get("words", {})
	_plural_forms = content.get("plural_forms", [])
	locale = content.get("lang", TranslationServer.get_locale())


func _get_message(key: StringName, context: StringName) -> StringName:
	return _get_plural_message(key, key, 1, context)


func _get_plural_message(key: StringName, _plural: StringName, n: int, context: StringName) -> StringName:
	if context or not _english.has(key):
		return &""
	var counted: bool = _english[key] is Array
	var forms: Array = _translated.get(key, [])
	var count: int = absi(n)
	if forms:
		var form: int = _plural_forms[count if count < 200 else 100 + count % 100] if counted else 0
		if form < forms.size() and forms[form]:
			return forms[form]
	return _english[key][0 if count == 1 else 1] if counted else _english[key]
