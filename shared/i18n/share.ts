/** A finished round for sharing: marks and figures, and never a letter. */
import { inGroups, range } from '../basics/collections';
import type { Traits } from '../rules/traits';
import type { ResultView, RoundView } from '../view/round-view';
import { USUAL_LENGTH } from '../words/languages';
import type { Mark } from '../words/marking';
import { languageOf, type Words } from '../words/words';
import type { Strings } from '.';
import { fullName, kindName, optionNames } from './phrases';

export interface ShareCard {
  /** The game, which round of it, and the two together. */
  name: string;
  edition: string;
  title: string;
  score: string;
  mood: Traits['mood'];
  /** The streak, how close it was, rules, modifiers and assistance. */
  notes: string[];
  /** For each of a few boards, its rows of marks. */
  grids: Mark[][][];
  /** In their place, for each of many boards: the guess that solved it. */
  solvedAt: (number | null)[];
}

/** What the history and the coach add to a result. */
export interface Context {
  streak?: number;
  par?: number;
}

/** The colours on screen, which the squares follow. */
export interface Palette {
  contrast: boolean;
  isLight: boolean;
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

export function wordsTag(words: Words, t: Strings): string {
  const length = words.length === USUAL_LENGTH ? null : t.letters(words.length);
  return words.list?.name ?? [languageOf(words)?.toUpperCase(), length].filter(Boolean).join(', ');
}

function dramaOf(
  { figures }: RoundView,
  { lies }: ResultView,
  { streak = 0, par }: Context,
  t: Strings,
): string[] {
  return [
    ...(streak > 1 ? [t.home.streak(streak)] : []),
    ...(figures.narrowest === undefined ? [] : [t.result.downTo(figures.narrowest)]),
    ...(lies.told > 0 ? [t.result.liesCaught(lies.caught, lies.told)] : []),
    ...(par ? [t.result.par(par)] : []),
  ];
}

export function shareCard(
  round: RoundView,
  result: ResultView,
  t: Strings,
  context: Context = {},
): ShareCard {
  const { boards, spec, figures, assisted } = round;
  const hasGrids = boards.length <= MOST_GRIDS;
  const tag = wordsTag(round.words, t);
  const name = fullName(round, t);
  const edition = tag ? `${kindName(round, t)} (${tag})` : kindName(round, t);
  const grids = boards.map(({ rows }) =>
    rows.filter((row) => row.kind === 'guess').map((row) => row.tiles.map((tile) => tile.mark ?? 'absent')),
  );
  return {
    name,
    edition,
    title: `${name} · ${edition}`,
    score: scoreOf(round, result, t),
    mood: result.mood,
    notes: [
      ...dramaOf(round, result, context, t),
      ...optionNames({ ...spec, rules: spec.rules.filter((rule) => rule !== 'take-backs') }, t),
      ...(figures.takeBacksUsed === undefined ? [] : [t.result.takeBacks(figures.takeBacksUsed)]),
      ...(assisted ? [t.assisted] : []),
    ],
    grids: hasGrids ? grids.map((rows) => rows.slice(-MOST_ROWS)) : [],
    solvedAt: hasGrids ? [] : boards.map(({ solution }) => solution?.guess ?? null),
  };
}

export function squaresOf(
  { contrast, isLight }: Palette,
  marksAre: Traits['marksAre'] = 'clues',
): Record<Mark | 'nothing', string> {
  return {
    correct: contrast ? '🟧' : marksAre === 'obligations' ? '🟥' : '🟩',
    present: contrast ? '🟦' : '🟨',
    absent: isLight ? '⬜' : '⬛',
    nothing: isLight ? '⬛' : '⬜',
    spent: '🔳',
    vowel: '🟪',
  };
}

export function shareText(
  round: RoundView,
  result: ResultView,
  palette: Palette,
  t: Strings,
  context: Context = {},
): string {
  const { title, score, notes, grids, solvedAt } = shareCard(round, result, t, context);
  const emoji = squaresOf(palette, round.traits.marksAre);
  const filler = emoji.nothing.repeat(round.words.length);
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
