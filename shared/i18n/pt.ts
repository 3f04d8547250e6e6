import type { Strings } from '.';
import { formatsFor, upper } from './format';

const locale = 'pt-BR';
const { counted, all, any, ...numbers } = formatsFor(locale);
const { number, decimal, percent } = numbers;

const nth = (slot: number): string => `${slot + 1}ª`;
const guesses = (count: number): string => counted(count, 'palpite', 'palpites');
const words = (count: number): string => counted(count, 'palavra', 'palavras');
const rounds = (count: number): string => counted(count, 'partida', 'partidas');
const answers = (count: number): string => counted(count, 'resposta', 'respostas');
const languageNames = { en: 'inglês', pt: 'português' };

const LIAR_FLAGS =
  'Desconfiou de uma peça? Clique nela para marcá-la, ou use as teclas 1 a 5 na última linha.';

const games: Strings['games'] = {
  classic: {
    name: 'Clássico',
    line: 'Descubra a palavra em seis palpites.',
    how: [
      'Descubra a palavra secreta de cinco letras em seis palpites. Digite uma palavra e aperte Enter: as peças mostram se você chegou perto.',
    ],
  },
  duo: {
    name: 'Duo',
    line: 'Duas palavras em sete palpites.',
    how: [
      'Descubra duas palavras em sete palpites. Cada palpite vale para os dois tabuleiros, e o tabuleiro resolvido sai do jogo.',
      'Quando uma letra aparece, a tecla se divide ao meio, um lado para cada tabuleiro.',
    ],
  },
  quad: {
    name: 'Quadra',
    line: 'Quatro palavras em nove palpites.',
    how: [
      'Descubra quatro palavras em nove palpites. Cada palpite vale para os quatro tabuleiros, e o tabuleiro resolvido sai do jogo.',
      'Quando uma letra aparece, a tecla se divide em quatro, um canto para cada tabuleiro.',
    ],
  },
  reverse: {
    name: 'OMRET',
    line: 'Sobreviva a cinco palpites sem acertar.',
    how: [
      'Jogue cinco palavras sem acertar a secreta. Cada marca é uma obrigação que empurra você para ela.',
      'Você perde se digitar a palavra ou se ela virar a única jogada possível. Não vale repetir palavra.',
    ],
  },
  liar: {
    name: 'Mentiroso',
    line: 'Vença o relógio com peças que mentem.',
    how: [
      'Descubra a palavra em sete palpites e 90 segundos. O relógio dispara na primeira letra.',
      'De cada dez palpites errados, seis trazem alguma peça falsa. A mentira se corrige depois de 45 segundos.',
      `As dicas são liberadas quando faltam 70, 45 e 20 segundos, e custam pontos. ${LIAR_FLAGS}`,
    ],
  },
  'liar-hard': {
    name: 'Mentiroso Difícil',
    line: 'Metade do tempo e mais mentiras.',
    how: [
      'Descubra a palavra em seis palpites e 45 segundos. O relógio dispara na primeira letra.',
      'De cada dez palpites errados, oito trazem alguma peça falsa. A mentira se corrige depois de 30 segundos.',
      `Uma dica é liberada quando faltam 15 segundos, e custa pontos. ${LIAR_FLAGS}`,
    ],
  },
  endless: {
    name: 'Mentiroso Sem Fim',
    line: 'Cada acerto rende mais tempo.',
    how: [
      'Acerte quantas palavras puder. Você começa com 90 segundos e ganha 45 a cada acerto. Os palpites são ilimitados.',
      'De cada dez palpites errados, seis trazem alguma peça falsa. A mentira se corrige depois de 45 segundos.',
      `Uma dica é liberada a cada 36 segundos, e custa pontos. ${LIAR_FLAGS}`,
    ],
  },
  evasive: {
    name: 'Fujão',
    line: 'A palavra vive mudando. Encurrale-a.',
    how: [
      'Nenhuma palavra foi escolhida. Cada palpite recebe as marcas que deixam mais palavras possíveis, mas elas nunca mentem.',
      'Feche o cerco até ela não ter para onde fugir. Os palpites são ilimitados: quanto menos, melhor.',
    ],
  },
};

export const pt: Strings = {
  locale,
  ...numbers,
  tagline: 'Ache a palavra. Ou fuja dela.',
  chooseLanguage: 'Escolha o idioma',
  languages: { pt: 'Português (Brasil)', en: 'English (US)' },
  games,
  kinds: {
    daily: 'Diário',
    archive: 'Arquivo',
    practice: 'Treino',
    custom: 'Personalizado',
    challenge: 'Desafio',
  },
  dayNumber: (day) => `nº ${day}`,
  rules: {
    'keep-found': {
      name: 'Manter letras descobertas',
      line: 'Letras certas ficam no lugar, e as já descobertas têm de ser usadas.',
    },
    'every-clue': {
      name: 'Respeitar todas as pistas',
      line: 'Só vale palavra que ainda possa ser a resposta.',
    },
    'common-only': {
      name: 'Só palavras comuns',
      line: 'Só valem palavras da lista de respostas. Bem mais difícil.',
    },
    'ambers-move': { name: 'Mover todas as amarelas', line: 'Com a regra desligada, basta mover uma delas.' },
  },
  anyAmber: 'Basta uma amarela',
  modifiers: {
    flashlight: { name: 'Lanterna', line: 'Só os dois últimos palpites ficam à vista.' },
    scramble: { name: 'Embaralhado', line: 'Só vale o teclado da tela, que se embaralha a cada palpite.' },
    abjad: { name: 'Abjad', line: 'As vogais não dão pista.' },
  },
  themes: { system: 'Do sistema', light: 'Claro', dark: 'Escuro' },
  layouts: {
    qwerty: 'QWERTY',
    azerty: 'AZERTY',
    qwertz: 'QWERTZ',
    dvorak: 'Dvorak',
    colemak: 'Colemak',
    alphabetical: 'Alfabético',
  },

  menus: {
    game: '&Jogo',
    edit: 'E&ditar',
    mode: '&Modo',
    rules: '&Regras',
    modifiers: 'M&odificadores',
    language: '&Idioma',
    view: '&Exibir',
    help: '&Ajuda',
    theme: 'Tema',
    layout: 'Layout do teclado',
    volume: 'Volume',
  },
  commands: {
    home: 'Todos os jogos',
    new: 'Nova partida de treino',
    hint: 'Dica',
    pause: 'Pausar',
    'give-up': 'Desistir',
    share: 'Copiar resultado',
    'share-picture': 'Copiar resultado como imagem',
    review: 'Análise',
    challenge: 'Desafiar alguém…',
    'enter-code': 'Digitar código de desafio…',
    statistics: 'Estatísticas',
    archive: 'Arquivo',
    export: 'Exportar histórico…',
    import: 'Importar histórico…',
    count: 'Palavras restantes',
    pool: 'Lista de palavras',
    contrast: 'Cores para daltonismo',
    sound: 'Som',
    rules: 'Como jogar',
    shortcuts: 'Atalhos de teclado',
    about: 'Sobre o Letrap',
  },
  roles: {
    quit: 'Sair',
    close: 'Fechar janela',
    minimize: 'Minimizar',
    hide: 'Ocultar Letrap',
    hideOthers: 'Ocultar outros',
    unhide: 'Mostrar tudo',
    undo: 'Desfazer',
    redo: 'Refazer',
    cut: 'Recortar',
    copy: 'Copiar',
    paste: 'Colar',
    selectAll: 'Selecionar tudo',
    zoomIn: 'Aumentar zoom',
    zoomOut: 'Diminuir zoom',
    resetZoom: 'Tamanho real',
    togglefullscreen: 'Tela cheia',
  },

  guesses,
  words,
  points: (count) => counted(count, 'ponto', 'pontos'),
  close: 'Fechar',
  board: (index) => `Tabuleiro ${index}`,
  row: (index) => `Linha ${index}`,
  keyboard: 'Teclado',
  keys: { enter: 'Enter', backspace: 'Apagar', space: 'Espaço', escape: 'Esc' },
  marks: {
    correct: 'certa',
    present: 'em outro lugar',
    absent: 'ausente',
    spent: 'esgotada',
    vowel: 'vogal',
  },
  trapMarks: {
    correct: 'travada',
    present: 'tem de mudar',
    absent: 'morta',
    spent: 'esgotada',
    vowel: 'vogal',
  },
  tile: {
    empty: 'vazia',
    suspect: 'suspeita',
    hint: 'dica',
    lied: (mark) => `mentiu: aparecia como ${mark}`,
    lockedTo: (letter) => `travada em ${upper(letter)}`,
  },
  refusals: {
    short: () => 'Faltam letras',
    unknown: () => 'Palavra inválida',
    uncommon: () => 'Essa existe, mas aqui só valem palavras comuns',
    repeated: () => 'Você já jogou essa palavra',
    scrambled: () => 'Embaralhado: use o teclado da tela, ou as setas e o Espaço',
    'no-hint-slot': () => 'A dica precisa de uma casa vazia',
    locked: ({ letter, slot }) => `A ${nth(slot)} letra está travada em ${upper(letter)}`,
    dead: ({ letter, slot }) => `O ${upper(letter)} está morto: escolha outra ${nth(slot)} letra`,
    'must-move': ({ letter, slots }) => `O ${upper(letter)} tem de ir para a ${any(slots.map(nth))} casa`,
    'move-one': ({ letters }) => `Leve ${any(letters.map(upper))} para uma casa nova`,
    'in-slot': ({ letter, slot }) => `A ${nth(slot)} letra tem de ser ${upper(letter)}`,
    'not-in-slot': ({ letter, slot }) => `A ${nth(slot)} letra não pode ser ${upper(letter)}`,
    'at-least': ({ letter, count }) =>
      count === 1
        ? `A palavra precisa ter ${upper(letter)}`
        : `A palavra precisa ter ${count} letras ${upper(letter)}`,
    'at-most': ({ letter, count }) =>
      count === 0
        ? `A palavra não tem ${upper(letter)}`
        : `A palavra só tem ${counted(count, 'letra', 'letras')} ${upper(letter)}`,
  },
  waiting: 'A mudança vale a partir da próxima partida',
  assisted: 'Com ajuda',

  wordsLeft: (count) => `${count === 1 ? 'Resta' : 'Restam'} ${words(count)}`,
  pool: {
    left: (count) => (count === 1 ? 'palavra restante' : 'palavras restantes'),
    filter: 'Filtrar: ado ou c_s',
    live: 'Ainda em jogo',
    struckBy: (guess, word) =>
      word === null ? `Eliminadas no palpite ${guess}` : `Eliminadas por ${upper(word)}`,
    unlisted: (count) => `${number(count)} fora da lista`,
    noMatch: 'Nenhuma palavra em jogo combina.',
  },

  clock: 'Tempo restante',
  clockWaits: 'O relógio dispara na primeira letra',
  paused: 'Em pausa',
  resume: 'Continuar',
  hintIn: (seconds) => `Dica em ${seconds} s`,
  noHints: 'Sem dicas',
  nextWord: 'Acertou! Mais tempo e palavra nova',
  speech: {
    correction: (row, slot, tile) => `Correção na linha ${row}, ${nth(slot)} letra: ${tile}.`,
    hint: (letter, slot) => `Dica: a ${nth(slot)} letra é ${upper(letter)}.`,
    hintReady: 'Há uma dica disponível.',
    secondsLeft: (seconds) => `Faltam ${seconds} segundos.`,
    answers: (list) => `${list.length === 1 ? 'A palavra era' : 'As palavras eram'} ${all(list)}.`,
  },

  wonIn: (count) => (count === 1 ? 'Acertou de primeira' : `Acertou em ${guesses(count)}`),
  outcomes: {
    lost: 'Acabaram os palpites',
    'gave-up': 'Você desistiu',
    survived: 'Você sobreviveu',
    found: 'Acertou… e perdeu',
    cornered: 'Sem saída',
    timeout: 'Acabou o tempo',
  },
  outcomeTags: {
    won: 'Vitória',
    lost: 'Derrota',
    survived: 'Sobreviveu',
    found: 'Caiu',
    cornered: 'Sem saída',
    timeout: 'Tempo esgotado',
  },
  result: {
    again: 'Jogar de novo',
    share: 'Compartilhar',
    narrowest: (count) => `No maior aperto, ${count === 1 ? 'restava' : 'restavam'} ${words(count)}.`,
    liesMarked: 'As peças de canto rasgado mentiram.',
    lookUp: (word) => `Ver ${upper(word)} no dicionário, pelo navegador`,
    nextDaily: (time) => `Próximo diário em ${time}`,
    newDaily: 'Jogar o diário de hoje',
    copied: 'Resultado copiado',
    pictureCopied: 'Imagem copiada',
    copyFailed: 'Não foi possível copiar a imagem',
    scoreLines: {
      base: () => 'Acerto',
      guesses,
      time: (seconds) => `${seconds} s de sobra`,
      lies: (count) => counted(count, 'mentira', 'mentiras'),
      hints: (count) => counted(count, 'dica', 'dicas'),
      streak: (count) => `Sequência de ${number(count)}`,
      loss: () => 'Derrota',
      word: () => '',
    },
  },

  home: {
    states: { new: 'Novo', playing: 'Em andamento', won: 'Vitória', lost: 'Derrota' },
    streak: (count) => `Sequência ${number(count)}`,
    modifiers: 'Modificadores',
    mode: 'Modo',
    unfinished: 'Em andamento',
  },
  help: {
    example: {
      answer: 'pedra',
      guesses: { correct: 'pulso', present: 'curso', absent: 'muito', spent: 'chata' },
    },
    legend: {
      correct: (letter) => `O ${letter} está na palavra, nesta casa.`,
      present: (letter) => `O ${letter} está na palavra, em outra casa.`,
      absent: (letter) => `O ${letter} não está na palavra.`,
    },
    trapLegend: {
      correct: (letter) => `Travada: as próximas palavras levam ${letter} nesta casa.`,
      present: (letter) => `Tem de mudar: as próximas levam ${letter} em uma casa nova.`,
      absent: (letter) => `Morta: você não pode mais digitar ${letter}.`,
      spent: (letter) => `Esgotada: não há outro ${letter} na palavra, mas a letra ainda vale.`,
    },
    accents: 'Não precisa digitar acentos nem cedilha: eles aparecem sozinhos.',
    options: 'No menu Regras',
    start: 'Jogar',
    typing: 'Durante a partida',
    menu: 'Em qualquer tela',
    keys: {
      submit: 'Enviar o palpite',
      erase: 'Apagar uma letra',
      step: 'Mover o cursor',
      skip: 'Deixar uma casa em branco',
      recall: 'Recuperar a palavra recusada',
      suspect: 'Mentiroso: marcar uma peça da última linha',
      scramble: 'Embaralhado: escolher e apertar uma tecla',
      close: 'Fechar uma janela ou pausar o relógio',
    },
  },

  statistics: {
    game: 'Jogo',
    language: 'Idioma',
    played: 'Partidas',
    wins: 'Vitórias',
    losses: 'Derrotas',
    winRate: 'Taxa de vitória',
    currentStreak: 'Sequência atual',
    longestStreak: 'Maior sequência',
    meanGuesses: 'Palpites por vitória',
    total: 'Pontuação total',
    high: 'Recorde',
    best: { total: 'Melhor partida', best: 'Melhor partida' },
    distribution: {
      win: 'Vitórias, por palpites',
      loss: 'Derrotas, por palpite',
      words: 'Partidas, por acertos',
    },
    others: { win: 'Perdeu', loss: 'Sobreviveu', words: '' },
    calendar: 'Diários',
    calendarHelp: 'Escolha um dia para jogar ou rever.',
    earlier: 'Mês anterior',
    later: 'Próximo mês',
    scores: 'Últimas pontuações',
    openers: 'Palavras iniciais favoritas',
    rounds: 'Partidas anteriores',
    more: 'Mostrar mais',
    none: 'Nenhuma partida terminada ainda.',
    customNote: 'Desafios e partidas personalizadas não entram nas estatísticas.',
  },
  historyFile: 'Histórico do Letrap',
  transfers: {
    exported: (detail) => `Histórico exportado, com ${rounds(detail.rounds)}.`,
    imported: ({ added, known }) =>
      `${counted(added, 'partida adicionada', 'partidas adicionadas')}.${known > 0 ? ` Já estavam aqui: ${number(known)}.` : ''}`,
    unwritable: () =>
      'Não foi possível gravar o arquivo. O disco pode estar cheio, ou a pasta é somente leitura.',
    unreadable: () => 'Nada foi importado: não foi possível ler o arquivo.',
    'too-large': ({ limit }) => `Nada foi importado: o arquivo passa do limite de ${limit} MB.`,
    'not-utf8': () => 'Nada foi importado: o arquivo não é texto em UTF-8. Se você o editou, salve em UTF-8.',
    'not-json': () => 'Nada foi importado: o arquivo está incompleto, danificado ou não é JSON.',
    'not-letrap': () => 'Nada foi importado: esse arquivo não foi exportado pelo Letrap.',
    'newer-file': () =>
      'Nada foi importado: o arquivo é de um Letrap mais novo. Atualize o aplicativo primeiro.',
    'bad-round': ({ round, field }) =>
      `Nada foi importado: a partida ${number(round)} do arquivo está danificada (${field}).`,
  },
  storage: {
    recovered: 'Um arquivo salvo estava danificado e foi recuperado da outra cópia.',
    damaged:
      'Um arquivo salvo e sua cópia estavam danificados. O que deu para ler foi mantido, e os arquivos foram guardados à parte.',
    newer:
      'Seu histórico foi salvo por um Letrap mais novo e ficará intacto. Nada do que você jogar agora será salvo até atualizar.',
    'cannot-save':
      'O Letrap não consegue salvar: o disco pode estar cheio, ou a pasta é somente leitura. Dá para continuar jogando.',
  },

  challenge: {
    thisRound: 'Com esta partida',
    thisRoundLine: 'A pessoa recebe as mesmas palavras, regras e mentiras.',
    ownWord: 'Com uma palavra sua',
    wordsLabel: (count) => (count === 1 ? 'Sua palavra' : `Suas ${count} palavras`),
    make: 'Criar código',
    copyCode: 'Copiar código',
    copyLink: 'Copiar link',
    copied: 'Copiado',
    codeLabel: 'Código ou link do desafio',
    codeLine: 'A partida atual fica guardada, e você pode voltar a ela depois.',
    play: 'Jogar',
  },
  launchProblems: {
    'bad-language': ({ value, options }) => `“${value}” não é um idioma. Use ${any(options)}.`,
    'bad-game': ({ value, options }) => `“${value}” não é um jogo. Use ${any(options)}.`,
    'bad-word': ({ value, language }) =>
      `“${value}” não é uma palavra de cinco letras do dicionário de ${languageNames[language]}.`,
    'bad-link': ({ value }) => `O Letrap não reconhece o link “${value}”.`,
    'word-count': ({ game, least, most }) =>
      `O ${games[game].name} precisa de ${least < most ? `${least} a ` : ''}${counted(most, 'palavra', 'palavras diferentes')}.`,
    'no-code': () => 'Isso não é um código de desafio. Os códigos começam com LT1.',
    mistyped: () => 'Esse código está errado ou incompleto. Confira e tente de novo.',
    'newer-code': () => 'Esse desafio é de outra versão do Letrap. Atualize o aplicativo para jogar.',
  },

  review: {
    working: 'O técnico está pensando',
    failed: 'O técnico não conseguiu analisar esta partida.',
    skill: 'Habilidade',
    luck: 'Sorte',
    answers: (before, after) =>
      `${number(before)} → ${counted(after, 'resposta possível', 'respostas possíveis')}`,
    solved: (before) => `${number(before)} → acertou`,
    agreed: 'O técnico concorda.',
    choice: 'Técnico:',
    reasons: {
      only: () => 'Era a única resposta que restava.',
      known: () => 'Um tabuleiro só tinha essa resposta, e jogá-la testa os outros de graça.',
      doomed: () => 'A essa altura, nenhuma palavra salvava a partida.',
      'might-be': ({ among }) =>
        `Podia ser a resposta e, se não fosse, mostraria qual das ${number(among)} era.`,
      'last-row': ({ among }) => `Na última linha só vence uma resposta possível, e havia ${number(among)}.`,
      splits: ({ among, groups, largest }) =>
        largest === 1
          ? `Mostra qual das ${answers(among)} é a certa.`
          : `Divide ${answers(among)} em ${number(groups)} grupos, nenhum com mais de ${number(largest)}.`,
      'splits-and-might-be': ({ among, groups }) =>
        `Podia ser a resposta, e divide as ${answers(among)} em ${number(groups)} grupos.`,
      corners: ({ largest }) => `Para onde quer que a palavra fuja, deixa no máximo ${answers(largest)}.`,
      'all-boards': ({ left }) =>
        `É a que mais rende nos tabuleiros: deixa cerca de ${answers(Math.round(left))} no total.`,
      safest: ({ chance }) => `É a que guarda mais saídas, com ${percent(chance)} de chance de sobreviver.`,
      likeliest: ({ chance }) =>
        `Descontadas as mentiras, tinha ${percent(chance)} de chance de ser a resposta.`,
      'tests-lies': ({ bits }) =>
        `É a que melhor separa as respostas prováveis: ${decimal(bits)} bits, se nenhuma peça mentir.`,
    },
    outlook: {
      guesses: (played, best) =>
        `Palpites esperados daqui: ${decimal(played)}${played === best ? '' : `, contra ${decimal(best)} do técnico`}.`,
      survival: (played, best) =>
        `Chance de sobreviver: ${percent(played)}${played === best ? '' : `, contra ${percent(best)} do técnico`}.`,
    },
    left: 'Ainda em jogo:',
    lies: (count) =>
      count === 0 ? 'Nenhuma peça mentiu.' : `${counted(count, 'peça mentiu', 'peças mentiram')}.`,
    answerChance: (chance) =>
      `A resposta certa ficou com ${chance < 0.001 ? 'menos de 0,1%' : percent(chance)} de probabilidade.`,
    trapClosed: 'A armadilha se fechou aqui',
    chart: 'Respostas possíveis após cada palpite',
    you: 'Você',
    coach: 'Técnico',
    method:
      'A habilidade compara seu palpite com o do técnico, a partir do que você via. A sorte é a parcela das respostas possíveis que teria deixado você em situação pior.',
  },

  about: {
    licences: 'Licenças',
    credits: [
      'Um jogo de palavras offline. O código está sob a licença MIT.',
      'Palavras em português: VERO, © Raimundo Santos Moura e equipe (MPL 2.0), ordenadas com dados do OpenSubtitles, via OPUS (ODC-BY).',
      'Palavras em inglês: listas de domínio público reunidas por Stuart P. Bentley.\nDefinições: WordNet, © Universidade de Princeton.',
      'Fontes: Outfit e JetBrains Mono (OFL 1.1). Feito com Electron e Svelte (MIT).',
    ].join('\n\n'),
  },
};
