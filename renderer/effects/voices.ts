/** What each cue sounds like, as notes. Pitch carries the mark on show. */
import type { Cue } from '../../shared/view/cues';
import type { ResultView } from '../../shared/view/round-view';
import type { Mark } from '../../shared/words/marking';
import {
  FANFARE_AT_MS,
  FLASH_MS,
  FLASHES,
  FLIP_MS,
  HEARTBEAT_MS,
  REVEAL_MS,
  SPELLING_MS,
  staggerFor,
} from './timing';

export interface Note {
  /** Milliseconds from the cue. */
  at: number;
  ms: number;
  /** Noise is filtered to a band around the pitch. */
  wave: OscillatorType | 'noise';
  hz: number;
  /** The pitch that it slides to. */
  toHz?: number;
  gain: number;
}

type Voice = Omit<Note, 'at'>;

const MARK_VOICES: Record<Mark, Voice> = {
  absent: { wave: 'sine', hz: 165, ms: 130, gain: 0.34 },
  spent: { wave: 'sine', hz: 220, ms: 130, gain: 0.3 },
  vowel: { wave: 'sine', hz: 277, ms: 130, gain: 0.24 },
  present: { wave: 'triangle', hz: 392, ms: 170, gain: 0.28 },
  correct: { wave: 'square', hz: 784, ms: 150, gain: 0.1 },
};

/** With several boards, a slot sounds as its best mark. */
const BEST_FIRST: readonly Mark[] = ['correct', 'present', 'vowel', 'spent', 'absent'];

function once(voice: Voice, at = 0): Note[] {
  return [{ ...voice, at }];
}

function run(pitches: readonly number[], gap: number, voice: Omit<Voice, 'hz'>, at = 0): Note[] {
  return pitches.map((hz, index) => ({ ...voice, hz, at: at + index * gap }));
}

function cheer(at: number): Note[] {
  return run([523.25, 659.25, 783.99, 1046.5], 105, { wave: 'triangle', ms: 480, gain: 0.24 }, at);
}

function ending({ outcome, feeling }: ResultView, at: number): Note[] {
  if (feeling === 'win') return cheer(at);
  if (feeling === 'escape') {
    const beats = run([98, 87], HEARTBEAT_MS * 0.4, { wave: 'sine', toHz: 55, ms: 170, gain: 0.5 }, at);
    return [...beats, ...cheer(at + HEARTBEAT_MS)];
  }
  if (outcome === 'timeout') {
    return run(new Array<number>(FLASHES).fill(98), FLASH_MS, {
      wave: 'sawtooth',
      toHz: 73,
      ms: 520,
      gain: 0.26,
    });
  }
  if (outcome === 'cornered') {
    const steps = run(
      [196, 165, 139, 117, 98],
      SPELLING_MS / 5,
      { wave: 'triangle', ms: 240, gain: 0.3 },
      at,
    );
    return [...steps, ...once({ wave: 'sine', hz: 82, toHz: 30, ms: 1500, gain: 0.55 }, at + SPELLING_MS)];
  }
  const fall = run([311, 277, 220], 190, { wave: 'triangle', ms: 380, gain: 0.26 }, at);
  return outcome === 'found'
    ? [...once({ wave: 'noise', hz: 900, toHz: 200, ms: 220, gain: 0.7 }, at), ...fall]
    : fall;
}

export function notesFor(cue: Cue): Note[] {
  switch (cue.type) {
    case 'type':
      return once({ wave: 'noise', hz: 1900, ms: 45, gain: 0.55 });
    case 'erase':
      return once({ wave: 'noise', hz: 950, ms: 55, gain: 0.6 });
    case 'refusal':
      return run([131, 123], 95, { wave: 'sawtooth', ms: 90, gain: 0.13 });
    case 'guess':
      return (cue.rows.at(0)?.row.tiles ?? []).flatMap((_, slot, { length }) => {
        const mark =
          BEST_FIRST.find((best) => cue.rows.some(({ row }) => row.tiles[slot].mark === best)) ?? 'absent';
        return once(MARK_VOICES[mark], slot * staggerFor(length) + FLIP_MS / 2);
      });
    case 'pool':
      return once({ wave: 'noise', hz: 2600, toHz: 260, ms: 420, gain: 0.4 }, cue.afterGuess ? REVEAL_MS : 0);
    case 'correction':
      return [
        ...run([3100, 700, 2200], 35, { wave: 'noise', ms: 40, gain: 0.4 }),
        ...once(MARK_VOICES[cue.tile.mark ?? 'absent'], 130),
      ];
    case 'suspect':
      return once({ wave: 'triangle', hz: 520, toHz: cue.tile.suspect ? 700 : 400, ms: 80, gain: 0.15 });
    case 'hint':
      return run([880, 1320], 70, { wave: 'sine', ms: 380, gain: 0.18 });
    case 'hint-ready':
      return once({ wave: 'sine', hz: 1320, ms: 260, gain: 0.13 });
    case 'tick':
      return once(
        cue.urgent
          ? { wave: 'square', hz: 1250, ms: 40, gain: 0.08 }
          : { wave: 'triangle', hz: 930, ms: 40, gain: 0.13 },
      );
    case 'clock':
      return run([466, 440], 160, { wave: 'triangle', ms: 200, gain: 0.2 });
    case 'next-word':
      return run([587, 880, 1175], 80, { wave: 'triangle', ms: 260, gain: 0.2 }, REVEAL_MS);
    case 'pause':
    case 'resume':
      return once({ wave: 'sine', hz: 370, toHz: cue.type === 'pause' ? 247 : 554, ms: 130, gain: 0.16 });
    case 'end':
      return ending(cue.result, cue.afterGuess ? REVEAL_MS : 0);
    case 'record':
      return run([784, 784, 1047, 1319, 1568], 110, { wave: 'triangle', ms: 420, gain: 0.2 }, FANFARE_AT_MS);
    case 'boards':
      return cue.solved.length > 0
        ? run([659, 988], 90, { wave: 'triangle', ms: 240, gain: 0.2 }, REVEAL_MS)
        : [];
    case 'pick':
      return once({ wave: 'sine', hz: 620, ms: 50, gain: 0.12 });
    case 'dodge':
      if (cue.to === 1) return run([740, 554, 370], 110, { wave: 'square', ms: 120, gain: 0.08 }, REVEAL_MS);
      return cue.to < cue.from
        ? once({ wave: 'noise', hz: 500, toHz: 3200, ms: 260, gain: 0.45 }, REVEAL_MS)
        : [];
    case 'cornered':
      return once({ wave: 'sine', hz: 110, toHz: 55, ms: 700, gain: 0.45 }, REVEAL_MS);
    case 'take-back':
      return once({ wave: 'triangle', hz: 660, toHz: 260, ms: 240, gain: 0.2 });
    case 'waiting':
      return [];
  }
}
