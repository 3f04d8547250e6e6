import { LIST_LIMIT_MB } from '../../words/lists/bytes';
import type * as en from '../en/launch';
import { any, counted } from './basics';
import { games } from './games';

export const dictionaries: typeof en.dictionaries = {
  pt: 'Wörterbuch Portugiesisch',
  en: 'Wörterbuch Englisch',
  es: 'Wörterbuch Spanisch',
  fr: 'Wörterbuch Französisch',
  it: 'Wörterbuch Italienisch',
  de: 'Wörterbuch Deutsch',
};

export const launchProblems: typeof en.launchProblems = {
  'bad-language': ({ value, options }) =>
    `Die Sprache „${value}“ gibt es in Letrap nicht. Nimm ${any(options)}.`,
  'bad-game': ({ value, options }) => `„${value}“ ist kein Spiel. Nimm ${any(options)}.`,
  'bad-length': ({ value, options }) => `„${value}“ ist keine gültige Wortlänge. Nimm ${any(options)}.`,
  'bad-link': ({ value }) => `Den Link „${value}“ kennt Letrap nicht.`,
  'not-understood': ({ value }) => `Letrap versteht „${value}“ nicht. Mit --help siehst du alle Optionen.`,
  'no-value': ({ value }) => `Nach „${value}“ fehlt ein Wert.`,
  'bad-word': ({ value, language }) =>
    `„${value}“ ist kein Wort mit 4 bis 8 Buchstaben aus dem ${dictionaries[language]}.`,
  'word-length': ({ value, length }) =>
    `Die Wörter dieser Runde haben ${length} Buchstaben, „${value}“ aber nicht.`,
  'word-count': ({ game, least, most }) =>
    `${game ? `Das Spiel „${games[game].name}“` : 'Dieses Spiel'} braucht ${least < most ? `${least} bis ` : ''}${counted(most, 'Wort', 'verschiedene Wörter')}.`,
  'beside-code': ({ value }) => `Ein Code bringt Spiel und Wörter schon mit. Lass ${value} weg.`,
  'beside-list': ({ value }) => `Eine Liste bringt ihre Wörter schon mit. Lass ${value} weg.`,
  'list-too-short': ({ needed }) =>
    `Dieses Spiel braucht ${needed} gleich lange Wörter, und die Liste hat weniger.`,
  'needs-dictionary': () => 'Dieses Spiel braucht ein Wörterbuch, und die Liste hat keines.',
  'list-gone': () => 'Diese Liste wurde gelöscht.',
  'list-too-large': ({ file }) =>
    `„${file}“ hat über ${LIST_LIMIT_MB} MB und ist damit zu groß für eine Liste.`,
  'list-not-utf8': ({ file }) =>
    `„${file}“ ist kein UTF-8-Text. Speichere die Datei als „CSV UTF-8“ oder füge ihre Wörter ein.`,
  'list-missing': ({ file }) => `Die Datei „${file}“ wurde nicht gefunden.`,
  'list-unreadable': ({ file }) => `„${file}“ ließ sich nicht als Datei lesen.`,
  'no-code': () => 'Das ist kein Letrap-Code. Codes beginnen mit LT1.',
  mistyped: () => 'Der Code ist fehlerhaft oder unvollständig. Prüfe ihn und versuche es noch einmal.',
  'newer-code': () =>
    'Der Code stammt aus einer neueren Letrap-Version. Aktualisiere die App, um ihn zu öffnen.',
};
