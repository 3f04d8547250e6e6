/** Takes up a race: a friend's invitation or reply, or one against the coach. */
import { isAlike } from '../basics/collections';
import { fingerprint } from '../basics/random';
import type { Invitation } from '../records/codes/contents';
import { invitationOf } from '../records/codes/invitation';
import { puzzleOf, type Rival, type RivalPlay, type Strength } from '../records/race';
import { dailyDeal } from '../round/daily';
import type { FinishedRound } from '../round/stored';
import { answersDealt } from '../rules/terms';
import { listWordsId, wordsId } from '../words/words';
import { choiceOf, presetGame, type Game } from './choices';
import { gameOf } from './deal';
import { navigate, type Arrival, type Destination } from './navigation';
import type { Ports } from './ports';
import { playedOut } from './racing';
import type { Session } from './session';
import { update } from './update';

/** The same play of the same round is one race, however often it is opened. */
function withRace(
  session: Session,
  rival: Rival,
  { rules, modifiers, moves, assisted }: RivalPlay,
  now: number,
): Session {
  if (!session.round) return session;
  const puzzle = puzzleOf(session.round);
  const id = fingerprint(JSON.stringify([puzzle, rival, moves]));
  const race = session.races.find((other) => other.id === id) ?? {
    id,
    puzzle,
    rival,
    rules,
    modifiers,
    moves,
    assisted,
    verdict: null,
  };
  const races = [...session.races.filter((other) => other.id !== id), { ...race, opened: now }];
  return update({ ...session, races }, { type: 'date' }, now);
}

/** The daily that an invitation is to, if it is the same here. A friend to the east may be a day ahead. */
async function dailyFor(
  { settings, today }: Session,
  { challenge, day }: Invitation,
  ports: Ports,
): Promise<Game | null> {
  const words = choiceOf(challenge.words);
  if (!words || day === 0 || day > today + 1) return null;
  const own = { ...gameOf({ kind: 'challenge', challenge }), words };
  const lexicon = await ports.lexicon(challenge.words, []);
  const { seed, answers } = dailyDeal(lexicon, own.id, answersDealt(own.spec), day);
  if (
    seed !== challenge.seed ||
    answers.map((word) => lexicon.read(word).key).join() !== challenge.answers.join()
  )
    return null;
  return challenge.game ? presetGame(settings, challenge.game, words) : own;
}

/** The player's own finished round with an invitation's deal, which makes the invitation a reply. */
async function playedAlready(
  { lists }: Session,
  { challenge }: Invitation,
  ports: Ports,
): Promise<FinishedRound | undefined> {
  const game = gameOf({ kind: 'challenge', challenge }).id;
  const places = [wordsId(challenge.words), ...lists.map(({ id }) => listWordsId(id))];
  const tallies = places.flatMap((words) =>
    (['practice', 'custom'] as const).map((mode) => ({ game, words, mode, day: 0, seed: challenge.seed })),
  );
  const puzzle = puzzleOf({ ...challenge, deal: challenge });
  return (
    (await ports.history('finished', tallies)).find((round) => round && puzzleOf(round) === puzzle) ??
    undefined
  );
}

export async function acceptInvitation(
  session: Session,
  invitation: Invitation,
  ports: Ports,
): Promise<Arrival> {
  const { challenge, day, name, moves, assisted } = invitation;
  const game = await dailyFor(session, invitation, ports);
  const round = game ? undefined : await playedAlready(session, invitation, ports);
  const to: Destination = round
    ? { type: 'visit', round }
    : { type: 'round', request: game ? { kind: 'daily', game, day } : { kind: 'challenge', challenge } };
  const next = await navigate(session, to, ports);
  if ('code' in next || !next.round) return next;
  // Nobody races their own invitation.
  const { result } = next.round;
  const own = result && invitationOf({ ...next.round, result }, session.settings.playerName);
  if (own?.name === name && isAlike(own.moves, moves)) return next;
  const theirs = { ...challenge.spec, moves, assisted };
  return withRace(next, { name }, { ...theirs, moves: playedOut(next.round, theirs) }, ports.now());
}

/** The coach joins the round in play, or else a practice round of the game in view. */
export async function raceCoach(session: Session, coach: Strength, ports: Ports): Promise<Arrival> {
  const ready = update(session, { type: 'dialog', dialog: null }, ports.now());
  const next =
    ready.round?.result === null ? ready : await navigate(ready, { type: 'go', mode: 'practice' }, ports);
  if ('code' in next || !next.round) return next;
  const { spec, deal, streak, words } = next.round;
  const moves = await ports.rivalMoves({ spec, deal, streak }, words, next.lists, coach);
  return withRace(next, { coach }, { ...spec, moves, assisted: false }, ports.now());
}
