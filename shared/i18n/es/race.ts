import type * as en from '../en/race';
import { guesses } from './basics';

const strengths: typeof en.race.strengths = {
  beginner: { name: 'Novato', line: 'Va lento y se despista.' },
  regular: { name: 'Experto', line: 'No pasa nada por alto.' },
  master: { name: 'Maestro', line: 'El entrenador, a fondo.' },
};

export const race: typeof en.race = {
  title: 'Duelos',
  friend: 'Rival sin nombre',
  coach: (strength) => `Entrenador (${strengths[strength].name})`,
  strengths,
  verdicts: {
    won: (rival) => `Victoria contra ${rival}`,
    lost: (rival) => `Derrota contra ${rival}`,
    tied: (rival) => `Empate con ${rival}`,
  },
  waiting: 'Empieza contigo',
  played: (rival, count) => `${rival} lleva ${guesses(count)}.`,
  finished: (rival, outcome) => `${rival} terminó: ${outcome}.`,
  yourTime: (time) => `Tu tiempo: ${time}`,
  invitation: (name, round, score) =>
    name
      ? `${name} jugó a Letrap ${round}: ${score}. ¿Lo superas?`
      : `Jugué a Letrap ${round}: ${score}. ¿Lo superas?`,
  reply: (name, round, score) =>
    name
      ? `${name} aceptó tu duelo en Letrap ${round}: ${score}. Mira cómo quedó:`
      : `Acepté tu duelo en Letrap ${round}: ${score}. Mira cómo quedó:`,
  asRace: 'Como duelo',
  invite: 'Copiar invitación',
  inviteLine:
    'La otra persona juega esta partida junto a tu fantasma, que muestra tus colores a tu ritmo, sin las letras.',
  copyReply: 'Copiar respuesta',
  copied: 'Copiado. Pégalo en un mensaje',
  tooLong: 'Copiado como desafío: la partida es demasiado larga para un duelo',
  yourName: 'Tu nombre (opcional)',
  withCoach: 'Duelo con el entrenador',
  withCoachLine: (game) => `Juega a tu lado una partida de ${game}, con las mismas palabras.`,
  rivals: 'Rivales',
  noRivals: 'Aún no hay duelos. Termina una partida y envíala con Juego → Copiar invitación a un duelo.',
  columns: { rival: 'Rival', won: 'Victorias', lost: 'Derrotas', tied: 'Empates', last: 'Último' },
};
