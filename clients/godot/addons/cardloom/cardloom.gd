class_name Cardloom
extends Node
## Owns the engine, and turns its protocol into methods and signals.
##
## Await a method for its reply, or listen to the signals. Requests are answered in order on a
## thread, so no frame waits for the engine or the disk. Each change is saved before it is reported.

## A game was started or loaded.
signal began(reply: Dictionary)
## An action was played. [param before] is the view that it answered.
signal acted(reply: Dictionary, before: Dictionary)
## One of a reply's events, ahead of [signal began] or [signal acted].
signal event_happened(event: Dictionary)
## [member content], [member view] and [TranslationServer] are now in another language.
signal language_changed
## A request was refused, and changed nothing.
signal refused(error: Dictionary)
## The engine died, and a new one has gone on from the last save.
signal restarted(complaints: String)
## No engine would run. The next request tries again.
signal failed(reason: String)
## Saves have stopped reaching the disk. Play goes on.
signal save_failed
## Another window has saved the game since this one did, so this one now saves to [param path].
signal save_forked(path: String)

## Where the game is saved. If this is empty, it is kept only in memory.
@export var save_path: String = "user://saves/game.json"
## How many seconds the engine may take over a request before it counts as dead.
@export var patience: float = 60.0

## What [code]describe[/code] says, in the language in force.
var content: Dictionary = {}
## The same in the game's source language, as it was when the game opened.
var source_content: Dictionary = {}
## Empty until a game is started or loaded.
var view: Dictionary = {}
var legal: Array = []
## The hash of the game as it stands.
var state_hash: String = ""
## What led up to the prompt, as of the last load, change of language or [method recall].
var recap: Dictionary = {}

## [member content] with types.
var description: CardloomDescription = CardloomDescription.new()
## [member source_content] with types.
var source_description: CardloomDescription = CardloomDescription.new()
## The last reply that was not a refusal, with types. It has the present view, or null, and the legal actions.
var latest: CardloomReply = CardloomReply.new()

var _bundle: CardloomBundle = CardloomBundle.new()
var _link: CardloomLink = CardloomLink.new(_bundle)
var _worker: CardloomWorker = CardloomWorker.new()
var _translation: CardloomTranslation
var _pending: int = 0
var _waited: float = 0.0
var _acting: bool = false
var _stored: bool = true


func _init() -> void:
	process_mode = Node.PROCESS_MODE_ALWAYS
	_link.engine_ended.connect(_on_engine_ended)


func _enter_tree() -> void:
	_link.closing = false
	_speak()


func _exit_tree() -> void:
	TranslationServer.remove_translation(_translation)
	_link.closing = true
	_kill_engine()
	_worker.stop()
	if _link.process:
		_link.process.close()


# Frames are counted and not the clock, which would also count a machine's sleep.
func _process(delta: float) -> void:
	_waited = _waited + delta / maxf(Engine.time_scale, 0.01) if is_busy() else 0.0
	if _waited > patience:
		_waited = 0.0
		_kill_engine()


## Starts the engine, and fills [member content]. Call it first.
func open(language: String = "") -> Dictionary:
	_link.slot = CardloomSlot.new(save_path) if save_path else null
	var reply: Dictionary = await _ask(_link.serve.bind({"op": "language", "lang": ""}))
	if not reply.ok:
		return reply
	source_content = reply.content
	source_description = CardloomDescription.new(source_content)
	return await set_language(language)


## Starts afresh, and keeps the saved game as the previous one. A seed has 64 bits, hence the string.
func start(game_seed: String = "", battle: Dictionary = {}) -> Dictionary:
	if game_seed.is_empty():
		game_seed = String.num_uint64(randi() << 32 | randi())
	var message: Dictionary = {"op": "start", "seed": game_seed, "lang": content.get("lang", ""), "beats": true}
	if battle:
		message.battle = battle
	return await request(message)


## Loads the saved game, or the save before it if that is [code]damaged[/code], which the reply says.
func resume() -> Dictionary:
	return _report("load", await _ask(_link.resume))


## Loads a save, and keeps the game that it replaces as the previous one.
func load_file(path: String) -> Dictionary:
	return _report("load", await _ask(_link.load_file.bind(path)))


## The path of the game that the present one replaced, for [method load_file], or "".
func previous_game() -> String:
	return _link.slot.previous if _link.slot and FileAccess.file_exists(_link.slot.previous) else ""


## The paths of the games that other windows have saved, for [method load_file].
func other_games() -> PackedStringArray:
	return _link.slot.others() if _link.slot else PackedStringArray()


## Plays one of [member legal]. An action answers one prompt, so one that comes too soon is refused.
func act(action: Dictionary) -> Dictionary:
	if _acting:
		return CardloomLink.refusal("busy", "The last action has not been answered yet.")
	_acting = true
	var reply: Dictionary = await _ask(_link.serve.bind({"op": "act", "action": action, "beats": true}))
	_acting = false
	return _report("act", reply)


func set_language(language: String) -> Dictionary:
	return await request({"op": "language", "lang": language})


## Brings [member content] up to date: the texts of effects and objectives may show variables.
func describe() -> Dictionary:
	return await request({"op": "describe"})


func hint() -> Dictionary:
	return await request({"op": "hint"})


## Brings [member recap] up to date.
func recall() -> Dictionary:
	return await request({"op": "recap"})


func rulers() -> Dictionary:
	return await request({"op": "rulers"})


## Adds the [code]recording[/code] of all since the game was started or loaded, or the engine restarted.
func recording() -> Dictionary:
	return await request({"op": "recording"})


## Sends any request of the protocol.
func request(message: Dictionary) -> Dictionary:
	return _report(message.get("op", ""), await _ask(_link.serve.bind(message.duplicate(true))))


## Whether a request has yet to be answered.
func is_busy() -> bool:
	return _pending > 0


func _ask(work: Callable) -> Dictionary:
	_pending += 1
	var reply: Dictionary = await _worker.run(work)
	_pending -= 1
	_waited = 0.0
	if reply.has("restarted"):
		push_warning("The Cardloom engine died, and was restarted from the last save. %s" % reply.restarted)
		restarted.emit(reply.restarted)
	if reply.has("forked"):
		push_warning("Another window has saved this game, so this one is saved as %s." % reply.forked)
		save_forked.emit(reply.forked)
	if _stored and not reply.get("stored", true):
		save_failed.emit()
	_stored = reply.get("stored", _stored)
	if not reply.ok and reply.error.code == "no_engine":
		failed.emit(reply.error.message)
	return reply


func _report(op: String, reply: Dictionary) -> Dictionary:
	if not reply.ok:
		if reply.error.code not in ["no_engine", "no_save"]:
			refused.emit(reply.error)
		return reply
	var before: Dictionary = view
	view = reply.get("view", {})
	legal = reply.legal
	content = reply.get("content", content)
	latest = CardloomReply.new(reply)
	if latest.content:
		description = latest.content
	recap = reply.get("recap", {} if op in CardloomLink.CHANGING else recap)
	if op == "language":
		_speak()
		language_changed.emit()
	elif op in CardloomLink.CHANGING:
		state_hash = reply.hash
		for event: Dictionary in reply.events:
			event_happened.emit(event)
		if op == "act":
			acted.emit(reply, before)
		else:
			began.emit(reply)
	return reply


func _speak() -> void:
	if _translation:
		TranslationServer.remove_translation(_translation)
	_translation = CardloomTranslation.new(_bundle.words(), content)
	TranslationServer.add_translation(_translation)
	TranslationServer.set_locale(_translation.locale)


func _kill_engine() -> void:
	var process: CardloomProcess = _link.process
	if process:
		process.kill()


# A request that is under way finds the engine dead by itself.
func _on_engine_ended() -> void:
	if not is_busy() and not _link.closing:
		describe()
