/** A finished round for sharing: marks and figures, and never a letter. */
import { range } from '../basics/collections';
import type { ResultView, RoundView } from '../view/round-view';
import { USUAL_LENGTH } from '../words/languages';
import type { Mark } from '../words/marking';
import { languageOf } from '../words/words';
import type { Strings } from '.';
import { optionNames, roundTitle } from './phrases';

export interface ShareCard {
  title: string;
  score: string;
  /** Rules, modifiers and assistance. */
  notes: string[];
  /** For each of a few boards, its rows of marks. */
  grids: Mark[][][];
  /** In their place, for each of many boards: the guess that solved it. */
  solvedAt: (number | null)[];
}

/** Longer rounds are cut to their last rows. */
const MOST_ROWS = 12;
const MOST_GRIDS = 4;

function scoreOf({ traits, terms, boards, figures }: RoundView, result: ResultView, t: Strings): string {
  const points = result.score === undefined ? [] : [t.points(result.score)];
  if (result.words !== undefined) return [t.words(result.words), ...points].join(' · ');
  if (traits.measure === 'loss') return `${t.outcomeTags[result.outcome]} ${result.guesses}/${terms.rows}`;
  if (boards.length > MOST_GRIDS)
    return result.won
      ? `${result.guesses}/${terms.rows}`
      : `X/${terms.rows} · ${t.boards.solved(figures.solved ?? 0, boards.length)}`;
  const tries = boards.map(({ solution }) => solution?.guess ?? 'X').join('·');
  return [`${tries}/${terms.rows ?? '∞'}`, ...points].join(' · ');
}

function wordsTag({ words }: RoundView, t: Strings): string {
  const length = words.length === USUAL_LENGTH ? null : t.letters(words.length);
  return words.list?.name ?? [languageOf(words)?.toUpperCase(), length].filter(Boolean).join(', ');
}

export function shareCard(round: RoundView, result: ResultView, t: Strings): ShareCard {
  const { boards, spec, figures, assisted } = round;
  const hasGrids = boards.length <= MOST_GRIDS;
  const tag = wordsTag(round, t);
  const grids = boards.map(({ rows }) =>
    rows.filter((row) => row.kind === 'guess').map((row) => row.tiles.map((tile) => tile.mark ?? 'absent')),
  );
  return {
    title: tag ? `${roundTitle(round, t)} (${tag})` : roundTitle(round, t),
    score: scoreOf(round, result, t),
    notes: [
      ...optionNames({ ...spec, rules: spec.rules.filter((rule) => rule !== 'take-backs') }, t),
      ...(figures.takeBacksUsed === undefined ? [] : [t.result.takeBacks(figures.takeBacksUsed)]),
      ...(assisted ? [t.assisted] : []),
    ],
    grids: hasGrids ? grids.map((rows) => rows.slice(-MOST_ROWS)) : [],
    solvedAt: hasGrids ? [] : boards.map(({ solution }) => solution?.guess ?? null),
  };
}

function emojiFor({ traits }: RoundView, contrast: boolean): Record<Mark, string> {
  const usual = { correct: traits.marksAre === 'obligations' ? '🟥' : '🟩', present: '🟨' };
  return { absent: '⬛', spent: '🔳', vowel: '🟪', ...(contrast ? { correct: '🟧', present: '🟦' } : usual) };
}

function inGroups<T>(items: readonly T[], size: number): T[][] {
  return range(Math.ceil(items.length / size)).map((group) => items.slice(group * size, (group + 1) * size));
}

export function shareText(round: RoundView, result: ResultView, contrast: boolean, t: Strings): string {
  const { title, score, notes, grids, solvedAt } = shareCard(round, result, t);
  const emoji = emojiFor(round, contrast);
  const filler = '⬜'.repeat(round.words.length);
  const pairs = inGroups(grids, 2).map((pair) => {
    const rowOf = (rows: Mark[][], row: number): string =>
      rows
        .at(row)
        ?.map((mark) => emoji[mark])
        .join('') ?? filler;
    const height = Math.max(...pair.map((rows) => rows.length));
    return range(height)
      .map((row) => pair.map((rows) => rowOf(rows, row)).join(' '))
      .join('\n');
  });
  const keycaps = (guess: number | null): string =>
    guess === null ? '🟥🟥' : String(guess).padStart(2, '0').replace(/\d/g, '$&\uFE0F\u20E3');
  const table = inGroups(solvedAt.map(keycaps), 4).map((row) => row.join(' '));
  const heading = [`Letrap ${title} ${score}`, notes.join(' · ')].filter(Boolean).join('\n');
  return [heading, ...pairs, table.join('\n')].filter(Boolean).join('\n\n');
}
