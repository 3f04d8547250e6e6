import { MOST_BROUGHT } from '../../records/balance';
import type * as en from '../en/bring';
import { counted, numbers, rounds } from './basics';

const { number } = numbers;
const wins = (count: number): string => counted(count, 'vittoria', 'vittorie');

export const bring: typeof en.bring = {
  title: 'Porta qui la tua serie',
  offer: 'Vieni da un altro gioco? Porta qui la tua serie',
  line: 'Copia i numeri dalle statistiche di Parle, Wordle o un gioco simile. La tua serie continua qui con la prossima partita del giorno.',
  json: 'Leggili da un JSON',
  paste: 'Incolla qui il JSON',
  open: 'Apri un file…',
  total: (won, lost) => `${wins(won)} e ${counted(lost, 'sconfitta', 'sconfitte')}`,
  keep: 'Importa',
  replace: 'Sostituisci',
  change: 'Modifica o rimuovi',
  remove: 'Rimuovi',
  brought: (played, streak) =>
    `Comprende i dati di un altro gioco: ${rounds(played)} e una serie di ${number(streak)}.`,
  count: (played) => `${number(played)} da un altro gioco`,
  problems: {
    'not-a-count': ({ value }) => `«${value}» non è un numero intero da 0 a ${number(MOST_BROUGHT)}.`,
    'nothing-played': () => 'Indica quante partite hai giocato.',
    'wins-over-played': (all) =>
      `Le righe danno in tutto ${wins(all.wins)}, ma hai giocato solo ${rounds(all.played)}.`,
    'longest-over-wins': (all) =>
      `Una serie di ${number(all.longest)} non è possibile con ${wins(all.wins)}.`,
    'streak-over-longest': ({ streak, longest }) =>
      `La serie attuale (${number(streak)}) supera la tua serie migliore (${number(longest)}).`,
    'not-json': () => 'Non è un JSON, oppure è incompleto. Puoi anche scrivere i numeri a mano.',
    'no-figures': () => 'Letrap non ci trova nessuna statistica. Puoi anche scrivere i numeri a mano.',
    several: () => 'Contiene le statistiche di più giochi. Incollale un gioco alla volta.',
    'wins-differ': (all) =>
      `Il JSON indica ${wins(all.stated)}, ma la somma delle righe è ${number(all.wins)}. Controlla i numeri qui sotto.`,
    'other-rows': ({ found, wanted }) =>
      `Le vittorie sono distribuite su ${counted(found, 'riga', 'righe')}, ma questo gioco ne ha ${wanted}. È il gioco giusto?`,
  },
};
