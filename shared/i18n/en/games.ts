/** The names of games, kinds of round, rules and modifiers. A game's line is given its number of guesses. */
import type { RoundKind } from '../../round/stored';
import type { PresetId } from '../../rules/presets';
import type { ModifierId, RuleId } from '../../rules/spec';

export const games: Record<PresetId, { name: string; line: (rows: number) => string }> = {
  classic: { name: 'Classic', line: (rows) => `Find the word in ${rows} guesses.` },
  duo: { name: 'Duo', line: (rows) => `Two words in ${rows} guesses.` },
  quad: { name: 'Quad', line: (rows) => `Four words in ${rows} guesses.` },
  reverse: { name: 'Reverse', line: (rows) => `Survive ${rows} guesses without finding it.` },
  liar: { name: 'Liar', line: () => 'Beat the clock while tiles lie.' },
  'liar-hard': { name: 'Liar Hard', line: () => 'Half the time, and more lies.' },
  endless: { name: 'Liar Endless', line: () => 'Each word you solve buys more time.' },
  evasive: { name: 'Evasive', line: () => 'The word keeps dodging. Corner it.' },
  octo: { name: 'Octo', line: (rows) => `Eight words in ${rows} guesses.` },
  'boards-16': { name: 'Sixteen', line: (rows) => `16 words in ${rows} guesses.` },
  'boards-32': { name: 'Thirty-two', line: (rows) => `32 words in ${rows} guesses.` },
  sequence: { name: 'Sequence', line: () => 'Four words, one after another.' },
  rescue: { name: 'Rescue', line: () => 'Save a Quad that began badly.' },
  sprint: { name: 'Sprint', line: () => 'Word after word, with honest tiles.' },
  twist: { name: 'Twist', line: () => 'A different game each day.' },
};

export type Named = { name: string; line: string };

const rules: Record<RuleId, Named> = {
  'keep-found': { name: 'Hard mode', line: 'Correct letters stay put, and found letters must be used.' },
  'every-clue': {
    name: 'Every clue binds',
    line: 'Each guess must be a word that could still be the answer.',
  },
  'common-only': {
    name: 'Common words only',
    line: 'Only everyday words may be played: up to five letters, only those of the answer list. Much harder.',
  },
  'ambers-move': {
    name: 'Every yellow must move',
    line: 'Switch it off, and moving any one of them is enough.',
  },
  'take-backs': { name: 'Take-backs', line: 'Undo up to three guesses, but not one that found the word.' },
};

const modifiers: Record<ModifierId, Named> = {
  flashlight: { name: 'Flashlight', line: 'Only your last two guesses can be seen.' },
  scramble: { name: 'Scramble', line: 'Only the keys on screen work, and they reshuffle after each guess.' },
  abjad: { name: 'Abjad', line: 'Vowels give no clue.' },
};

const kinds: Record<RoundKind, string> = {
  daily: 'Daily',
  archive: 'Archive',
  practice: 'Practice',
  custom: 'Custom',
  challenge: 'Challenge',
  replay: 'Not recorded',
};

export const names = {
  ownGame: 'Custom game',
  kinds,
  dayNumber: (day: number): string => `#${day}`,
  rules,
  anyAmber: 'Any one yellow',
  modifiers,
};
