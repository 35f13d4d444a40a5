/** A scratch is filtered noise: its start and length in seconds, its pitch in hertz and its loudness. */
type Scratch = readonly [start: number, length: number, pitch: number, loudness: number];

// prettier-ignore
const SOUNDS = {
  ink: [[0, 0.14, 3200, 0.04]],
  write: [[0, 0.07, 3600, 0.14], [0.09, 0.11, 2800, 0.14]],
  cross: [[0, 0.13, 2200, 0.28], [0.17, 0.17, 1700, 0.28]],
  underline: [[0, 0.12, 2400, 0.2], [0.14, 0.12, 3000, 0.2], [0.28, 0.35, 3800, 0.2]],
  tally: [[0, 0.06, 3000, 0.3]],
  knock: [[0, 0.12, 220, 1.6]],
} satisfies Record<string, readonly Scratch[]>;

/** Pure notes, for what has to be heard across a classroom. */
// prettier-ignore
const TUNES = {
  chime: [[0, 0.12, 880, 0.3], [0.11, 0.25, 1320, 0.3]],
  fanfare: [[0, 0.13, 523, 0.16], [0.12, 0.13, 659, 0.16], [0.24, 0.13, 784, 0.16], [0.36, 0.5, 1047, 0.16]],
  blip: [[0, 0.15, 880, 0.25]],
  tick: [[0, 0.04, 660, 0.12]],
  buzz: [[0, 0.18, 392, 0.4], [0.2, 0.35, 294, 0.4]],
} satisfies Record<string, readonly Scratch[]>;

const SCORES = { ...SOUNDS, ...TUNES };

export type Sound = keyof typeof SCORES;

/** Seconds before the same sound may start again. */
const LEAST_GAP = 0.08;

let isMuted = false;
/** A page that has never made a sound is left without audio. */
let isWanted = false;
let audio: { context: AudioContext; noise: AudioBuffer } | undefined;
const lastPlayed = new Map<Sound, number>();

export function setMuted(muted: boolean): void {
  isMuted = muted;
}

function startAudio(): NonNullable<typeof audio> {
  const context = new AudioContext();
  const noise = context.createBuffer(1, context.sampleRate, context.sampleRate);
  noise.copyToChannel(
    Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1),
    0,
  );
  return { context, noise };
}

function wake(): NonNullable<typeof audio> {
  if (!audio || audio.context.state === 'closed') {
    audio = startAudio();
    lastPlayed.clear();
    isWanted = true;
  }
  // After a call or an alarm, Safari's word for it is "interrupted".
  if (audio.context.state !== 'running') audio.context.resume().catch(() => undefined);
  return audio;
}

/**
 * After a sleep an iPad's audio may stay silent, whatever state it claims, so it is dropped when the page is hidden.
 * Safari lets it start only during a gesture, and most sounds come a little later, so every gesture wakes it.
 */
export function keepSoundAwake(): void {
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) return;
    audio?.context.close().catch(() => undefined);
    audio = undefined;
  });
  const onGesture = (): unknown => isWanted && !isMuted && wake();
  for (const type of ['touchend', 'mouseup', 'keydown']) window.addEventListener(type, onGesture, true);
}

/** Pencil on paper, made on the spot, so that there is nothing to download. */
export function playSound(sound: Sound): void {
  const isUntouched = 'userActivation' in navigator && !navigator.userActivation.hasBeenActive;
  if (isMuted || !window.AudioContext || document.hidden || isUntouched) return;
  const { context, noise } = wake();
  const now = context.currentTime;
  if (now - (lastPlayed.get(sound) ?? -LEAST_GAP) < LEAST_GAP) return;
  lastPlayed.set(sound, now);
  for (const [start, length, frequency, loudness] of SCORES[sound]) {
    const source =
      sound in TUNES
        ? new OscillatorNode(context, { frequency })
        : new AudioBufferSourceNode(context, { buffer: noise });
    const volume = new GainNode(context, { gain: 0 });
    volume.gain.setValueCurveAtTime([0, loudness, loudness * 0.6, 0], now + start, length);
    source
      .connect(new BiquadFilterNode(context, { type: 'bandpass', frequency }))
      .connect(volume)
      .connect(context.destination);
    source.start(now + start, Math.random() / 2, length);
    if (sound in TUNES) source.stop(now + start + length);
  }
}
