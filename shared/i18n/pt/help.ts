import type * as en from '../en/help';
import { all, guesses } from './basics';

export const help: typeof en.help = {
  parts: {
    find: (length, rows) =>
      `Descubra a palavra secreta de ${length} letras${rows ? ` em ${guesses(rows)}` : ''}. Digite uma palavra e aperte Enter: as peças mostram se você chegou perto.`,
    findSeveral: (boards, length, rows) =>
      `Descubra ${boards} palavras de ${length} letras em ${guesses(rows)}. Cada palpite vale para todos os tabuleiros ainda não resolvidos.`,
    survive: (rows) =>
      `Jogue ${rows} palavras sem acertar a secreta. É obrigatório seguir todas as pistas, que empurram você para ela. Perde quem digita a palavra ou fica só com ela para jogar.`,
    splitKeys:
      'Quando uma letra aparece, a tecla mostra uma marca para cada tabuleiro, na ordem dos tabuleiros.',
    manyBoards:
      'Cada tabuleiro pequeno resume suas linhas: as letras certas e, sob cada casa, as letras descobertas que ainda cabem ali. Clique em um, ou aperte Page Down, para ver as linhas e as teclas dele.',
    inTurn:
      'Cada tabuleiro fica coberto até o anterior ser resolvido. Aí ele mostra todos os palpites já feitos.',
    headStart: 'O jogo abriu a partida no seu lugar e foi mal. Agora é com você.',
    lies: (inTen, length) =>
      `De cada 10 palpites errados, ${inTen} trazem alguma peça falsa. Desconfiou de uma peça? Clique nela para marcá-la ou use as teclas 1 a ${length} na última linha.`,
    liesLast: (seconds) =>
      seconds
        ? `A mentira se corrige depois de ${seconds} segundos.`
        : 'As mentiras ficam até a palavra ser descoberta.',
    evasive:
      'A palavra ainda não está definida. Ela se esconde entre muitas e escapa de cada palpite com as cores que deixam mais saídas, mas nunca mente. Encurrale-a com o mínimo de palpites.',
    countdown: (seconds) => `Você tem ${seconds} segundos. O tempo começa a contar na primeira letra.`,
    run: (seconds, bonus) =>
      `Depois vem outra e mais outra. Você começa com ${seconds} segundos e ganha ${bonus} a cada palavra.`,
    hintsAt: (left) =>
      left.length === 1
        ? `Quando faltam ${left[0]} segundos, você pode pedir uma dica, que custa pontos.`
        : `Quando faltam ${all(left.map(String))} segundos, você pode pedir dicas, que custam pontos.`,
    hintsEvery: (seconds) => `A cada ${seconds} segundos, você pode pedir uma dica, que custa pontos.`,
    freeHints: 'Empacou? No treino há dicas. A partida em que você usa uma fica marcada como “com ajuda”.',
    accents: 'Não precisa digitar acentos: eles aparecem sozinhos.',
    anyLetters: 'Não há dicionário para estas palavras, então vale qualquer combinação de letras.',
  },
  legend: {
    clues: {
      correct: (letter) => `A letra ${letter} está na palavra, nesta casa.`,
      present: (letter) => `A letra ${letter} está na palavra, em outra casa.`,
      absent: (letter) => `A letra ${letter} não está na palavra.`,
    },
    obligations: {
      correct: (letter) => `Travada: as próximas palavras levam ${letter} nesta casa.`,
      present: (letter) => `Precisa mudar: as próximas levam ${letter} em uma casa nova.`,
      absent: (letter) => `Morta: você não pode mais digitar ${letter}.`,
      spent: (letter) => `Esgotada: não há outro ${letter} na palavra, mas a letra ainda vale.`,
    },
  },
  lieTold: (letter) => `A letra ${letter} jura que está na casa certa…`,
  lieExposed: '…mas mentiu. O canto rasga quando a verdade aparece.',
  dodge: (guess) => `Podia ser ${guess}, então ela foge para palavras que dão poucas pistas.`,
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
    pick: 'Escolher o tabuleiro anterior ou o próximo',
    suspect: 'Mentiroso: marcar uma peça da última linha',
    scramble: 'Embaralhado: escolher e apertar uma tecla',
    close: 'Fechar uma janela ou pausar o relógio',
  },
};
