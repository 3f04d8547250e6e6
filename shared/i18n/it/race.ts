import type * as en from '../en/race';
import { guesses } from './basics';

const strengths: typeof en.race.strengths = {
  beginner: { name: 'Novizio', line: 'Va piano e scorda gli indizi.' },
  regular: { name: 'Esperto', line: 'Segue tutti gli indizi.' },
  master: { name: 'Maestro', line: 'L’allenatore al suo meglio.' },
};

export const race: typeof en.race = {
  title: 'Duelli',
  friend: 'Rivale senza nome',
  coach: (strength) => `Allenatore (${strengths[strength].name})`,
  strengths,
  verdicts: {
    won: (rival) => `Vittoria contro ${rival}`,
    lost: (rival) => `Sconfitta contro ${rival}`,
    tied: (rival) => `Pareggio con ${rival}`,
  },
  waiting: 'Parte insieme a te',
  played: (rival, count) => `${rival} ha fatto ${guesses(count)}.`,
  finished: (rival, outcome) => `${rival} ha finito: ${outcome}.`,
  yourTime: (time) => `Il tuo tempo: ${time}`,
  invitation: (name, round, score) =>
    name
      ? `${name} ha giocato a Letrap ${round}: ${score}. Sai fare di meglio?`
      : `Ho giocato a Letrap ${round}: ${score}. Sai fare di meglio?`,
  reply: (name, round, score) =>
    name
      ? `${name} ha accettato il tuo duello a Letrap ${round}: ${score}. Guarda com’è finita:`
      : `Ho accettato il tuo duello a Letrap ${round}: ${score}. Guarda com’è finita:`,
  asRace: 'Come duello',
  invite: 'Copia l’invito',
  inviteLine:
    'Chi lo riceve gioca questa partita accanto al tuo fantasma, che mostra i tuoi colori al tuo ritmo, senza le lettere.',
  copyReply: 'Copia la risposta',
  copied: 'Copiato. Incollalo in un messaggio',
  tooLong: 'Copiato come semplice sfida: la partita è troppo lunga per un duello',
  yourName: 'Il tuo nome (facoltativo)',
  withCoach: 'Duello con l’allenatore',
  withCoachLine: (game) => `Gioca accanto a te una partita di ${game}, con le stesse parole.`,
  rivals: 'Rivali',
  noRivals: 'Ancora nessun duello. Finisci una partita e inviala con Gioco → Copia l’invito a un duello.',
  columns: { rival: 'Rivale', won: 'Vinti', lost: 'Persi', tied: 'Pari', last: 'Ultimo' },
};
