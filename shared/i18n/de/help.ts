import type * as en from '../en/help';
import { all, guessesDative } from './basics';

export const help: typeof en.help = {
  parts: {
    find: (length, rows) =>
      `Errate das geheime Wort mit ${length} Buchstaben${rows ? ` in ${guessesDative(rows)}` : ''}. Gib ein Wort ein und drücke Enter: Die Kacheln zeigen, wie nah du dran bist.`,
    findSeveral: (boards, length, rows) =>
      `Errate ${boards} Wörter mit je ${length} Buchstaben in ${guessesDative(rows)}. Jeder Versuch gilt für alle Raster, die noch nicht gelöst sind.`,
    survive: (rows) =>
      `Spiele ${rows} Wörter, ohne das geheime zu treffen. Du musst jedem Hinweis folgen und kommst ihm so immer näher. Du verlierst, wenn du es eingibst oder kein anderes Wort mehr spielen darfst.`,
    splitKeys:
      'Ist ein Buchstabe gefunden, zeigt seine Taste für jedes Raster eine Farbe, in der Reihenfolge der Raster.',
    manyBoards:
      'Jedes kleine Raster fasst seine Zeilen zusammen: die richtigen Buchstaben und, unter jeder Stelle, die gefundenen, die dort noch passen. Klicke eines an oder drücke „Bild ab“, um seine Zeilen und Tasten zu sehen.',
    inTurn: 'Ein Raster bleibt verdeckt, bis das vorige gelöst ist. Dann zeigt es alle bisherigen Versuche.',
    headStart: 'Das Spiel hat für dich angefangen, und zwar schlecht. Jetzt bist du dran.',
    lies: (inTen, length) =>
      `Bei ${inTen} von 10 Fehlversuchen lügt mindestens eine Kachel. Markiere verdächtige per Klick, in der letzten Zeile auch mit den Tasten 1 bis ${length}.`,
    liesLast: (seconds) =>
      seconds
        ? `Nach ${seconds} Sekunden fliegt eine Lüge von selbst auf.`
        : 'Lügen bleiben stehen, bis ihr Wort gelöst ist.',
    evasive:
      'Das Wort steht noch nicht fest. Es versteckt sich unter vielen und weicht jedem Versuch aus: Die Farben lassen ihm viel Platz, lügen aber nie. Treib es mit möglichst wenigen Versuchen in die Enge.',
    countdown: (seconds) => `Du hast ${seconds} Sekunden. Die Zeit läuft ab dem ersten Buchstaben.`,
    run: (seconds, bonus) =>
      `Dann kommt das nächste Wort, und so weiter. Du startest mit ${seconds} Sekunden und bekommst pro Wort ${bonus} dazu.`,
    hintsAt: (left) =>
      left.length === 1
        ? `Bei ${left[0]} Sekunden Restzeit gibt es einen Tipp. Er kostet Punkte.`
        : `Bei ${all(left.map(String))} Sekunden Restzeit gibt es Tipps. Sie kosten Punkte.`,
    hintsEvery: (seconds) => `Alle ${seconds} Sekunden gibt es einen Tipp. Er kostet Punkte.`,
    freeHints:
      'Du kommst nicht weiter? Beim Üben gibt es Tipps. Die Runde gilt dann als „mit Hilfe“ gespielt.',
    accents: 'Akzente musst du nicht eingeben: Sie erscheinen von selbst.',
    anyLetters: 'Für diese Wörter gibt es kein Wörterbuch, also gilt jede Buchstabenfolge.',
  },
  legend: {
    clues: {
      correct: (letter) => `${letter} kommt vor und steht an der richtigen Stelle.`,
      present: (letter) => `${letter} kommt vor, aber an anderer Stelle.`,
      absent: (letter) => `${letter} kommt im Wort nicht vor.`,
    },
    obligations: {
      correct: (letter) => `Fest: Jedes weitere Wort hat ${letter} an dieser Stelle.`,
      present: (letter) => `Muss wandern: Jedes weitere Wort hat ${letter} an neuer Stelle.`,
      absent: (letter) => `Gesperrt: ${letter} darfst du nicht mehr verwenden.`,
      spent: (letter) => `Verbraucht: Das Wort hat kein weiteres ${letter}, erlaubt bleibt es aber.`,
    },
  },
  lieTold: (letter) => `${letter} steht angeblich richtig…`,
  lieExposed: '…doch das war gelogen. Fliegt es auf, reißt die Ecke ab.',
  dodge: (guess) => `${guess} hätte es sein können, also weicht es auf Wörter aus, die wenig verraten.`,
  options: 'Im Menü „Regeln“',
  start: 'Spielen',
  typing: 'Beim Spielen',
  menu: 'Überall',
  keys: {
    submit: 'Versuch abgeben',
    erase: 'Buchstaben löschen',
    step: 'Cursor bewegen',
    skip: 'Lücke lassen',
    recall: 'Abgelehntes Wort zurückholen',
    pick: 'Voriges oder nächstes Raster wählen',
    suspect: 'Lügner: Kachel der letzten Zeile markieren',
    scramble: 'Tastensalat: Taste wählen und drücken',
    close: 'Dialog schließen oder Uhr anhalten',
  },
};
