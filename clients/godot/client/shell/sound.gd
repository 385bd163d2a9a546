extends Node
## Plays cues: the game's own file if it has one, or else a synthesized sound, or nothing.

## A cue has begun to sound.
signal played(cue: String)

var muted: bool = false:
	set(value):
		muted = value
		AudioServer.set_bus_mute(0, value)
		Settings.keep("muted", value)

var _looping: String = ""
var _files: Dictionary[String, AudioStream] = {}
var _synthesized: Dictionary[String, AudioStream] = {}
var _music: AudioStreamPlayer = AudioStreamPlayer.new()
var _synthesis: int


func _ready() -> void:
	muted = Settings.value("muted", false)
	add_child(_music)
	_music.finished.connect(_music.play)
	_synthesis = WorkerThreadPool.add_task(func() -> void: set_deferred(&"_synthesized", Synth.make_all()))


func _exit_tree() -> void:
	WorkerThreadPool.wait_for_task_completion(_synthesis)


func play(cue: String) -> void:
	if not _files.has(cue):
		_files[cue] = _read(cue)
	var stream: AudioStream = _files[cue] if _files[cue] else _synthesized.get(cue)
	if stream:
		var player: AudioStreamPlayer = AudioStreamPlayer.new()
		player.stream = stream
		player.finished.connect(player.queue_free)
		add_child(player)
		player.play()
		played.emit(cue)


## Repeats a cue until another is looped. One with no file is silence.
func loop(cue: String) -> void:
	if cue == _looping:
		return
	_looping = cue
	_music.stream = _read(cue)
	if _music.stream:
		# A WAV has no such switch, and starts again when it has finished.
		_music.stream.set(&"loop", true)
		_music.play()
		played.emit(cue)


func _read(cue: String) -> AudioStream:
	var path: String = CardloomBundle.FOLDER.path_join(Game.description.audio.get(cue, ""))
	match path.get_extension().to_lower():
		"mp3":
			return AudioStreamMP3.load_from_file(path)
		"ogg":
			return AudioStreamOggVorbis.load_from_file(path)
		"wav":
			return AudioStreamWAV.load_from_file(path)
	return null
