import type * as en from '../en/race';
import { guesses } from './basics';

const strengths: typeof en.race.strengths = {
  beginner: { name: 'Débutant', line: 'Lent et un peu distrait.' },
  regular: { name: 'Confirmé', line: 'Suit toutes les couleurs.' },
  master: { name: 'Expert', line: 'Le coach en grande forme.' },
};

export const race: typeof en.race = {
  title: 'Duels',
  // A rival is named without an article, so that the name fits anywhere in a sentence.
  friend: 'Anonyme',
  coach: (strength) => `Coach (${strengths[strength].name})`,
  strengths,
  verdicts: {
    won: (rival) => `Victoire contre ${rival}`,
    lost: (rival) => `${rival} l’emporte`,
    tied: (rival) => `Égalité avec ${rival}`,
  },
  waiting: 'Démarre avec vous',
  played: (rival, count) => `${rival} a joué ${guesses(count)}.`,
  finished: (rival, outcome) => `${rival} a terminé : ${outcome}.`,
  yourTime: (time) => `Votre temps : ${time}`,
  invitation: (name, round, score) =>
    name
      ? `${name} a joué à Letrap ${round} : ${score}. Qui dit mieux ?`
      : `J’ai joué à Letrap ${round} : ${score}. Qui dit mieux ?`,
  reply: (name, round, score) =>
    name
      ? `${name} a accepté le duel à Letrap ${round} : ${score}. Voici le résultat :`
      : `J’ai accepté le duel à Letrap ${round} : ${score}. Voici le résultat :`,
  asRace: 'En duel',
  invite: 'Copier l’invitation',
  inviteLine:
    'Votre adversaire joue cette partie à côté de votre fantôme, qui montre vos couleurs à votre rythme, sans les lettres.',
  copyReply: 'Copier la réponse',
  copied: 'Copié. Collez-le dans un message',
  tooLong: 'Copié comme simple défi : la partie est trop longue pour un duel',
  yourName: 'Votre nom (facultatif)',
  withCoach: 'Affronter le coach',
  withCoachLine: (game) => `Il joue à « ${game} » face à vous, avec les mêmes mots.`,
  rivals: 'Adversaires',
  noRivals:
    'Aucun duel pour l’instant. Terminez une partie, puis envoyez-la avec Jeu → Copier l’invitation au duel.',
  columns: { rival: 'Adversaire', won: 'Gagnés', lost: 'Perdus', tied: 'Nuls', last: 'Dernier' },
};
