import { MOST_BROUGHT } from '../../records/balance';
import type * as en from '../en/bring';
import { counted, numbers, rounds } from './basics';

const { number } = numbers;
const wins = (count: number): string => counted(count, 'Sieg', 'Siege');

export const bring: typeof en.bring = {
  title: 'Serie mitbringen',
  offer: 'Bisher woanders gespielt? Bring deine Serie mit',
  line: 'Übertrage die Zahlen aus der Statistik von Wordle, Wördle oder einem ähnlichen Spiel. Deine Serie geht hier mit dem nächsten Tagesrätsel weiter.',
  json: 'Aus JSON einlesen',
  paste: 'JSON hier einfügen',
  open: 'Datei öffnen…',
  total: (won, lost) => `${wins(won)} und ${counted(lost, 'Niederlage', 'Niederlagen')}`,
  keep: 'Übernehmen',
  replace: 'Ersetzen',
  change: 'Ändern oder entfernen',
  remove: 'Entfernen',
  brought: (played, streak) =>
    `Enthält ${rounds(played)} und eine Serie von ${number(streak)} aus einem anderen Spiel.`,
  count: (played) => `${number(played)} mitgebracht`,
  problems: {
    'not-a-count': ({ value }) => `„${value}“ ist keine ganze Zahl von 0 bis ${number(MOST_BROUGHT)}.`,
    'nothing-played': () => 'Gib an, wie viele Runden du gespielt hast.',
    'wins-over-played': (all) =>
      `Die Verteilung ergibt ${wins(all.wins)}, du hast aber nur ${rounds(all.played)} gespielt.`,
    'longest-over-wins': (all) =>
      `Für eine Serie von ${number(all.longest)} braucht es mehr als ${wins(all.wins)}.`,
    'streak-over-longest': ({ streak, longest }) =>
      `Deine aktuelle Serie (${number(streak)}) ist länger als deine längste (${number(longest)}).`,
    'not-json': () => 'Das ist kein JSON, oder es ist unvollständig. Du kannst die Zahlen auch eintippen.',
    'no-figures': () => 'Darin steht keine Statistik, die Letrap kennt. Du kannst die Zahlen auch eintippen.',
    several: () => 'Darin stehen die Statistiken mehrerer Spiele. Füge sie einzeln ein.',
    'wins-differ': (all) =>
      `Das JSON nennt ${wins(all.stated)}, seine Verteilung ergibt aber ${number(all.wins)}. Prüfe die Zahlen unten.`,
    'other-rows': ({ found, wanted }) =>
      `Die Verteilung hat ${counted(found, 'Zeile', 'Zeilen')}, dieses Spiel aber ${wanted}. Ist es das richtige Spiel?`,
  },
};
