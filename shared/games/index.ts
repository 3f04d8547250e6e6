import { GAME_IDS, RULE_IDS, type GameId, type ModifierId, type RuleId } from '../ids';
import { subsets } from '../lists';
import { classic } from './classic';
import { evasive } from './evasive';
import type { Game } from './game';
import { liar, LIAR_LEVELS } from './liar';
import { reverse } from './reverse';

export const GAMES: Record<GameId, Game> = {
  classic: classic(1, 6, { 'keep-found': false, 'every-clue': false }),
  duo: classic(2, 7),
  quad: classic(4, 9),
  reverse,
  liar: liar(LIAR_LEVELS.normal),
  'liar-hard': liar(LIAR_LEVELS.hard),
  endless: liar(LIAR_LEVELS.endless),
  evasive,
};

export function offeredRules(game: GameId): RuleId[] {
  return RULE_IDS.filter((rule) => rule in GAMES[game].rules);
}

export function defaultRules(game: GameId): RuleId[] {
  return RULE_IDS.filter((rule) => GAMES[game].rules[rule]);
}

/** How many answers a custom round of this game can name. */
export function customAnswerRange(game: GameId): { least: number; most: number } {
  const { boards, answerCount } = GAMES[game];
  return { least: boards, most: Math.max(boards, answerCount) };
}

/** Whether a round of this game can start from these answers. */
export function takesAnswers(game: GameId, answers: readonly string[]): boolean {
  const { least, most } = customAnswerRange(game);
  const count = answers.length;
  const isInRange = count === GAMES[game].answerCount || (count >= least && count <= most);
  return isInRange && new Set(answers).size === count;
}

/** Every game with every set of rules and modifiers that it permits. */
export function everyVariant(): { game: GameId; rules: RuleId[]; modifiers: ModifierId[] }[] {
  return GAME_IDS.flatMap((game) =>
    subsets(offeredRules(game)).flatMap((rules) =>
      subsets(GAMES[game].modifiers).map((modifiers) => ({ game, rules, modifiers })),
    ),
  );
}
