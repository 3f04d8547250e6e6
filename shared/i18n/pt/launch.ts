/** What is said of flags, links, codes and list files that cannot be played. */
import type { LaunchProblem } from '../../records/launch-problem';
import type { Language } from '../../words/languages';
import { LIST_LIMIT_MB } from '../../words/lists/bytes';
import { formatsFor, type Sentences } from '../format';
import { games } from './games';

const { any, counted } = formatsFor('pt-BR');

export const dictionaries: Record<Language, string> = {
  pt: 'dicionário de português',
  en: 'dicionário de inglês',
  es: 'dicionário de espanhol',
  fr: 'dicionário de francês',
  it: 'dicionário de italiano',
  de: 'dicionário de alemão',
};

export const launchProblems: Sentences<LaunchProblem> = {
  'bad-language': ({ value, options }) => `O Letrap não tem o idioma “${value}”. Use ${any(options)}.`,
  'bad-game': ({ value, options }) => `“${value}” não é um jogo. Use ${any(options)}.`,
  'bad-length': ({ value, options }) => `“${value}” não é um tamanho de palavra. Use ${any(options)}.`,
  'bad-link': ({ value }) => `O Letrap não reconhece o link “${value}”.`,
  'not-understood': ({ value }) => `O Letrap não entendeu “${value}”. Use --help para ver as opções.`,
  'no-value': ({ value }) => `Falta um valor depois de “${value}”.`,
  'bad-word': ({ value, language }) =>
    `“${value}” não é uma palavra de 4 a 8 letras do ${dictionaries[language]}.`,
  'word-length': ({ value, length }) => `As palavras desta partida têm ${length} letras, mas “${value}” não.`,
  'word-count': ({ game, least, most }) =>
    `${game ? `O jogo ${games[game].name}` : 'Este jogo'} precisa de ${least < most ? `${least} a ` : ''}${counted(most, 'palavra', 'palavras diferentes')}.`,
  'beside-code': ({ value }) => `O código já traz o jogo e as palavras. Tire a opção ${value}.`,
  'beside-list': ({ value }) => `A lista já traz as palavras. Tire a opção ${value}.`,
  'list-too-short': ({ needed }) =>
    `Este jogo precisa de ${needed} palavras do mesmo tamanho e a lista tem menos.`,
  'needs-dictionary': () => 'Este jogo precisa de um dicionário e a lista não usa nenhum.',
  'list-gone': () => 'Essa lista foi excluída.',
  'list-too-large': ({ file }) => `“${file}” tem mais de ${LIST_LIMIT_MB} MB, o que é demais para uma lista.`,
  'list-not-utf8': ({ file }) =>
    `“${file}” não é um texto em UTF-8. Salve como “CSV UTF-8” ou cole as palavras.`,
  'list-missing': ({ file }) => `O arquivo “${file}” não foi encontrado.`,
  'list-unreadable': ({ file }) => `Não foi possível ler “${file}” como arquivo.`,
  'no-code': () => 'Isso não é um código do Letrap. Os códigos começam com LT1.',
  mistyped: () => 'Esse código está errado ou incompleto. Confira e tente de novo.',
  'newer-code': () => 'Esse código é de uma versão mais nova do Letrap. Atualize o aplicativo para abrir.',
};
