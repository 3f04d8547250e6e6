/** Rounds that are not recorded: one played on from a row of another, and one that was played somewhere else. */
import { quote, type LaunchProblem } from '../records/launch-problem';
import { advance, restore, toSaved } from '../round/round';
import { guessesOf, toFinished, unplayed, type FinishedRound, type SavedRound } from '../round/stored';
import { PRESET_IDS, PRESETS } from '../rules/presets';
import type { Refusal } from '../rules/scene';
import { PARTS, specKey, specOf } from '../rules/spec';
import { termsOf } from '../rules/terms';
import { toKey } from '../words/alphabet';
import type { Language } from '../words/languages';
import { wordsIn } from '../words/words';
import { readAnswers } from './custom';
import type { Ports } from './ports';

/** The round as it stood before guess number `index`, counting from 0. */
export function replayFrom(round: FinishedRound, index: number, id: string): SavedRound {
  const { game, name, spec, words, deal } = round;
  const moves = round.moves.slice(0, round.moves.indexOf(guessesOf(round)[index]));
  const fresh = unplayed({
    id,
    game,
    ...(name && { name }),
    kind: 'replay',
    day: 0,
    spec,
    words,
    deal,
    streak: 0,
  });
  return { ...fresh, moves, elapsed: moves.at(-1)?.at ?? 0 };
}

/** What is wrong with a round as it was typed. `guess` counts from 1. */
export type TypedProblem =
  | { code: 'answers'; problem: LaunchProblem }
  | { code: 'boards'; counts: readonly number[] }
  | { code: 'no-guesses' }
  | { code: 'refused'; guess: number; value: string; reason: Refusal }
  | { code: 'wrong-length' | 'too-late'; guess: number; value: string };

export interface TypedRound {
  answers: string;
  guesses: string;
  language: Language;
  isHardMode: boolean;
}

/** Numbering, commas and the squares of a shared result are passed over. */
function wordsOf(text: string): string[] {
  return text.match(/\p{L}[\p{L}\p{M}]*/gu) ?? [];
}

/** The finished round that a player describes. If its guesses stop short, it was given up there. */
export async function readTypedRound(typed: TypedRound, ports: Ports): Promise<FinishedRound | TypedProblem> {
  const { language } = typed;
  const [answers, guesses] = [wordsOf(typed.answers), wordsOf(typed.guesses)];
  const boards = PARTS.boards.find((count) => count === answers.length);
  if (!boards) return { code: 'boards', counts: PARTS.boards };
  const parts = { ...PRESETS.classic, boards };
  const game = PRESET_IDS.find((id) => specKey(specOf(PRESETS[id])) === specKey(specOf(parts))) ?? 'classic';
  const spec = specOf(parts, { rules: typed.isHardMode ? ['keep-found'] : [] });
  const read = await readAnswers(answers, { id: game, spec }, language, ports);
  if ('code' in read) return { code: 'answers', problem: read };
  if (guesses.length === 0) return { code: 'no-guesses' };

  const words = wordsIn(language, read.length);
  const lexicon = await ports.lexicon(words, []);
  const deal = {
    seed: 0,
    answers: read.answers.map((key) => lexicon.spell(key)),
    terms: termsOf(spec, read.length),
  };
  const when = { now: ports.now(), today: 0 };
  let round = restore(
    unplayed({ id: ports.chance().id, game, kind: 'replay', day: 0, spec, words, deal, streak: 0 }),
    lexicon,
  );
  for (const [index, word] of guesses.entries()) {
    const [key, place] = [toKey(lexicon.alphabet, word), { guess: index + 1, value: quote(word) }];
    if (round.result) return { code: 'too-late', ...place };
    if (key.length !== read.length) return { code: 'wrong-length', ...place };
    const reason = round.play.refuseWord(key);
    // Other games let a word be played twice.
    if (reason && reason.code !== 'repeated') return { code: 'refused', ...place, reason };
    round = advance(round, round.play.guess(key), when);
  }
  if (!round.result) round = advance(round, round.play.move({ type: 'give-up', at: 0 }), when);
  return toFinished(toSaved(round)) ?? { code: 'no-guesses' };
}
