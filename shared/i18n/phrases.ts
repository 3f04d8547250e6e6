/** Names and labels for what is in the view. */
import { range } from '../basics/collections';
import { wasGivenUp } from '../round/stored';
import { isPreset, type GameId } from '../rules/presets';
import { defaultRules, type Spec } from '../rules/spec';
import { twistOf } from '../rules/twists';
import type { BoardView, TileView } from '../view/board';
import type { ResultView, RoundLabel, RoundView } from '../view/round-view';
import { toCapitals, type Alphabet } from '../words/alphabet';
import { LANGUAGES, USUAL_LENGTH } from '../words/languages';
import type { Mark } from '../words/marking';
import { languageOf, type Words } from '../words/words';
import type { Strings } from '.';

/** What it takes to put tiles into words. */
export type Lettering = Pick<RoundView, 'alphabet' | 'traits'>;

export function gameName({ game, name }: { game: GameId; name?: string }, t: Strings): string {
  return isPreset(game) ? t.games[game].name : name || t.ownGame;
}

/** A game's name, and for the twist which one it is. */
export function fullName(round: { game: GameId; name?: string; spec: Spec }, t: Strings): string {
  const twist = twistOf(round.game, round.spec);
  return twist ? t.titled(gameName(round, t), t.twists[twist].name) : gameName(round, t);
}

export function kindName({ kind, day }: Pick<RoundLabel, 'kind' | 'day'>, t: Strings): string {
  return day > 0 ? `${t.kinds[kind]} ${t.dayNumber(day)}` : t.kinds[kind];
}

export function roundTitle(round: RoundLabel, t: Strings): string {
  return `${gameName(round, t)} · ${kindName(round, t)}`;
}

/** What sets a round's words apart from five-letter ones in the language of the interface. */
export function wordsNames(words: Words, t: Strings): string[] {
  if (words.list) return [words.list.name];
  const language = languageOf(words);
  const isForeign = language !== null && !t.locale.startsWith(language);
  return [
    ...(isForeign ? [LANGUAGES[language].name] : []),
    ...(words.length === USUAL_LENGTH ? [] : [t.letters(words.length)]),
  ];
}

/** The modifiers, and the rules that differ from the game's defaults. */
export function optionNames(spec: Spec, t: Strings): string[] {
  const usual = defaultRules(spec);
  const on = spec.rules.filter((rule) => !usual.includes(rule)).map((rule) => t.rules[rule].name);
  const off = usual.includes('ambers-move') && !spec.rules.includes('ambers-move') ? [t.anyAmber] : [];
  return [...on, ...off, ...spec.modifiers.map((id) => t.modifiers[id].name)];
}

/** The details of a sentence, with the letters among them as capitals. */
export function inCapitals<Detail extends object>(detail: Detail, alphabet: Alphabet): Detail {
  const { letter, letters, pattern }: { letter?: string; letters?: string[]; pattern?: string } = detail;
  const capitals = (text: string): string => toCapitals(alphabet, text);
  return {
    ...detail,
    ...(letter && { letter: capitals(letter) }),
    ...(letters && { letters: letters.map(capitals) }),
    ...(pattern && { pattern: capitals(pattern) }),
  };
}

export function tileLabel(tile: TileView, { alphabet, traits }: Lettering, t: Strings): string {
  const { letter, mark, lie, suspect, ghost, locked, hinted } = tile;
  const notes = [
    letter === '' ? t.tile.empty : toCapitals(alphabet, letter),
    mark && t.marks[traits.marksAre][mark],
    lie && t.tile.lied[lie],
    suspect && t.tile.suspect,
    ghost && t.tile[locked ? 'lockedTo' : 'known'](toCapitals(alphabet, ghost)),
    hinted && t.tile.hint,
  ];
  return notes.filter(Boolean).join(', ');
}

export function rowLabel(tiles: readonly TileView[], round: Lettering, t: Strings): string {
  return tiles.map((tile) => tileLabel(tile, round, t)).join('; ');
}

export function keyLabel(
  letter: string,
  marks: readonly (Mark | null)[],
  { alphabet, traits }: Lettering,
  t: Strings,
): string {
  const onBoard = (board: number): string => (marks.length > 1 ? `${t.board(board + 1)} ` : '');
  const names = marks.flatMap((mark, board) =>
    mark ? [onBoard(board) + t.marks[traits.marksAre][mark]] : [],
  );
  return [toCapitals(alphabet, letter), ...names].join(', ');
}

/** One of several boards, by what is known of it. */
export function boardLabel(
  { solution, digest, state, fits }: BoardView,
  board: number,
  alphabet: Alphabet,
  result: ResultView | null,
  t: Strings,
): string {
  const capitals = (text: string): string => toCapitals(alphabet, text);
  const facts = (): string[] => {
    if (solution) return [t.boards.solvedWith(capitals(solution.spelling), solution.guess)];
    if (result) return [t.boards.missed(capitals(result.answers[board].spelling))];
    if (state === 'waiting') return [t.boards.covered];
    const slotsOf = (letter: string): number[] =>
      range(digest.length).filter((slot) => digest[slot].open.includes(letter));
    const known = [
      ...digest.flatMap(({ placed }, slot) => (placed ? [t.boards.placed(capitals(placed), slot)] : [])),
      ...[...new Set(digest.flatMap(({ open }) => [...open]))].map((letter) =>
        t.boards.loose(capitals(letter), slotsOf(letter)),
      ),
    ];
    return [...(known.length > 0 ? known : [t.boards.nothingKnown]), ...(fits ? [t.boards.fits] : [])];
  };
  return `${t.board(board + 1)}: ${facts().join('; ')}`;
}

export function headline({ outcome, guesses, words, record }: ResultView, t: Strings): string {
  if (words) return t.wordsSolved(words);
  if (outcome === 'won') return t.wonIn(guesses);
  return t.outcomes[outcome === 'lost' && wasGivenUp(record) ? 'gave-up' : outcome];
}
