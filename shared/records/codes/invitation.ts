/** The digits of an invitation to race: the sender's play, and then the challenge. */
import { range } from '../../basics/collections';
import type { FinishedRound } from '../../round/stored';
import type { Move } from '../../rules/setup';
import { toKey } from '../../words/alphabet';
import { alphabetOf } from '../../words/words';
import type { Invitation } from './contents';
import { challengeOf, readChallenge, writeChallenge } from './challenge';
import { ensure, write, type Reader } from './digits';
import { readName, writeName } from './fields';

const MOVE_TYPES = ['guess', 'take-back', 'give-up'] as const;
const NO_OR_YES = [false, true];

/** Times are whole seconds, and words are keys. */
export function invitationOf(round: FinishedRound, name: string): Invitation {
  const moves = round.moves.flatMap((move): Move[] => {
    const at = Math.floor(move.at / 1000) * 1000;
    if (move.type === 'guess')
      return [{ type: 'guess', word: toKey(alphabetOf(round.words), move.word), at }];
    return move.type === 'hint' ? [] : [{ type: move.type, at }];
  });
  const assisted = round.assisted || moves.length < round.moves.length;
  return { challenge: challengeOf(round), day: round.day, name, moves, assisted };
}

export function writeInvitation({ challenge, day, name, moves, assisted }: Invitation): number[] {
  const body = writeChallenge(challenge);
  const words = moves.flatMap((move) => (move.type === 'guess' ? [move.word] : []));
  return [
    ...write.large(body.length),
    ...body,
    ...write.large(day),
    ...writeName(name),
    ...write.choice(NO_OR_YES, assisted),
    ...write.keys(alphabetOf(challenge.words).letters, words),
    ...write.large(moves.length),
    ...moves.flatMap(({ type, at }, index) => [
      ...write.choice<string>(MOVE_TYPES, type),
      ...write.large((at - (moves[index - 1]?.at ?? 0)) / 1000),
    ]),
  ];
}

export function readInvitation(read: Reader, seed: number): Invitation {
  const challenge = readChallenge(read.part(read.large()), seed);
  const [day, name, assisted] = [read.large(), readName(read), read.choice(NO_OR_YES)];
  const words = read.keys(alphabetOf(challenge.words).letters, challenge.words.length);
  const count = read.large();
  ensure(count <= read.left);
  let at = 0;
  const moves = range(count).map((): Move => {
    const type = read.choice(MOVE_TYPES);
    at += read.large() * 1000;
    const word = type === 'guess' ? words.shift() : '';
    ensure(word !== undefined);
    return type === 'guess' ? { type, word: word ?? '', at } : { type, at };
  });
  ensure(words.length === 0);
  return { challenge, day, name, moves, assisted };
}
