/** The game and the words that a player's settings stand for. */
import { fingerprint } from '../basics/random';
import type { Aids, Settings, WordsChoice } from '../records/saved';
import type { Played } from '../round/stored';
import { hasFixedParts, isPreset, PRESET_IDS, PRESETS, type GameId, type PresetId } from '../rules/presets';
import { specKey, specOf, type Parts, type Spec } from '../rules/spec';
import { traitsOf } from '../rules/traits';
import { twistOn } from '../rules/twists';
import { toKey } from '../words/alphabet';
import { LANGUAGE_IDS, LENGTHS, USUAL_LENGTH } from '../words/languages';
import {
  alphabetOf,
  languageOf,
  listWordsId,
  wordsId,
  wordsIn,
  type OwnList,
  type Words,
} from '../words/words';

/** A game with its words, ready to be dealt. Only a player's own has a name. */
export interface Game {
  id: GameId;
  name?: string;
  spec: Spec;
  words: WordsChoice;
}

export function chosenWords({ language, length, list }: Settings): WordsChoice {
  return list === null ? { language: language ?? 'en', length } : { list };
}

/** As `wordsId` gives it for the rounds that are dealt from this choice. */
export function choiceId(choice: WordsChoice): string {
  return 'list' in choice ? listWordsId(choice.list) : wordsId(wordsIn(choice.language, choice.length));
}

/** The choice that has that id, unless it is of a list that is gone. */
export function choiceNamed(id: string, lists: readonly OwnList[]): WordsChoice | undefined {
  const shipped = LANGUAGE_IDS.flatMap((language) => LENGTHS.map((length) => ({ language, length })));
  return [...shipped, ...lists.map((list) => ({ list: list.id }))].find((choice) => choiceId(choice) === id);
}

/** The choice that gives more rounds with these words, unless they came bare, in a friend's code. */
export function choiceOf(words: Words): WordsChoice | null {
  const language = languageOf(words);
  return words.list ? { list: words.list.id } : language && { language, length: words.length };
}

/** A preset with the rules and modifiers that its next round would get. */
export function presetGame(settings: Settings, id: PresetId, words = chosenWords(settings)): Game {
  return {
    id,
    words,
    spec: specOf(PRESETS[id], { rules: settings.rules[id], modifiers: settings.modifiers }),
  };
}

/** A game as it is on a day, which matters to the twist alone. */
export function gameOn(game: Game, day: number): Game {
  return game.id === 'twist' ? { ...game, spec: twistOn(day) } : game;
}

/** The same spec always gets the same id, so a game that is made again finds its statistics. */
export function ownGameId(spec: Spec): GameId {
  return `own-${fingerprint(specKey(spec))}`;
}

export function isSameGame(a: Pick<Game, 'id' | 'words'>, b: Pick<Game, 'id' | 'words'>): boolean {
  return a.id === b.id && choiceId(a.words) === choiceId(b.words);
}

export function lastPreset({ game }: Settings): PresetId {
  return isPreset(game) ? game : 'classic';
}

/** The game on screen, or on Home the last preset. A friend's words do not outlast their round. */
export function gameInView(settings: Settings, round: Played | null): Game {
  if (!round) return presetGame(settings, lastPreset(settings));
  const { game, name, spec, kind } = round;
  const words =
    (kind === 'challenge' || kind === 'replay' ? null : choiceOf(round.words)) ?? chosenWords(settings);
  return hasFixedParts(game) ? presetGame(settings, game, words) : { id: game, name, spec, words };
}

/** The fixed presets and a player's own games, one for each id. `first` is among them, and stands for its id. */
export function everyGameOf(settings: Settings, first: Game): Game[] {
  const games = [
    ...PRESET_IDS.filter(hasFixedParts).map((id) => presetGame(settings, id)),
    ...settings.ownGames,
    first,
  ];
  return [...new Map(games.map((game) => [game.id, game])).values()];
}

/** Words like those that a choice will deal, to describe a game by before it has a round. */
export function sampleWords(choice: WordsChoice, lists: readonly OwnList[]): Words {
  if ('language' in choice) return wordsIn(choice.language, choice.length);
  const list = lists.find(({ id }) => id === choice.list);
  const length = list && toKey(alphabetOf(list), list.entries[0].word).length;
  return { script: list?.script ?? { language: 'en' }, length: length ?? USUAL_LENGTH };
}

export function aidsFor(settings: Settings, game: GameId, parts: Parts): Aids {
  const isOn = !traitsOf(parts).poolIsHelp;
  return settings.aids[game] ?? { count: isOn, pool: isOn };
}
