/** The dialog of a player's own lists. */
import { LIST_LIMIT_MB } from '../../words/lists/bytes';
import { LONGEST_CLUE, MOST_WORDS } from '../../words/lists/entries';
import type { lists as english } from '../en/lists';
import { formatsFor } from '../format';
import { dictionaries } from './launch';

const { counted, number } = formatsFor('pt-BR');

export const lists: typeof english = {
  title: 'Suas listas',
  open: 'Abrir uma lista de palavras',
  export: 'Exportar a lista',
  add: 'Nova lista',
  name: 'Nome da lista',
  untitled: (count) => `Lista ${count}`,
  words: 'Palavras',
  example:
    'Digite ou cole palavras de 4 a 8 letras.\nAs pistas são opcionais:\n\nplaneta: Marte ou Vênus\nescola\nsapo: vive pulando',
  openFile: 'Abrir arquivo',
  tooLarge: `Isso passa de ${LIST_LIMIT_MB} MB, o que é demais para uma lista.`,
  count: (count) => counted(count, 'palavra', 'palavras'),
  lengths: (least, most) => `${least < most ? `${least} a ` : ''}${most} letras`,
  clues: (count) => counted(count, 'pista', 'pistas'),
  script: 'Dicionário ou alfabeto',
  dictionaries,
  alphabets: { pl: 'Alfabeto polonês', tr: 'Alfabeto turco', ru: 'Alfabeto russo', el: 'Alfabeto grego' },
  noDictionary: 'Sem dicionário',
  withDictionary: 'Vale como palpite qualquer palavra do dicionário ou da sua lista.',
  withoutDictionary: 'Sem dicionário, qualquer combinação de letras vale como palpite.',
  heading: (line) => (line > 1 ? `As linhas 1 a ${line} são o cabeçalho.` : 'A linha 1 é o cabeçalho.'),
  leftOut: 'Ficou de fora',
  line: (line) => `Linha ${number(line)}`,
  causes: {
    'not-a-word': (value) => `“${value}” não é uma única palavra, só de letras.`,
    'other-alphabet': (value) => `“${value}” tem letras de fora do alfabeto da lista.`,
    'too-short': (value) => `“${value}” tem menos de 4 letras.`,
    'too-long': (value) => `“${value}” tem mais de 8 letras.`,
    'open-quote': (value) => `“${value}” vem com aspas fora do lugar.`,
    'same-letters': (value) => `“${value}” se digita igual a uma palavra anterior.`,
    'long-clue': (value) => `“${value}” fica, com a pista cortada em ${LONGEST_CLUE} caracteres.`,
    'too-many': (value) => `“${value}” e as seguintes passam do limite de ${number(MOST_WORDS)} palavras.`,
  },
  more: (count) => `E mais ${number(count)}.`,
  order: 'Ordem',
  inOrder: 'Em ordem',
  shuffled: 'Embaralhada',
  game: 'Jogo',
  play: 'Jogar',
  save: 'Salvar',
  cancel: 'Cancelar',
  edit: 'Editar',
  exportFile: 'Exportar',
  copyCode: 'Copiar código',
  copyLink: 'Copiar link',
  copied: 'Copiado. Quem abrir recebe esta lista.',
  tooLongForCode: 'Esta lista é longa demais para um código. Exporte para enviar.',
  remove: 'Excluir',
  removeQuestion: (name) => `Excluir “${name}”? As partidas que você jogou com ela continuam guardadas.`,
};
