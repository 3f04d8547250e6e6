/** Why flags, a link, a code or a list cannot be played. */
import type { PresetId } from '../rules/presets';
import type { Language } from '../words/languages';
import type { ListProblem } from '../words/lists/bytes';
import { plainText } from '../words/lists/entries';
import type { CodeProblem } from './codes/contents';

export type LaunchProblem =
  | { code: 'bad-language' | 'bad-game' | 'bad-length'; value: string; options: readonly string[] }
  | { code: 'bad-link' | 'not-understood' | 'no-value'; value: string }
  | { code: 'bad-word'; value: string; language: Language }
  | { code: 'word-length'; value: string; length: number }
  | { code: 'word-count'; game: PresetId | null; least: number; most: number }
  /** A flag that a code or a list leaves nothing to say. */
  | { code: 'beside-code' | 'beside-list'; value: string }
  | { code: 'list-too-short'; needed: number }
  | { code: 'needs-dictionary' | 'list-gone' | CodeProblem }
  | ListProblem;

const LONGEST_QUOTE = 40;

/** Text from outside, made fit to stand in a message. */
export function quote(value: string): string {
  const text = plainText(value);
  return text.length > LONGEST_QUOTE ? `${plainText(text, LONGEST_QUOTE)}…` : text;
}
