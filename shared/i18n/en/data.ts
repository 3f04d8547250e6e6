/** News of the player's files, and the credits. */
import type { Transfer } from '../../records/export-file';
import type { StorageNews } from '../../records/storage-news';
import type { Sentences } from '../format';
import { counted, numbers } from './basics';

const { number } = numbers;
const rounds = (count: number): string => counted(count, 'round', 'rounds');

const transfers: Sentences<Exclude<Transfer, { code: 'cancelled' }>> = {
  exported: (detail) => `Exported ${rounds(detail.rounds)}.`,
  'list-exported': () => 'The list was exported.',
  imported: ({ added, known, balances }) =>
    `Added ${rounds(added)}.${known > 0 ? ` Already here: ${number(known)}.` : ''}${balances ? ` Streaks brought from other games: ${number(balances)}.` : ''}`,
  unwritable: () =>
    'The file could not be written, so nothing has changed. The disk may be full, or the folder read-only or in use.',
  unreadable: () => 'Nothing imported: the file could not be read.',
  'too-large': ({ limit }) => `Nothing has changed: the file is over the limit of ${number(limit)} MB.`,
  'too-deep': () => 'Nothing imported: the file is nested far more deeply than any Letrap export.',
  'not-utf8': () => 'Nothing imported: the file is not UTF-8 text. If you edited it, save it as UTF-8.',
  'not-json': () => 'Nothing imported: the file is cut short, damaged or not JSON.',
  'not-letrap': () => 'Nothing imported: that is not a Letrap export.',
  'newer-file': () => 'Nothing imported: the file comes from a newer Letrap. Update the app first.',
  'bad-balance': () => 'Nothing imported: the figures that the file brings from another game are damaged.',
  'bad-round': ({ round, field }) =>
    `Nothing imported: round ${number(round)} of the file is damaged (${field}).`,
};

const storage: Record<Exclude<StorageNews, 'saved' | 'readable'>, string> = {
  recovered: 'A saved file was damaged, and has been recovered from its other copy.',
  damaged:
    'Some saved data was damaged beyond repair. All that could be read was kept, and the damaged files were set aside.',
  newer:
    'Your history was saved by a newer Letrap and is left untouched. Nothing you play now is saved until you update.',
  unreadable:
    'Some saved files cannot be read just now, perhaps because another program holds them. They are left alone, and Letrap keeps trying.',
  'cannot-save': 'Letrap cannot save: the disk may be full, or the folder read-only. You can keep playing.',
};

export const data = {
  historyFile: 'Letrap history',
  transfers,
  storage,
  cannotOpen: 'That round could not be opened. It is still stored, and nothing else is affected.',
  about: {
    licences: 'Licenses',
    credits: [
      'An offline word game. The code is under the MIT license.',
      [
        'English words: the lists of The New York Times’ game, by way of the wordles package; word-list; SCOWL; WordNet.',
        'Portuguese: VERO and the LibreOffice thesaurus.',
        'Spanish: RLA-ES. French: Grammalecte and Lefff.',
        'Italian: Morph-it! German: Morphy and LanguageTool.',
        'Frequencies: wordfreq, and OpenSubtitles from OPUS.',
      ].join('\n'),
      'The definitions are model-written.',
      'Fonts: Outfit and JetBrains Mono (OFL 1.1). Built with Electron and Svelte (MIT).',
    ].join('\n\n'),
  },
};
