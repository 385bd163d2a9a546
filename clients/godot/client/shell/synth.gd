class_name Synth
extends RefCounted
## The few quiet sounds that a game with no audio still has.

const RATE: int = 11025
const LOUDNESS: float = 0.07


## Every sound, by its cue. It takes a moment, so call it on a thread.
static func make_all() -> Dictionary[String, AudioStream]:
	var swish: AudioStream = _stream(_swish())
	var sounds: Dictionary[String, AudioStream] = {"sfx_swipe": swish, "sfx_card": swish}
	var tunes: Dictionary = Shared.table("tunes")
	for cue: String in tunes:
		sounds[cue] = _stream(_tune(tunes[cue].pitches, tunes[cue].gap, tunes[cue].length))
	return sounds


static func _tune(pitches: Array, gap: float, length: float) -> PackedFloat32Array:
	var samples: PackedFloat32Array = []
	samples.resize(int((gap * pitches.size() + length) * RATE) + 1)
	for note: int in pitches.size():
		var start: int = int(note * gap * RATE)
		var step: float = TAU * pitches[note] / RATE
		for i: int in int(length * RATE):
			samples[start + i] += sin(i * step) * minf(i / 100.0, 1.0) * exp(-5.0 * i / (length * RATE))
	return samples


# A card sliding off the deck: a breath of noise that brightens.
static func _swish() -> PackedFloat32Array:
	var samples: PackedFloat32Array = []
	samples.resize(int(0.22 * RATE))
	var level: float = 0.0
	for i: int in samples.size():
		var along: float = float(i) / samples.size()
		level = lerpf(level, randf_range(-1.5, 1.5), 0.15 + 0.6 * along)
		samples[i] = level * sin(along * PI) * (1.0 - along)
	return samples


static func _stream(samples: PackedFloat32Array) -> AudioStreamWAV:
	var data: PackedByteArray = []
	data.resize(samples.size() * 2)
	for i: int in samples.size():
		data.encode_s16(i * 2, int(samples[i] * LOUDNESS * 32767.0))
	var stream: AudioStreamWAV = AudioStreamWAV.new()
	stream.format = AudioStreamWAV.FORMAT_16_BITS
	stream.mix_rate = RATE
	stream.data = data
	return stream
