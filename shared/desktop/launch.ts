/** Turns command-line flags and `letrap://` links into the round they ask for. */
import { decodeChallenge, type CodeProblem } from './challenge';
import type { Settings } from './formats';
import { customAnswerRange, GAMES, takesAnswers } from './games';
import { GAME_IDS, isOneOf, LANGUAGES, type GameId, type Language } from './ids';
import type { Wish } from './session/deal';
import type { Lexicon } from './words/lexicon';
import type { Lexicons } from './words/shipped';
import { toKey } from './words/spelling';

/** What was asked for, as typed and not yet checked. */
export interface LaunchRequest {
  language?: string;
  game?: string;
  practice?: boolean;
  word?: string;
  code?: string;
  /** A `letrap://` link that is neither a game nor a challenge. */
  badLink?: string;
}

export type LaunchProblem =
  | { code: 'bad-language' | 'bad-game'; value: string; options: readonly string[] }
  | { code: 'bad-word'; value: string; language: Language }
  | { code: 'bad-link'; value: string }
  | { code: 'word-count'; game: GameId; least: number; most: number }
  | { code: CodeProblem };

export type Launch = { wish: Wish } | { language: Language } | { problem: LaunchProblem };

const LONGEST_QUOTE = 40;

function quote(value: string): string {
  return value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE)}…` : value;
}

function splitWords(text: string): string[] {
  return text.split(/[\s,;]+/).filter(Boolean);
}

/** The answers of a custom round, from words as a player types them. */
export function readAnswers(
  text: string,
  game: GameId,
  language: Language,
  lexicon: Lexicon,
): string[] | LaunchProblem {
  const words = splitWords(text);
  const unknown = words.find((word) => lexicon.idOf(toKey(word)) < 0);
  if (unknown !== undefined) return { code: 'bad-word', value: quote(unknown), language };
  const answers = words.map(toKey);
  return answers.length > 0 && takesAnswers(game, answers)
    ? answers
    : { code: 'word-count', game, ...customAnswerRange(game) };
}

/** Words without a game are played in the current game if it has that many boards. */
function gameForWords(text: string, current: GameId): GameId {
  return [current, ...GAME_IDS].find((id) => GAMES[id].boards === splitWords(text).length) ?? current;
}

/** Null when nothing is asked for. `fallback` is the language to use before one has been chosen. */
export function readLaunch(
  request: LaunchRequest,
  { settings, today }: { settings: Settings; today: number },
  fallback: Language,
  lexicons: Lexicons,
): Launch | null {
  if (request.badLink !== undefined) return { problem: { code: 'bad-link', value: quote(request.badLink) } };
  if (request.code !== undefined) {
    const challenge = decodeChallenge(request.code, lexicons);
    return typeof challenge === 'string'
      ? { problem: { code: challenge } }
      : { wish: { kind: 'challenge', ...challenge } };
  }

  const { word, practice } = request;
  const language = request.language?.toLowerCase() ?? settings.language ?? fallback;
  const game =
    request.game?.toLowerCase() ?? (word === undefined ? settings.game : gameForWords(word, settings.game));
  if (!isOneOf(LANGUAGES, language))
    return { problem: { code: 'bad-language', value: quote(language), options: LANGUAGES } };
  if (!isOneOf(GAME_IDS, game))
    return { problem: { code: 'bad-game', value: quote(game), options: GAME_IDS } };

  if (word !== undefined) {
    const answers = readAnswers(word, game, language, lexicons(language));
    return Array.isArray(answers)
      ? { wish: { language, game, kind: 'custom', answers } }
      : { problem: answers };
  }
  if (practice) return { wish: { language, game, kind: 'practice' } };
  if (request.game !== undefined) return { wish: { language, game, kind: 'daily', day: today } };
  return request.language === undefined ? null : { language };
}
