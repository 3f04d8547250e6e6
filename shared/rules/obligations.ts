/** What the marks oblige later guesses to do, when the goal is to survive. Sets of letters are strings. */
import { fitting } from '../words/demands';
import type { WordIndex } from '../words/lexicon';
import { CORRECT, PRESENT, toMarks, type Pattern } from '../words/marking';
import { keepAny, narrowed, remove, type MutableWordSet, type WordSet } from '../words/word-set';
import type { Refusal } from './scene';
import type { RuleId } from './spec';

export interface Obligations {
  /** The letter that each slot is locked to, or an empty string. */
  readonly locks: readonly string[];
  /** In the order that they died. */
  readonly dead: readonly string[];
  /** Letters that have been amber and are not locked anywhere. */
  readonly moving: readonly string[];
  /** For each slot, the letters that have been amber in it. */
  readonly amber: readonly string[];
}

export function noObligations(length: number): Obligations {
  // Made so, all four are one kind of array to V8, and the rules are compiled once.
  const none = ','.repeat(length - 1).split(',');
  return { locks: none, dead: none.slice(0, 0), moving: none.slice(0, 0), amber: none };
}

function oblige(before: Obligations, key: string, pattern: Pattern): Obligations {
  const locks = before.locks.slice();
  const dead = before.dead.slice();
  const moving = before.moving.slice();
  const amber = before.amber.slice();
  for (let slot = 0, rest = pattern; rest > 0; slot++, rest = (rest / 3) | 0) {
    if (rest % 3 === CORRECT) locks[slot] = key[slot];
    if (rest % 3 !== PRESENT) continue;
    amber[slot] += key[slot];
    if (!moving.includes(key[slot])) moving.push(key[slot]);
  }
  for (let slot = 0; slot < key.length; slot++) {
    const letter = key[slot];
    if (!locks.includes(letter) && !moving.includes(letter) && !dead.includes(letter)) dead.push(letter);
  }
  return { locks, dead, moving: moving.filter((letter) => !locks.includes(letter)), amber };
}

/** The slots where a moving letter counts as moved. */
function openSlots({ locks, amber }: Obligations, letter: string): number[] {
  const slots = [];
  for (let slot = 0; slot < locks.length; slot++)
    if (!locks[slot] && !amber[slot].includes(letter)) slots.push(slot);
  return slots;
}

/** Those of `words` with the new locks and without the new dead letters. One that goes never comes back. */
function stillPlayable(
  lexicon: WordIndex,
  words: WordSet,
  before: Obligations,
  now: Obligations,
): MutableWordSet {
  const kept: WordSet[] = [];
  const dropped: WordSet[] = [];
  for (let slot = 0; slot < lexicon.length; slot++)
    if (now.locks[slot] !== before.locks[slot]) kept.push(lexicon.withLetterAt(now.locks[slot], slot));
  for (let index = before.dead.length; index < now.dead.length; index++)
    dropped.push(lexicon.withCopies(now.dead[index], 1));
  return narrowed(words, kept, dropped);
}

/** Those of `words` that move every amber letter, or at least one. */
function movingAmbers(
  lexicon: WordIndex,
  words: WordSet,
  obligations: Obligations,
  everyAmber: boolean,
): WordSet {
  if (obligations.moving.length === 0) return words;
  const result = words.slice();
  let ways: WordSet[] = [];
  for (const letter of obligations.moving) {
    if (everyAmber) ways = [];
    for (const slot of openSlots(obligations, letter)) ways.push(lexicon.withLetterAt(letter, slot));
    if (everyAmber) keepAny(result, ways);
  }
  if (!everyAmber) keepAny(result, ways);
  return result;
}

/** The obligations, and the words that meet them. */
export interface Bind {
  obligations: Obligations;
  /** Legal but for the ambers. Kept apart because a new amber can make more words legal. */
  playable: WordSet;
  legal: WordSet;
}

export function afterGuess(
  lexicon: WordIndex,
  rules: readonly RuleId[],
  before: Omit<Bind, 'legal'>,
  key: string,
  pattern: Pattern,
): Bind {
  const obligations = oblige(before.obligations, key, pattern);
  const words = rules.includes('every-clue')
    ? fitting(lexicon, before.playable, { key, marks: toMarks(pattern, key.length) })
    : before.playable;
  const playable = stillPlayable(lexicon, words, before.obligations, obligations);
  remove(playable, lexicon.idOf(key));
  return {
    obligations,
    playable,
    legal: movingAmbers(lexicon, playable, obligations, rules.includes('ambers-move')),
  };
}

export function refuseLetter({ locks, dead }: Obligations, letter: string, slot: number): Refusal | null {
  if (locks[slot] && locks[slot] !== letter) return { code: 'locked', letter: locks[slot], slot };
  return dead.includes(letter) ? { code: 'dead', letter, slot } : null;
}

export function refuseWord(obligations: Obligations, key: string, everyAmber: boolean): Refusal | null {
  const wrongLetter = [...key].map((letter, slot) => refuseLetter(obligations, letter, slot)).find(Boolean);
  if (wrongLetter) return wrongLetter;
  const { moving } = obligations;
  const letters = moving
    .filter((letter) => openSlots(obligations, letter).every((slot) => key[slot] !== letter))
    .sort();
  if (letters.length === 0 || (!everyAmber && letters.length < moving.length)) return null;
  if (!everyAmber && letters.length > 1) return { code: 'move-one', letters };
  return { code: 'must-move', letter: letters[0], slots: openSlots(obligations, letters[0]) };
}
