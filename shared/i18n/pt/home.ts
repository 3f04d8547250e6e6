import type * as en from '../en/home';
import { numbers } from './basics';

export const home: typeof en.home = {
  tagline: 'Ache a palavra. Ou fuja dela.',
  chooseLanguage: 'Escolha o idioma',
  families: {
    find: 'Ache a palavra',
    boards: 'Muitos tabuleiros',
    twisted: 'Ao contrário',
    clock: 'Contra o relógio',
    own: 'Seus jogos',
  },
  states: {
    new: 'Novo',
    playing: 'Em andamento',
    won: 'Vitória',
    lost: 'Derrota',
    'won-late': 'Vitória em outro dia',
  },
  streak: (count) => `Sequência de ${numbers.number(count)}`,
  practise: (game) => `Treino: ${game}`,
  edit: (game) => `Alterar ou enviar: ${game}`,
  make: 'Crie o seu',
  makeLine: 'Duo com mentiras e sete letras? Pode.',
  words: 'Palavras',
  modifiers: 'Modificadores',
  mode: 'Modo',
  unfinished: 'Em andamento',
  dismiss: (round) => `Descartar: ${round}`,
};
