import { LIST_LIMIT_MB } from '../../words/lists/bytes';
import { LONGEST_CLUE, MOST_WORDS } from '../../words/lists/entries';
import type * as en from '../en/lists';
import { counted, numbers, words } from './basics';
import { dictionaries } from './launch';

const { number } = numbers;

export const lists: typeof en.lists = {
  title: 'Deine Listen',
  open: 'Wortliste öffnen',
  export: 'Liste exportieren',
  add: 'Neue Liste',
  name: 'Name der Liste',
  untitled: (count) => `Liste ${count}`,
  words: 'Wörter',
  example:
    'Wörter mit 4 bis 8 Buchstaben eingeben oder einfügen.\nHinweise sind optional:\n\nPlanet: Mars oder Venus\nSchule\nFrosch: hüpft und quakt',
  openFile: 'Datei öffnen',
  tooLarge: `Das sind über ${LIST_LIMIT_MB} MB und damit zu viel für eine Liste.`,
  count: words,
  lengths: (least, most) => `${least < most ? `${least} bis ` : ''}${most} Buchstaben`,
  clues: (count) => counted(count, 'Hinweis', 'Hinweise'),
  script: 'Wörterbuch oder Alphabet',
  dictionaries,
  alphabets: {
    pl: 'Polnisches Alphabet',
    tr: 'Türkisches Alphabet',
    ru: 'Russisches Alphabet',
    el: 'Griechisches Alphabet',
  },
  noDictionary: 'Kein Wörterbuch',
  withDictionary: 'Es gelten die Wörter aus dem Wörterbuch und aus deiner Liste.',
  withoutDictionary: 'Ohne Wörterbuch gilt jede Buchstabenfolge.',
  heading: (line) => (line > 1 ? `Die Zeilen 1 bis ${line} sind Kopfzeilen.` : 'Zeile 1 ist eine Kopfzeile.'),
  leftOut: 'Ausgelassen',
  line: (line) => `Zeile ${number(line)}`,
  causes: {
    'not-a-word': (value) => `„${value}“ ist kein einzelnes Wort nur aus Buchstaben.`,
    'other-alphabet': (value) => `„${value}“ hat Buchstaben, die im Alphabet der Liste fehlen.`,
    'too-short': (value) => `„${value}“ hat weniger als 4 Buchstaben.`,
    'too-long': (value) => `„${value}“ hat mehr als 8 Buchstaben.`,
    'open-quote': (value) => `Bei „${value}“ steht ein Anführungszeichen falsch.`,
    'same-letters': (value) => `„${value}“ wird wie ein früheres Wort eingegeben.`,
    'long-clue': (value) => `„${value}“ bleibt, der Hinweis wird auf ${LONGEST_CLUE} Zeichen gekürzt.`,
    'too-many': (value) => `Ab „${value}“ ist die Grenze von ${number(MOST_WORDS)} Wörtern überschritten.`,
  },
  more: (count) => `Und ${number(count)} mehr.`,
  order: 'Reihenfolge',
  inOrder: 'Der Reihe nach',
  shuffled: 'Gemischt',
  game: 'Spiel',
  play: 'Spielen',
  save: 'Speichern',
  cancel: 'Abbrechen',
  edit: 'Bearbeiten',
  exportFile: 'Exportieren',
  copyCode: 'Code kopieren',
  copyLink: 'Link kopieren',
  copied: 'Kopiert. Wer das öffnet, bekommt diese Liste.',
  tooLongForCode: 'Diese Liste ist zu lang für einen Code. Exportiere sie zum Verschicken.',
  remove: 'Löschen',
  removeQuestion: (name) => `„${name}“ löschen? Die damit gespielten Runden bleiben erhalten.`,
};
