class_name Words
extends RefCounted
## The client's own words, through [TranslationServer]. A label or a button in a scene just names a key.


## A word with its {placeholders} filled. The value [code]n[/code] chooses among plural forms.
static func say(key: StringName, values: Dictionary = {}) -> String:
	var text: String = TranslationServer.translate_plural(key, key, values.get("n", 1))
	# From the end, so that a name which holds braces is never taken for a placeholder.
	var found: Array[RegExMatch] = Shared.pattern(r"\{(\w+)\}").search_all(text)
	found.reverse()
	for placeholder: RegExMatch in found:
		var value: String = str(values.get(placeholder.get_string(1), placeholder.get_string()))
		text = text.left(placeholder.get_start()) + value + text.substr(placeholder.get_end())
	return text


static func listed(items: Array) -> String:
	return say(&"battle-list-separator").join(items)


## With at most four decimals, as a variable has.
static func signed(amount: float) -> String:
	return ("−" if amount < 0 else "+") + String.num(absf(amount), 4).trim_suffix(".0")


## An author's text without its emphasis.
static func plain(text: String) -> String:
	return printable(Shared.pattern("</?[ib]>").sub(text, "", true))


## Control characters, such as a terminal's escapes, have no picture: this shows that something was there.
static func printable(text: String) -> String:
	return Shared.pattern(r"[^\P{Cc}\n\t]").sub(text.replace("\r\n", "\n").replace("\r", "\n"), "�", true)
