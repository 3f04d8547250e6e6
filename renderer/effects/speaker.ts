/** Plays cues through the sound device. */
import type { Settings } from '../../shared/records/saved';
import type { Cue } from '../../shared/view/cues';
import { Synth } from './synth';
import { notesFor } from './voices';

/** A running audio context uses the processor even in silence, so it is put to sleep. */
const SLEEP_AFTER_MS = 1500;

export function volumeOf({ sound, volume }: Pick<Settings, 'sound' | 'volume'>): number {
  return sound ? volume / 100 : 0;
}

/** The live audio output. It is never opened while sound is off. */
export class Speaker {
  #output: { context: AudioContext; synth: Synth } | undefined;
  #timer: number | undefined;

  /** Opening the device takes longer than a frame, so it is done before the first key. */
  prepare(settings: Settings): void {
    if (this.#output || volumeOf(settings) === 0) return;
    const context = new AudioContext();
    this.#output = { context, synth: new Synth(context, () => this.#sleepSoon()) };
    void context.suspend();
  }

  play(cues: readonly Cue[], settings: Settings): void {
    const notes = cues.flatMap(notesFor);
    this.prepare(settings);
    if (!this.#output || notes.length === 0 || volumeOf(settings) === 0) return;
    clearTimeout(this.#timer);
    void this.#output.context.resume();
    this.#output.synth.play(notes, volumeOf(settings));
  }

  #sleepSoon(): void {
    this.#timer = setTimeout(() => void this.#output?.context.suspend(), SLEEP_AFTER_MS);
  }
}
