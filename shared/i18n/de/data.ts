import type * as en from '../en/data';
import { numbers, rounds } from './basics';

const { number } = numbers;

export const data: typeof en.data = {
  historyFile: 'Letrap-Verlauf',
  transfers: {
    exported: (detail) => `${rounds(detail.rounds)} exportiert.`,
    'list-exported': () => 'Die Liste wurde exportiert.',
    imported: ({ added, known, balances }) =>
      `${rounds(added)} hinzugefügt.${known > 0 ? ` Schon vorhanden: ${number(known)}.` : ''}${balances ? ` Serien aus anderen Spielen: ${number(balances)}.` : ''}`,
    unwritable: () =>
      'Die Datei ließ sich nicht schreiben, es wurde nichts geändert. Vielleicht ist der Datenträger voll oder der Ordner schreibgeschützt oder in Gebrauch.',
    unreadable: () => 'Nichts importiert: Die Datei ließ sich nicht lesen.',
    'too-large': ({ limit }) =>
      `Nichts geändert: Die Datei ist größer als die erlaubten ${number(limit)} MB.`,
    'too-deep': () => 'Nichts importiert: Die Datei ist viel tiefer verschachtelt als jeder Letrap-Export.',
    'not-utf8': () =>
      'Nichts importiert: Die Datei ist kein UTF-8-Text. Falls du sie bearbeitet hast, speichere sie als UTF-8.',
    'not-json': () => 'Nichts importiert: Die Datei ist unvollständig, beschädigt oder kein JSON.',
    'not-letrap': () => 'Nichts importiert: Das ist kein Letrap-Export.',
    'newer-file': () =>
      'Nichts importiert: Die Datei stammt aus einer neueren Letrap-Version. Aktualisiere zuerst die App.',
    'bad-balance': () =>
      'Nichts importiert: Die Zahlen aus einem anderen Spiel sind in der Datei beschädigt.',
    'bad-round': ({ round, field }) =>
      `Nichts importiert: Runde ${number(round)} der Datei ist beschädigt (${field}).`,
  },
  storage: {
    recovered: 'Eine gespeicherte Datei war beschädigt und wurde aus ihrer Kopie wiederhergestellt.',
    damaged:
      'Ein Teil der gespeicherten Daten war nicht mehr zu retten. Alles Lesbare bleibt erhalten, die beschädigten Dateien wurden beiseitegelegt.',
    newer:
      'Dein Verlauf stammt aus einer neueren Letrap-Version und bleibt unverändert. Bis zum Update wird nichts gespeichert, was du spielst.',
    unreadable:
      'Einige gespeicherte Dateien sind gerade nicht lesbar, vielleicht weil ein anderes Programm sie nutzt. Sie bleiben unverändert, und Letrap versucht es weiter.',
    'cannot-save':
      'Letrap kann nicht speichern: Vielleicht ist der Datenträger voll oder der Ordner schreibgeschützt. Du kannst weiterspielen.',
  },
  cannotOpen: 'Diese Runde ließ sich nicht öffnen. Sie bleibt gespeichert, und sonst ist nichts betroffen.',
  about: {
    licences: 'Lizenzen',
    credits: [
      'Ein Offline-Wortspiel. Der Code steht unter der MIT-Lizenz.',
      [
        'Deutsche Wörter: Morphy und LanguageTool.',
        'Englisch: die Listen des Spiels der New York Times, über das Paket wordles; word-list; SCOWL; WordNet.',
        'Portugiesisch: VERO und der LibreOffice-Thesaurus.',
        'Spanisch: RLA-ES. Französisch: Grammalecte und Lefff.',
        'Italienisch: Morph-it!',
        'Häufigkeiten: wordfreq sowie OpenSubtitles aus OPUS.',
      ].join('\n'),
      'Die Worterklärungen und diese Übersetzung hat ein KI-Modell geschrieben.',
      'Schriften: Outfit und JetBrains Mono (OFL 1.1). Erstellt mit Electron und Svelte (MIT).',
    ].join('\n\n'),
  },
};
