let context: AudioContext | undefined;

/** Each note is a pitch in hertz, a delay and a length in seconds. */
const tunes = new Map<string, [number, number, number][]>([
  [
    "sfx_objective",
    [
      [523, 0, 0.5],
      [659, 0.09, 0.5],
      [784, 0.18, 0.5],
      [1047, 0.27, 0.9],
    ],
  ],
  [
    "sfx_death",
    [
      [110, 0, 2.6],
      [220, 0, 2],
      [262, 0, 1.6],
      [331, 0, 1.1],
    ],
  ],
]);

/** The few quiet sounds that a game with no audio still has. Any other cue is silent. */
export function synthesize(cue: string): void {
  if ((cue !== "sfx_swipe" && !tunes.has(cue)) || !("AudioContext" in window)) return;
  context ??= new AudioContext();
  if (context.state === "suspended") void context.resume();
  if (cue === "sfx_swipe") swish(context);
  for (const [frequency, delay, length] of tunes.get(cue) ?? []) {
    const note = new OscillatorNode(context, { frequency });
    note.connect(envelope(context, delay, 0.01, length));
    note.start(context.currentTime + delay);
    note.stop(context.currentTime + delay + length);
  }
}

/** A card sliding off the deck: a breath of noise through a rising filter. */
function swish(audio: AudioContext): void {
  const length = 0.22;
  const buffer = audio.createBuffer(1, audio.sampleRate * length, audio.sampleRate);
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => Math.random() * 4 - 2),
    0,
  );
  const filter = new BiquadFilterNode(audio, { type: "bandpass", frequency: 700 });
  filter.frequency.exponentialRampToValueAtTime(2800, audio.currentTime + length);
  const noise = new AudioBufferSourceNode(audio, { buffer });
  noise.connect(filter).connect(envelope(audio, 0, 0.06, length));
  noise.start();
}

function envelope(audio: AudioContext, delay: number, attack: number, length: number): GainNode {
  const node = new GainNode(audio, { gain: 0 });
  const start = audio.currentTime + delay;
  node.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(0.07, start + attack)
    .exponentialRampToValueAtTime(0.0005, start + length);
  node.connect(audio.destination);
  return node;
}
