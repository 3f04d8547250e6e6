import type * as en from '../en/data';
import { counted, numbers } from './basics';

const { number } = numbers;

export const data: typeof en.data = {
  historyFile: 'Histórico do Letrap',
  transfers: {
    exported: ({ rounds }) => `Histórico exportado, com ${counted(rounds, 'partida', 'partidas')}.`,
    'list-exported': () => 'Lista exportada.',
    imported: ({ added, known, balances }) =>
      `${counted(added, 'partida adicionada', 'partidas adicionadas')}.${known > 0 ? ` Já estavam aqui: ${number(known)}.` : ''}${balances ? ` Sequências trazidas de outros jogos: ${number(balances)}.` : ''}`,
    unwritable: () =>
      'Não foi possível gravar o arquivo, então nada mudou. Talvez o disco esteja cheio ou a pasta esteja em uso ou seja somente leitura.',
    unreadable: () => 'Nada foi importado: não foi possível ler o arquivo.',
    'too-large': ({ limit }) => `Nada mudou: o arquivo passa do limite de ${number(limit)} MB.`,
    'too-deep': () =>
      'Nada foi importado: o arquivo tem muito mais níveis do que qualquer histórico do Letrap.',
    'not-utf8': () => 'Nada foi importado: o arquivo não é texto em UTF-8. Se você o editou, salve em UTF-8.',
    'not-json': () => 'Nada foi importado: o arquivo está incompleto, danificado ou não é JSON.',
    'not-letrap': () => 'Nada foi importado: esse arquivo não foi exportado pelo Letrap.',
    'newer-file': () =>
      'Nada foi importado: o arquivo é de um Letrap mais novo. Atualize o aplicativo primeiro.',
    'bad-balance': () => 'Nada foi importado: os números que o arquivo traz de outro jogo estão danificados.',
    'bad-round': ({ round, field }) =>
      `Nada foi importado: a partida ${number(round)} do arquivo está danificada (${field}).`,
  },
  storage: {
    recovered: 'Um arquivo salvo estava danificado e foi recuperado da outra cópia.',
    damaged:
      'Parte dos dados salvos estava danificada e não teve conserto. O que deu para ler foi mantido e os arquivos foram guardados à parte.',
    newer:
      'Seu histórico foi salvo por um Letrap mais novo e ficará intacto. Nada do que você jogar agora será salvo até atualizar.',
    unreadable:
      'Alguns arquivos salvos não podem ser lidos agora, talvez porque outro programa os esteja usando. Eles ficam intactos e o Letrap continua tentando.',
    'cannot-save':
      'O Letrap não consegue salvar: talvez o disco esteja cheio ou a pasta seja somente leitura. Dá para continuar jogando.',
  },
  cannotOpen: 'Não foi possível abrir essa partida. Ela continua guardada e nada mais foi afetado.',
  about: {
    licences: 'Licenças',
    credits: [
      'Um jogo de palavras offline. O código está sob a licença MIT.',
      [
        'Palavras em português: VERO e o dicionário de sinônimos do LibreOffice.',
        'Inglês: as listas do jogo do The New York Times, via pacote wordles; word-list; SCOWL; WordNet.',
        'Espanhol: RLA-ES. Francês: Grammalecte e Lefff.',
        'Italiano: Morph-it! Alemão: Morphy e LanguageTool.',
        'Frequências: wordfreq e OpenSubtitles, via OPUS.',
      ].join('\n'),
      'As definições foram escritas por um modelo de IA.',
      'Tipografia: Outfit e JetBrains Mono (OFL 1.1). Feito com Electron e Svelte (MIT).',
    ].join('\n\n'),
  },
};
