/** Makes notes from oscillators and noise, so that no sound file is needed. */
import { random } from '../../shared/basics/random';
import type { Note } from './voices';

const ATTACK_S = 0.006;
/** Time for the audio thread to pick a note up before it is due. */
const LEAD_S = 0.01;
const NEAR_SILENCE = 0.001;
/** The limiter is linear for quiet sounds, and bends this much signal into its ceiling. */
const HEADROOM = 4;
const CEILING = 0.95;

/** Plays notes into any audio context, live or offline. */
export class Synth {
  /** Notes that have not ended yet. */
  sounding = 0;
  readonly #input: GainNode;
  readonly #noise: AudioBuffer;

  constructor(
    private readonly context: BaseAudioContext,
    private readonly onSilence: () => void = () => undefined,
  ) {
    const curve = Float32Array.from(
      { length: 2049 },
      (_, index) => CEILING * Math.tanh((index / 1024 - 1) * HEADROOM),
    );
    this.#input = new GainNode(context, { gain: 1 / HEADROOM });
    this.#input.connect(new WaveShaperNode(context, { curve })).connect(context.destination);

    const next = random(0, 'noise');
    this.#noise = new AudioBuffer({ length: context.sampleRate / 4, sampleRate: context.sampleRate });
    this.#noise.copyToChannel(
      Float32Array.from({ length: this.#noise.length }, () => next() * 2 - 1),
      0,
    );
  }

  /** `volume` runs from 0 to 1, in steps that sound even. */
  play(notes: readonly Note[], volume: number): void {
    const now = this.context.currentTime + LEAD_S;
    if (volume > 0) for (const note of notes) this.#schedule(note, now + note.at / 1000, volume ** 2);
  }

  #schedule({ wave, hz, toHz, ms, gain }: Note, start: number, loudness: number): void {
    const { context } = this;
    const end = start + ms / 1000;
    const isNoise = wave === 'noise';
    const source = isNoise
      ? new AudioBufferSourceNode(context, { buffer: this.#noise, loop: true })
      : new OscillatorNode(context, { type: wave });
    // Noise gets its pitch from the filter. A tone only has its harshest overtones taken off.
    const filter = new BiquadFilterNode(
      context,
      isNoise ? { type: 'bandpass', Q: 2 } : { type: 'lowpass', frequency: hz * 6 },
    );
    const { frequency } = source instanceof OscillatorNode ? source : filter;
    frequency.setValueAtTime(hz, start).exponentialRampToValueAtTime(toHz ?? hz, end);

    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(gain * loudness, start + ATTACK_S)
      .exponentialRampToValueAtTime(gain * loudness * 0.25, start + (end - start) * 0.6)
      .exponentialRampToValueAtTime(NEAR_SILENCE * loudness, end);
    source.connect(filter).connect(envelope).connect(this.#input);

    this.sounding++;
    source.onended = () => {
      envelope.disconnect();
      if (--this.sounding === 0) this.onSilence();
    };
    source.start(start);
    source.stop(end);
  }
}
