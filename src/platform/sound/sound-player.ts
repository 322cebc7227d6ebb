import { Howl, Howler } from 'howler';
import sprite from '../../../assets/generated/sounds.json';
import url from '../../../assets/generated/sounds.wav?url';
import type { Cue } from '../../app/cues';

/** A sound that the device cannot start within this time is dropped, so that none pile up. */
const LATEST_MS = 120;

const isAsleep = (): boolean => Howler.ctx?.state !== 'running';

/** Howler and the recordings. This file is fetched only after the first gesture. */
export class SoundPlayer {
  private readonly howl = new Howl({
    src: [url],
    sprite: Object.fromEntries(
      Object.entries(sprite).map(([name, [start, length]]) => [name, [start, length]]),
    ),
  });

  /** iOS suspends or interrupts the context on an app switch, and lets only a gesture resume it. */
  async wake(): Promise<void> {
    if (isAsleep()) await Howler.ctx?.resume().catch(() => undefined);
  }

  async play({ name, pitch }: Cue, volume: number): Promise<void> {
    const asked = performance.now();
    await this.wake();
    if (isAsleep() || this.howl.state() !== 'loaded' || performance.now() - asked > LATEST_MS) return;
    const isTuned = name === 'chime' || name === 'win';
    const semitones = isTuned ? (pitch ?? 0) : Math.random() * 3 - 1.5;
    Howler.volume(volume ** 2);
    const id = this.howl.play(name);
    const tune = () => this.howl.rate(2 ** (semitones / 12), id).volume(0.85 + Math.random() * 0.15, id);
    // After a silence Howler starts the sound late, and drops whatever is set for it meanwhile.
    if (this.howl.playing(id)) tune();
    else this.howl.once('play', tune, id);
  }
}
