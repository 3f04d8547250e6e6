/** Races, invitations and rivals. */
import type { Strength, Verdict } from '../../records/race';
import { guesses } from './basics';

const strengths: Record<Strength, { name: string; line: string }> = {
  beginner: { name: 'Beginner', line: 'Slow, and forgets clues.' },
  regular: { name: 'Regular', line: 'Follows every clue.' },
  master: { name: 'Master', line: 'The coach at its best.' },
};

const verdicts: Record<Verdict, (rival: string) => string> = {
  won: (rival) => `You beat ${rival}`,
  lost: (rival) => `${rival} wins`,
  tied: (rival) => `A tie with ${rival}`,
};

export const race = {
  title: 'Races',
  friend: 'A friend',
  coach: (strength: Strength): string => `Coach (${strengths[strength].name})`,
  strengths,
  verdicts,
  waiting: 'Starts when you do',
  played: (rival: string, count: number): string => `${rival} has made ${guesses(count)}.`,
  finished: (rival: string, outcome: string): string => `${rival} has finished: ${outcome}.`,
  yourTime: (time: string): string => `Your time: ${time}`,
  invitation: (name: string, round: string, score: string): string =>
    name
      ? `${name} played Letrap ${round}: ${score}. Can you beat that?`
      : `I played Letrap ${round}: ${score}. Can you beat that?`,
  reply: (name: string, round: string, score: string): string =>
    name
      ? `${name} raced you at Letrap ${round}: ${score}. See how it went:`
      : `I raced you at Letrap ${round}: ${score}. See how it went:`,
  asRace: 'As a race',
  invite: 'Copy invitation',
  inviteLine:
    'Your friend plays this round beside your ghost, which shows your marks at your pace, and no letters.',
  copyReply: 'Copy reply',
  copied: 'Copied. Paste it to your friend',
  tooLong: 'Copied as a plain challenge: this round is too long for a race',
  yourName: 'Your name (optional)',
  withCoach: 'Race the coach',
  withCoachLine: (game: string): string => `It plays ${game} beside you, on the same words.`,
  rivals: 'Rivals',
  noRivals: 'No race yet. Finish a round, and send it with Game → Copy invitation to race.',
  columns: { rival: 'Rival', won: 'Won', lost: 'Lost', tied: 'Tied', last: 'Last race' },
};
