/** A finished round for sharing: marks and figures, and never a letter. */
import type { Strings } from '../i18n';
import type { Mark } from '../words/marking';
import { roundTitle, optionNames } from './phrases';
import type { ResultView, RoundView } from './view';

export interface ShareCard {
  title: string;
  score: string;
  /** Rules, modifiers and assistance. */
  notes: string[];
  /** For each board, its rows of marks. */
  grids: Mark[][][];
}

/** Longer rounds are cut to their last rows. */
const MOST_ROWS = 12;

function scoreOf({ facts, boards }: RoundView, result: ResultView, grids: Mark[][][], t: Strings): string {
  const points = result.score === undefined ? [] : [t.points(result.score)];
  if (result.words !== undefined) return [t.words(result.words), ...points].join(' · ');
  if (facts.measure === 'loss') return `${t.outcomeTags[result.outcome]} ${result.guesses}/${facts.rows}`;
  const tries = boards.map((board, index) => (board.solved ? grids[index].length : 'X')).join('·');
  return [`${tries}/${facts.rows ?? '∞'}`, ...points].join(' · ');
}

export function shareCard(round: RoundView, result: ResultView, t: Strings): ShareCard {
  const grids = round.boards.map(({ rows }) =>
    rows.filter((row) => row.kind === 'guess').map((row) => row.tiles.map((tile) => tile.mark ?? 'absent')),
  );
  return {
    title: `${roundTitle(round, t)} (${round.language.toUpperCase()})`,
    score: scoreOf(round, result, grids, t),
    notes: [...optionNames(round, t), ...(round.assisted ? [t.assisted] : [])],
    grids: grids.map((rows) => rows.slice(-MOST_ROWS)),
  };
}

function emojiFor({ facts }: RoundView, contrast: boolean): Record<Mark, string> {
  const usual = { correct: facts.mood === 'trap' ? '🟥' : '🟩', present: '🟨' };
  return { absent: '⬛', spent: '🔳', vowel: '🟪', ...(contrast ? { correct: '🟧', present: '🟦' } : usual) };
}

export function shareText(round: RoundView, result: ResultView, contrast: boolean, t: Strings): string {
  const { title, score, notes, grids } = shareCard(round, result, t);
  const emoji = emojiFor(round, contrast);
  const filler = '⬜'.repeat(round.boards[0].rows[0].tiles.length);
  const blocks: string[] = [];
  for (let first = 0; first < grids.length; first += 2) {
    const pair = grids
      .slice(first, first + 2)
      .map((rows) => rows.map((marks) => marks.map((mark) => emoji[mark]).join('')));
    const tallest = pair.reduce((a, b) => (b.length > a.length ? b : a));
    blocks.push(tallest.map((_, row) => pair.map((rows) => rows.at(row) ?? filler).join(' ')).join('\n'));
  }
  const heading = [`Letrap ${title} ${score}`, notes.join(' · ')].filter(Boolean).join('\n');
  return [heading, ...blocks].filter(Boolean).join('\n\n');
}
