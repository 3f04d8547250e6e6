/** Deals a new round of any kind. */
import type { Challenge } from '../records/codes/contents';
import { tallyOf, type Tally } from '../records/history';
import type { LaunchProblem } from '../records/launch-problem';
import { dailyDeal } from '../round/daily';
import { unplayed, type Played, type SavedRound } from '../round/stored';
import type { Deal } from '../rules/setup';
import { answersDealt, termsOf } from '../rules/terms';
import { toTiles } from '../words/alphabet';
import { alphabetOf, wordsIn, type Words } from '../words/words';
import { choiceId, ownGameId, type Game } from './choices';
import { nextInList, problemPlaying } from './own-lists';
import type { Ports } from './ports';
import { practiceAnswers } from './practice';
import type { Session } from './session';

/** A round that a player asks for. The answers of a custom one are keys. */
export type RoundRequest =
  | ({ game: Game } & (
      { kind: 'daily'; day: number } | { kind: 'practice' } | { kind: 'custom'; answers: string[] }
    ))
  | { kind: 'challenge'; challenge: Challenge };

type Drawn = { words: Words; deal: Omit<Deal, 'terms'> };

export function tallyFor({ id, words }: Game, mode: Tally['mode']): Tally {
  return { game: id, words: choiceId(words), mode };
}

async function draw(
  { lists, today }: Session,
  request: RoundRequest,
  seed: number,
  ports: Ports,
): Promise<Drawn | LaunchProblem> {
  if (request.kind === 'challenge') {
    const { words, answers, opening, release } = request.challenge;
    const lexicon = await ports.lexicon(words, lists);
    const spelled = (keys: string[]): string[] => keys.map((key) => lexicon.spell(key));
    const deal = { seed: request.challenge.seed, answers: spelled(answers) };
    return {
      words,
      deal: { ...deal, ...(opening && { opening: spelled(opening) }), ...(release && { release }) },
    };
  }
  const { id, spec, words: choice } = request.game;
  const met =
    request.kind === 'practice' ? await ports.history('answersMet', tallyFor(request.game, 'practice')) : [];
  if ('list' in choice) {
    const list = lists.find((own) => own.id === choice.list);
    const problem = list && problemPlaying(list, spec);
    if (!list || problem) return problem ?? { code: 'list-gone' };
    const { length, entries } = nextInList(list, spec, seed, met);
    const answers = entries.map(({ word }) => toTiles(alphabetOf(list), word).join(''));
    const clues = entries.map(({ clue }) => clue ?? '');
    const words = { script: list.script, length, list: { id: list.id, name: list.name } };
    return { words, deal: { seed, answers, ...(clues.some(Boolean) && { clues }) } };
  }
  const words = wordsIn(choice.language, choice.length);
  const lexicon = await ports.lexicon(words, lists);
  if (request.kind === 'daily')
    return { words, deal: dailyDeal(lexicon, id, answersDealt(spec), request.day) };
  const answers =
    request.kind === 'custom'
      ? request.answers.map((key) => lexicon.spell(key))
      : practiceAnswers(lexicon, answersDealt(spec), seed, met, today);
  return { words, deal: { seed, answers } };
}

/** Wins in a row before a round. Only dailies played on their date, and practice, have any. */
export async function streakBefore(
  round: Pick<Played, 'game' | 'words' | 'kind' | 'day'>,
  ports: Ports,
): Promise<number> {
  if (round.kind !== 'daily' && round.kind !== 'practice') return 0;
  const [{ streak }] = await ports.history('standings', [{ ...tallyOf(round), day: round.day, begun: [] }]);
  return streak;
}

export function gameOf(request: RoundRequest): Omit<Game, 'words'> {
  if (request.kind !== 'challenge') return request.game;
  const { game, name, spec } = request.challenge;
  return { id: game ?? ownGameId(spec), name, spec };
}

export async function deal(
  session: Session,
  request: RoundRequest,
  ports: Ports,
): Promise<SavedRound | LaunchProblem> {
  const { id, seed } = ports.chance();
  const drawn = await draw(session, request, seed, ports);
  if ('code' in drawn) return drawn;
  const { words } = drawn;
  const { id: game, name, spec } = gameOf(request);
  const day = request.kind === 'daily' ? request.day : 0;
  const kind = request.kind === 'daily' && day < session.today ? 'archive' : request.kind;
  const streak = await streakBefore({ game, words, kind, day }, ports);
  const dealt: Deal = { ...drawn.deal, terms: termsOf(spec, words.length, kind === 'practice') };
  if (spec.start === 'head-start')
    dealt.opening ??= await ports.headStart({ spec, deal: dealt, streak }, words, session.lists);
  return unplayed({ id, game, ...(name && { name }), kind, day, spec, words, deal: dealt, streak });
}
