/** The dailies that make up a player's day. */
import type { DayGame, Settings } from '../records/saved';
import { isPreset, type PresetId } from '../rules/presets';
import { gameOn, isSameGame, presetGame, type Game } from './choices';

/** The day of a player who has picked none, in the language and length that they have chosen. */
const STARTERS: PresetId[] = ['classic', 'duo', 'reverse', 'twist'];

/** In the order they were picked. A game of the player's own that they have since removed is left out. */
export function lineupOf(settings: Settings, day: number): Game[] {
  const { language, length, ownGames } = settings;
  const picks =
    settings.lineup ?? STARTERS.map((game): DayGame => ({ game, language: language ?? 'en', length }));
  return picks.flatMap(({ game, ...words }) =>
    isPreset(game)
      ? [gameOn(presetGame(settings, game, words), day)]
      : ownGames.filter((own) => isSameGame(own, { id: game, words })),
  );
}

/** Takes a game out of the day, or adds it at the end. */
export function toggledInLineup(lineup: readonly Game[], game: Game): DayGame[] {
  const others = lineup.filter((other) => !isSameGame(other, game));
  return (others.length < lineup.length ? others : [...lineup, game]).flatMap(({ id, words }) =>
    'list' in words ? [] : [{ game: id, ...words }],
  );
}
