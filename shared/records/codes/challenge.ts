/** The digits of a challenge, as written now and as release 1.0 wrote them. */
import { FIRST_PRESETS, isPreset, PRESET_IDS } from '../../rules/presets';
import { answersNamed, takesAnswers, termsOf } from '../../rules/terms';
import { guessesOf, type Played, type SavedRound } from '../../round/stored';
import { toKey } from '../../words/alphabet';
import { LANGUAGE_IDS, LENGTHS } from '../../words/languages';
import { alphabetOf, languageOf, wordsIn } from '../../words/words';
import type { Challenge } from './contents';
import { ensure, write, type Reader } from './digits';
import { readName, readScript, readSpec, writeName, writeScript, writeSpec } from './fields';

const PRESET_OR_NONE = [null, ...PRESET_IDS];
/** What may follow the answers, each behind its tag. Only ever added to at the end. */
const EXTRAS = ['release', 'opening', 'name'] as const;
const FIRST_LANGUAGES = LANGUAGE_IDS.slice(0, 2);
const FIRST_LENGTH = 5;
/** For a game that has no limit of rows. */
const LONGEST_OPENING = 8;

/** The challenge that replays a round. Answers beyond those dealt follow from its seed. */
export function challengeOf(round: Played & Partial<Pick<SavedRound, 'result'>>): Challenge {
  const { game, name, spec, deal, words } = round;
  const toKeys = (spellings: string[]): string[] => [
    ...new Set(spellings.map((spelling) => toKey(alphabetOf(words), spelling))),
  ];
  // The friend has no list for an evasive word to hide in.
  const hidden = words.list && (guessesOf(round).at(-1)?.hides ?? round.result?.answers.at(-1));
  const answers = deal.answers.length === 0 && hidden ? [hidden] : deal.answers;
  return {
    game: isPreset(game) ? game : null,
    spec,
    words: { script: words.script, length: words.length },
    seed: deal.seed,
    answers: toKeys(answers).slice(0, answersNamed(spec).most),
    ...(deal.release && { release: deal.release }),
    ...(deal.opening && { opening: toKeys(deal.opening) }),
    ...(name && { name }),
  };
}

export function writeChallenge({ game, spec, words, answers, release, opening, name }: Challenge): number[] {
  const { letters } = alphabetOf(words);
  const extras = {
    release: release && [],
    opening: opening && write.keys(letters, opening),
    name: name && writeName(name),
  };
  return [
    ...write.choice(PRESET_OR_NONE, game),
    ...writeSpec(spec, game),
    ...writeScript(words.script),
    ...write.choice<number>(LENGTHS, words.length),
    ...write.keys(letters, answers),
    ...EXTRAS.flatMap((tag) => (extras[tag] ? [...write.choice(EXTRAS, tag), ...extras[tag]] : [])),
  ];
}

function playable(challenge: Challenge): Challenge {
  const { spec, words, answers, opening = [], release } = challenge;
  const language = languageOf(words);
  const { rows = LONGEST_OPENING } = termsOf(spec, words.length);
  ensure(takesAnswers(spec, answers));
  ensure(language !== null || (spec.goal === 'find' && answers.length > 0));
  ensure(opening.length < (spec.start === 'head-start' ? rows : 1));
  ensure(new Set([...answers, ...opening]).size === answers.length + opening.length);
  ensure(!release || (FIRST_LANGUAGES.some((first) => first === language) && words.length === FIRST_LENGTH));
  return challenge;
}

export function readChallenge(read: Reader, seed: number): Challenge {
  const game = read.choice(PRESET_OR_NONE);
  const spec = readSpec(read, game);
  const words = { script: readScript(read), length: read.choice(LENGTHS) };
  const keys = (): string[] => read.keys(alphabetOf(words).letters, words.length);
  const challenge: Challenge = { game, spec, words, seed, answers: keys() };
  while (read.left > 0) {
    const tag = read.choice(EXTRAS);
    if (tag === 'release') challenge.release = 1;
    else if (tag === 'opening') challenge.opening = keys();
    else challenge.name = readName(read);
  }
  return playable(challenge);
}

export function readFirstChallenge(read: Reader, seed: number): Challenge {
  const words = wordsIn(read.choice(FIRST_LANGUAGES), FIRST_LENGTH);
  const game = read.choice(FIRST_PRESETS);
  const spec = readSpec(read, game);
  const answers = read.keys(alphabetOf(words).letters, FIRST_LENGTH, Math.ceil(read.left / FIRST_LENGTH));
  return playable({ game, spec, words, seed, answers, release: 1 });
}
