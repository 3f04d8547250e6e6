import type * as en from '../en/challenge';

export const challenge: typeof en.challenge = {
  thisRound: 'Con questa partita',
  thisRoundLine: 'Chi la riceve trova le stesse parole, regole e bugie.',
  ownWord: 'Con una parola tua',
  wordsLabel: (count) => (count === 1 ? 'La tua parola' : `Le tue ${count} parole`),
  make: 'Crea codice',
  show: 'Mostra la parola',
  playHere: 'Gioca qui',
  copyCode: 'Copia codice',
  copyLink: 'Copia link',
  copied: 'Copiato',
  codeLabel: 'Codice o link di una sfida, un gioco o una lista',
  codeLine: 'La partita in corso resta salvata e puoi riprenderla dopo.',
  play: 'Gioca',
};
