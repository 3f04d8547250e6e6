/** First guesses, worked out ahead of time by `npm run openings` with the same advisers. */
import type { GameId } from '../ids';
import { effectsOf } from '../modifiers';
import { hash } from '../random';
import type { Options } from '../session/settings';
import type { Lexicon } from '../words/lexicon';
import type { Choice } from './advisers/adviser';
import table from './openings.json';

/** By the fingerprint of a lexicon and then by variant. Other lists than those have no openings. */
export type Openings = Partial<Record<string, Partial<Record<string, { word: string; value: number }>>>>;

export function fingerprintOf({ packed, unlisted, answerCount }: Lexicon): string {
  return [...packed, ...unlisted].reduce((state, value) => hash(state, '', value), answerCount).toString(16);
}

/** Of the modifiers, only those that change marks matter to the coach. */
export function variantOf(game: GameId, { rules, modifiers }: Options): string {
  return [game, ...rules.toSorted(), ...modifiers.filter((id) => effectsOf([id]).veiled)].join(' ');
}

export function openingFor(lexicon: Lexicon, game: GameId, options: Options): Choice | undefined {
  const opening = (table as Openings)[fingerprintOf(lexicon)]?.[variantOf(game, options)];
  return opening && { guess: lexicon.idOf(opening.word), value: opening.value };
}
