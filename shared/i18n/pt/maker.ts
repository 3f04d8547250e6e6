import { isLying } from '../../rules/spec';
import type * as en from '../en/maker';
import { all, guesses } from './basics';

export const maker: typeof en.maker = {
  title: 'Crie seu próprio jogo',
  summary(parts, length, { rows, seconds }) {
    const { goal, boards, order, start, marks, clock } = parts;
    const size = length === null ? '' : ` de ${length} letras`;
    const one = `uma palavra${size}${clock === 'run' ? ' atrás da outra' : ''}`;
    const aim =
      goal === 'survive'
        ? `Fuja de ${one} por ${guesses(rows ?? 0)}`
        : `${marks === 'evasive' ? 'Encurrale' : 'Descubra'} ${boards > 1 ? `${boards} palavras${size}` : one}${order === 'in-turn' ? ', uma de cada vez,' : ''}${rows ? ` em ${guesses(rows)}` : ''}`;
    const twists = [
      start === 'head-start' && 'depois de um mau começo',
      isLying(parts) && (marks === 'lying' ? 'com peças que mentem' : 'com peças que mentem muito'),
      marks === 'evasive' && 'enquanto ela foge',
      clock === 'countdown' && `em até ${seconds} segundos`,
      clock === 'run' && 'até o tempo acabar',
    ].filter((twist) => twist !== false);
    return twists.length > 0 ? `${aim}, ${all(twists)}.` : `${aim}.`;
  },
  problems: {
    'survive-boards': 'Fugir só dá com um tabuleiro: nenhuma palavra seguiria as pistas de dois.',
    'survive-marks': 'Para fugir, as cores precisam ser honestas, pois elas decidem o que você pode digitar.',
    'evasive-boards': 'Uma palavra que foge precisa do tabuleiro só para ela.',
    'lies-boards': 'Mentiras só cabem em até quatro tabuleiros. Com mais, ninguém daria conta.',
    'run-boards': 'Uma série de palavras usa um tabuleiro só.',
    'order-boards': 'Um de cada vez pede pelo menos dois tabuleiros.',
    'option-not-offered': 'Este jogo não tem essa regra.',
  },
  parts: {
    goal: 'Objetivo',
    boards: 'Tabuleiros',
    order: 'Ordem',
    start: 'Começo',
    marks: 'Cores',
    clock: 'Relógio',
  },
  choices: {
    goal: { find: 'Achar', survive: 'Fugir' },
    order: { together: 'Juntos', 'in-turn': 'Um de cada vez' },
    start: { empty: 'Vazio', 'head-start': 'Já começado' },
    marks: { honest: 'Honestas', lying: 'Mentem', 'lying-hard': 'Mentem muito', evasive: 'Fogem' },
    clock: { none: 'Nenhum', countdown: 'Regressivo', run: 'Em série' },
  },
  length: 'Letras',
  extras: 'Extras',
  anyway: 'Escolher mesmo assim',
  surprise: 'Surpreenda-me',
  rules: 'As regras',
  name: 'Nome',
  namePrompt: 'Dê um nome ao jogo',
  play: 'Jogar',
  keep: 'Guardar no início',
  kept: 'Já está no início',
  remove: 'Tirar do início',
  send: 'Copiar código',
  sent: 'Código copiado',
};
