// Renders the game's sounds from noise and sine waves into one WAV file, with a list of where each one lies.
import { writeFileSync } from 'node:fs';

const RATE = 16_000;
const OUT = new URL('../assets/generated/', import.meta.url);

let seed = 1;
function noise() {
  seed = (seed * 48271) % 2147483647;
  return seed / 2 ** 30 - 1;
}

/** Noise through a band-pass filter whose centre glides, which is what card on felt sounds like. */
function rustle(from, to, seconds, attack) {
  let low = 0;
  let band = 0;
  return (t) => {
    if (t > seconds) return 0;
    const tuning = 2 * Math.sin((Math.PI * (from + ((to - from) * t) / seconds)) / RATE);
    low += tuning * band;
    band += tuning * (noise() - low - 0.9 * band);
    return band * Math.min(t / attack, 1) * (1 - t / seconds) ** 3;
  };
}

const tone = (hertz, decay) => (t) =>
  Math.sin(2 * Math.PI * hertz * t) * Math.min(t / 0.003, 1) * Math.exp(-t / decay);
const chime = (hertz, decay) => {
  const partials = [tone(hertz, decay), tone(hertz * 2, decay / 2), tone(hertz * 4, decay / 6)];
  return (t) => partials[0](t) + 0.25 * partials[1](t) + 0.1 * partials[2](t);
};

/** Each sound is its length in seconds, and its voices as start, gain and wave. */
const SOUNDS = {
  deal: [
    0.62,
    Array.from({ length: 14 }, (_, card) => [
      card * 0.04,
      0.3 - card * 0.008,
      rustle(2300, 1500, 0.05, 0.003),
    ]),
  ],
  lift: [0.08, [[0, 0.2, rustle(1300, 2400, 0.08, 0.02)]]],
  place: [
    0.09,
    [
      [0, 0.42, rustle(2000, 900, 0.05, 0.001)],
      [0.002, 0.3, tone(165, 0.016)],
    ],
  ],
  refusal: [
    0.2,
    [
      [0, 0.36, chime(196, 0.022)],
      [0.085, 0.3, chime(165, 0.026)],
    ],
  ],
  undo: [0.15, [[0, 0.28, rustle(2200, 700, 0.15, 0.045)]]],
  chime: [0.36, [[0, 0.16, chime(932.33, 0.085)]]],
  win: [1.15, [523.25, 659.26, 783.99, 1046.5].map((hertz, step) => [step * 0.11, 0.15, chime(hertz, 0.26)])],
};

const samples = [];
const sprite = {};
for (const [name, [seconds, voices]] of Object.entries(SOUNDS)) {
  sprite[name] = [(samples.length / RATE) * 1000, seconds * 1000];
  for (let index = 0; index < seconds * RATE; index++) {
    const t = index / RATE;
    const sum = voices.reduce(
      (total, [start, gain, wave]) => (t < start ? total : total + gain * wave(t - start)),
      0,
    );
    // Twelve bits are enough for sounds this short, and the file then compresses well.
    samples.push(Math.round(Math.tanh(sum) * Math.min((seconds - t) / 0.02, 1) * 2047) * 16);
  }
  samples.push(...Array(RATE / 50).fill(0));
}

const data = Buffer.from(Int16Array.from(samples).buffer);
const words = (...values) => Buffer.from(Uint32Array.from(values).buffer);
const PCM_MONO = 0x10001;
const TWO_BYTES_OF_16_BITS = 0x100002;
const format = words(16, PCM_MONO, RATE, RATE * 2, TWO_BYTES_OF_16_BITS);
const parts = ['RIFF', words(data.length + 36), 'WAVEfmt ', format, 'data', words(data.length), data];
writeFileSync(new URL('sounds.wav', OUT), Buffer.concat(parts.map((part) => Buffer.from(part))));
writeFileSync(new URL('sounds.json', OUT), JSON.stringify(sprite));
