/** Judges what command-line flags and `letrap://` links ask for. */
import { quote, type LaunchProblem } from '../records/launch-problem';
import { LONGEST_NAME } from '../records/saved';
import { PRESET_IDS, type PresetId } from '../rules/presets';
import { toKey } from '../words/alphabet';
import { LANGUAGE_IDS, LANGUAGES, LENGTHS, type Language } from '../words/languages';
import type { ListFile } from '../words/lists/bytes';
import { plainText } from '../words/lists/entries';
import { languageNamed } from './launch-language';

/** What was asked for, as typed and not yet checked. */
export interface LaunchRequest {
  language?: string;
  length?: string;
  game?: string;
  practice?: boolean;
  word?: string;
  list?: ListFile;
  code?: string;
  /** What could not be read at all. */
  fault?: { code: 'bad-link' | 'not-understood' | 'no-value'; value: string };
}

export interface Choices {
  language?: Language;
  length?: number;
  game?: PresetId;
  practice: boolean;
  /** As typed. They are all of one length, which is `length` if that is given. */
  words?: string[];
  list?: { name: string; text: string };
}

export type Launch = { problem: LaunchProblem; language?: Language } | { code: string } | Choices;

const FLAGS = ['language', 'length', 'game', 'practice', 'word', 'list'] as const;

function gameNamed(name: string): PresetId | undefined {
  const squeezed = (text: string): string => text.toLowerCase().replace(/[\s_\p{Pd}]/gu, '');
  return PRESET_IDS.find((id) => squeezed(id) === squeezed(name));
}

function lengthProblem(words: readonly string[], asked: number | undefined): LaunchProblem | undefined {
  const lengths = words.map((word) => toKey(LANGUAGES.en.alphabet, word).length);
  const length = asked ?? LENGTHS.find((known) => known === lengths[0]);
  const odd = words.find((_, index) => lengths[index] !== length);
  return length && odd ? { code: 'word-length', value: quote(odd), length } : undefined;
}

function readChoices(request: LaunchRequest, language: Language | undefined): Choices | LaunchProblem {
  const { list, practice = false } = request;
  const game = gameNamed(request.game ?? '');
  const length = LENGTHS.find((known) => known === Number(request.length));
  const words = request.word?.split(/[\s,;]+/).filter(Boolean);
  if (request.language !== undefined && !language)
    return { code: 'bad-language', value: quote(request.language), options: LANGUAGE_IDS };
  if (request.game !== undefined && !game)
    return { code: 'bad-game', value: quote(request.game), options: PRESET_IDS };
  if (request.length !== undefined && !length)
    return { code: 'bad-length', value: quote(request.length), options: LENGTHS.map(String) };
  if (list && 'problem' in list) return list.problem;
  if (list && (words ?? length)) return { code: 'beside-list', value: words ? '--word' : '--length' };
  const named = list && { name: plainText(list.name, LONGEST_NAME), text: list.text };
  return lengthProblem(words ?? [], length) ?? { language, length, game, practice, words, list: named };
}

/** Null when nothing is asked for. A problem comes with the language that was asked for, if any. */
export function readLaunch(request: LaunchRequest): Launch | null {
  const { fault, code } = request;
  const language = languageNamed(request.language ?? '');
  const flag = FLAGS.find((name) => request[name]);
  if (fault) return { problem: { code: fault.code, value: quote(fault.value) }, language };
  if (code !== undefined)
    return flag ? { problem: { code: 'beside-code', value: `--${flag}` }, language } : { code };
  if (!flag) return null;
  const choices = readChoices(request, language);
  return 'code' in choices ? { problem: choices, language } : choices;
}
