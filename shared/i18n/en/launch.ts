/** What is said of flags, links, codes and list files that cannot be played. */
import type { LaunchProblem } from '../../records/launch-problem';
import type { Language } from '../../words/languages';
import { LIST_LIMIT_MB } from '../../words/lists/bytes';
import { formatsFor, type Sentences } from '../format';
import { games } from './games';

const { any, counted } = formatsFor('en-US');

export const dictionaries: Record<Language, string> = {
  pt: 'Portuguese dictionary',
  en: 'English dictionary',
  es: 'Spanish dictionary',
  fr: 'French dictionary',
  it: 'Italian dictionary',
  de: 'German dictionary',
};

export const launchProblems: Sentences<LaunchProblem> = {
  'bad-language': ({ value, options }) =>
    `“${value}” is not a language that Letrap has. Use ${any(options)}.`,
  'bad-game': ({ value, options }) => `“${value}” is not a game. Use ${any(options)}.`,
  'bad-length': ({ value, options }) => `“${value}” is not a word length. Use ${any(options)}.`,
  'bad-link': ({ value }) => `“${value}” is not a link that Letrap knows.`,
  'not-understood': ({ value }) =>
    `Letrap does not understand “${value}”. Run it with --help to see its flags.`,
  'no-value': ({ value }) => `“${value}” needs a value after it.`,
  'bad-word': ({ value, language }) =>
    `“${value}” is not a word of 4 to 8 letters in the ${dictionaries[language]}.`,
  'word-length': ({ value, length }) =>
    `The words of this round have ${length} letters, and “${value}” does not.`,
  'word-count': ({ game, least, most }) =>
    `${game ? games[game].name : 'This game'} takes ${least < most ? `${least} to ` : ''}${counted(most, 'word', 'different words')}.`,
  'beside-code': ({ value }) => `A code brings its own game and words. Leave out ${value}.`,
  'beside-list': ({ value }) => `A list brings its own words. Leave out ${value}.`,
  'list-too-short': ({ needed }) =>
    `This game needs ${needed} words of the same length, and the list has fewer.`,
  'needs-dictionary': () => 'This game needs a dictionary, and the list has none.',
  'list-gone': () => 'That list has been removed.',
  'list-too-large': ({ file }) => `“${file}” is over ${LIST_LIMIT_MB} MB, which is too large for a list.`,
  'list-not-utf8': ({ file }) => `“${file}” is not UTF-8 text. Save it as “CSV UTF-8”, or paste its words.`,
  'list-missing': ({ file }) => `The file “${file}” was not found.`,
  'list-unreadable': ({ file }) => `“${file}” could not be read as a file.`,
  'no-code': () => 'That is not a Letrap code. Codes start with LT1.',
  mistyped: () => 'That code is mistyped or incomplete. Check it and try again.',
  'newer-code': () => 'That code comes from a newer Letrap. Update the app to open it.',
};
