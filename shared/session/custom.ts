/** The answers of a custom round, from words as a player types them. */
import { quote, type LaunchProblem } from '../records/launch-problem';
import { isPreset } from '../rules/presets';
import { answersNamed, takesAnswers } from '../rules/terms';
import { toKey } from '../words/alphabet';
import { LANGUAGES, LENGTHS, type Language } from '../words/languages';
import { wordsIn } from '../words/words';
import type { Game } from './choices';
import type { Ports } from './ports';

/** Their keys and their length, which the first word sets. */
export async function readAnswers(
  typed: readonly string[],
  { id, spec }: Pick<Game, 'id' | 'spec'>,
  language: Language,
  ports: Pick<Ports, 'lexicon'>,
): Promise<{ answers: string[]; length: number } | LaunchProblem> {
  const answers = typed.map((word) => toKey(LANGUAGES[language].alphabet, word));
  const length = LENGTHS.find((known) => known === answers.at(0)?.length) ?? 0;
  const lexicon = length > 0 ? await ports.lexicon(wordsIn(language, length), []) : null;
  const odd = answers.findIndex((key) => (lexicon?.idOf(key) ?? -1) < 0);
  if (odd >= 0) {
    const value = quote(typed[odd]);
    return lexicon && answers[odd].length !== length
      ? { code: 'word-length', value, length }
      : { code: 'bad-word', value, language };
  }
  if (lexicon && takesAnswers(spec, answers)) return { answers, length };
  return { code: 'word-count', game: isPreset(id) ? id : null, ...answersNamed(spec) };
}
