import type { Settings } from '../formats';
import { defaultRules, GAMES, offeredRules } from '../games';
import type { Terms } from '../games/game';
import { MODIFIER_IDS, type GameId } from '../ids';

export const DEFAULT_SETTINGS: Settings = {
  language: null,
  game: 'classic',
  mode: 'daily',
  rules: {},
  aids: {},
  modifiers: [],
  learned: [],
  theme: 'system',
  contrast: false,
  sound: true,
  volume: 75,
  layout: 'qwerty',
};

export type Options = Pick<Terms, 'rules' | 'modifiers'>;

/** Those of the rules and modifiers that a game has, in their standard order. */
export function permitted(game: GameId, { rules, modifiers }: Options): Options {
  return {
    rules: offeredRules(game).filter((rule) => rules.includes(rule)),
    modifiers: MODIFIER_IDS.filter((id) => modifiers.includes(id) && GAMES[game].modifiers.includes(id)),
  };
}

/** The rules and modifiers that a new round of a game would get. */
export function optionsFor(settings: Settings, game: GameId): Options {
  return permitted(game, {
    rules: settings.rules[game] ?? defaultRules(game),
    modifiers: settings.modifiers,
  });
}

export function optionsKey({ rules, modifiers }: Options): string {
  return [...rules, ...modifiers].join();
}

export function aidsFor(settings: Settings, game: GameId): { count: boolean; pool: boolean } {
  const isOn = GAMES[game].poolIsPart === true;
  return settings.aids[game] ?? { count: isOn, pool: isOn };
}
