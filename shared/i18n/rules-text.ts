/** A game's rules, put together from a paragraph for each of its parts. */
import type { Parts } from '../rules/spec';
import type { Terms } from '../rules/terms';
import { LANGUAGES } from '../words/languages';
import { languageOf, type Words } from '../words/words';
import type { Strings } from '.';

export function rulesText(
  parts: Parts,
  terms: Terms,
  words: Words,
  { help: { parts: say } }: Strings,
): string[] {
  const { goal, boards, order, start, marks, clock } = parts;
  const { rows, seconds = 0, bonus = 0, odds, lasting, hints } = terms;
  const { length } = words;
  const language = languageOf(words);
  const find = boards > 1 ? say.findSeveral(boards, length, rows ?? 0) : say.find(length, rows);
  const paragraphs = [
    [goal === 'survive' ? say.survive(rows ?? 0) : find, clock === 'run' && say.run(seconds, bonus)],
    [order === 'in-turn' && say.inTurn, start === 'head-start' && say.headStart],
    [boards > 4 && say.manyBoards, boards > 1 && boards <= 4 && order === 'together' && say.splitKeys],
    [marks === 'evasive' && say.evasive],
    [odds && say.lies(Math.round(10 * (1 - odds[0])), length), odds && say.liesLast(lasting)],
    [
      clock === 'countdown' && say.countdown(seconds),
      hints?.at.length && say.hintsAt(hints.at.map((moment) => seconds - moment)),
      hints?.every && say.hintsEvery(hints.every),
      hints?.free && say.freeHints,
    ],
    [language === null ? say.anyLetters : LANGUAGES[language].hasAccents && say.accents],
  ];
  return paragraphs.map((sentences) => sentences.filter(Boolean).join(' ')).filter(Boolean);
}
