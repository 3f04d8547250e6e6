import type * as en from '../en/challenge';

export const challenge: typeof en.challenge = {
  thisRound: 'Con esta partida',
  thisRoundLine: 'La otra persona recibe las mismas palabras, reglas y mentiras.',
  ownWord: 'Con una palabra tuya',
  wordsLabel: (count) => (count === 1 ? 'Tu palabra' : `Tus ${count} palabras`),
  make: 'Crear código',
  show: 'Mostrar la palabra',
  playHere: 'Jugar aquí',
  copyCode: 'Copiar código',
  copyLink: 'Copiar enlace',
  copied: 'Copiado',
  codeLabel: 'Código o enlace de un desafío, un juego o una lista',
  codeLine: 'Tu partida actual queda guardada y puedes retomarla después.',
  play: 'Jugar',
};
