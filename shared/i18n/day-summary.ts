/** The day's dailies for sharing: how each went, and never a letter or a mark. */
import { inGroups } from '../basics/collections';
import { narrowestOf, type FinishedRound, type Result } from '../round/stored';
import type { Parts } from '../rules/spec';
import { traitsOf } from '../rules/traits';
import { wordsId } from '../words/words';
import type { Strings } from '.';
import { fullName } from './phrases';
import { squaresOf, wordsTag, type Palette } from './share';

interface DayEntry {
  name: string;
  score: string;
  won: boolean;
  /** How close it was, and whether it had help. */
  notes: string[];
  streak: number;
}

export interface DayCard {
  title: string;
  score: string;
  entries: DayEntry[];
}

/** Under the heading. More dailies than this share lines. */
const MOST_LINES = 11;

/** A result in a few characters. `rows` is the game's limit, if it has one. */
export function briefScore(result: Result, parts: Parts, rows: number | undefined, t: Strings): string {
  if (result.words !== undefined) return t.words(result.words);
  if (traitsOf(parts).measure === 'loss') return t.outcomeTags[result.outcome];
  return `${result.won ? result.guesses : 'X'}/${rows ?? '∞'}`;
}

function notesOn(round: FinishedRound, t: Strings): string[] {
  const { outcome, score } = round.result;
  const narrowest = narrowestOf(round);
  return [
    ...(outcome === 'survived' && narrowest < Infinity ? [t.result.downTo(narrowest)] : []),
    ...(score === undefined ? [] : [t.points(score)]),
    ...(round.assisted ? [t.assisted] : []),
  ];
}

/** `streaks` has one for each round. */
export function dayCard(
  day: number,
  rounds: readonly FinishedRound[],
  streaks: readonly number[],
  t: Strings,
): DayCard {
  const isMixed = new Set(rounds.map(({ words }) => wordsId(words))).size > 1;
  const tagged = (text: string, { words }: FinishedRound): string => `${text} (${wordsTag(words, t)})`;
  const entries = rounds.map((round, index) => ({
    name: isMixed ? tagged(fullName(round, t), round) : fullName(round, t),
    score: briefScore(round.result, round.spec, round.deal.terms.rows, t),
    won: round.result.won,
    notes: notesOn(round, t),
    streak: streaks[index],
  }));
  const title = t.dayNumber(day);
  return {
    title: isMixed || rounds.length === 0 ? title : tagged(title, rounds[0]),
    score: t.today.won(entries.filter(({ won }) => won).length, entries.length),
    entries,
  };
}

export function dayText({ title, score, entries }: DayCard, palette: Palette): string {
  const items = entries.map(({ name, score: own, won, notes, streak }) => {
    const tile = squaresOf(palette)[won ? 'correct' : 'absent'];
    return [`${tile} ${name} ${own}`, ...notes].join(' · ') + (streak > 1 ? ` 🔥${streak}` : '');
  });
  const lines = inGroups(items, Math.ceil(items.length / MOST_LINES) || 1).map((group) => group.join('  '));
  return [`Letrap ${title} · ${score}`, ...lines].join('\n');
}
