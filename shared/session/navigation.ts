/** Moves between rounds. Each step takes a session and gives the next, asking the world only through its ports. */
import { isOneOf } from '../basics/collections';
import { tallyOf } from '../records/history';
import type { LaunchProblem } from '../records/launch-problem';
import { LOCALES, type SavedSession, type Settings } from '../records/saved';
import { restore, toSaved } from '../round/round';
import { isBegun, MODE_OF, reopened, type FinishedRound, type SavedRound } from '../round/stored';
import type { PresetId } from '../rules/presets';
import { specKey } from '../rules/spec';
import { traitsOf } from '../rules/traits';
import { toKey } from '../words/alphabet';
import { alphabetOf, wordsId } from '../words/words';
import { choiceId, chosenWords, gameInView, gameOn, presetGame, type Game } from './choices';
import { deal, gameOf, streakBefore, tallyFor, type RoundRequest } from './deal';
import { placeOf } from './parking';
import type { Ports } from './ports';
import { emptySession, type Session } from './session';
import { update } from './update';

export type WordsChange = Partial<Pick<Settings, 'language' | 'length' | 'list'>>;

export type Destination =
  /** Without a mode, it resumes the round that was left there. Without a game, it stays with the one in view. */
  | { type: 'go'; game?: PresetId | Game; mode?: Settings['mode'] }
  | { type: 'round'; request: RoundRequest }
  | { type: 'words'; change: WordsChange }
  | { type: 'play-list'; list: string; game: PresetId }
  | { type: 'resume'; id: string }
  | { type: 'visit'; round: FinishedRound | SavedRound }
  /** Notices a new date, or rounds that were finished somewhere else. */
  | { type: 'check-date' | 'check-history' };

export type Arrival = Session | LaunchProblem;

function unfinished({ round, parked }: Session): SavedRound[] {
  return round && !round.result ? [toSaved(round), ...parked] : parked;
}

/** A visit leaves the mode and the round to come back to as they were. */
async function open(session: Session, saved: SavedRound, ports: Ports, isVisit = false): Promise<Session> {
  const round = restore(saved, await ports.lexicon(saved.words, session.lists));
  return update(session, { type: 'open', round, isVisit }, ports.now());
}

function finishedElsewhere(rounds: readonly SavedRound[], ports: Ports): Promise<(FinishedRound | null)[]> {
  return ports.history(
    'finished',
    rounds.map((round) => ({ ...tallyOf(round), id: round.id, day: round.day })),
  );
}

/** Start-up may wait for the history only for a daily, of which it holds few. */
function mayWait({ day, result }: SavedRound): boolean {
  return day > 0 && !result;
}

function withoutRounds(session: Session, rounds: readonly SavedRound[]): Session {
  const isKept = ({ id }: { id: string }): boolean => rounds.every((round) => round.id !== id);
  const { round, parked } = session;
  return { ...session, round: round && isKept(round) ? round : null, parked: parked.filter(isKept) };
}

/** The history has the last word on whether a round is finished, and on the streak that its score depends on. */
async function resume(session: Session, round: SavedRound, ports: Ports): Promise<Session> {
  const isOpen = round.id === session.round?.id;
  const [record] = isOpen && !mayWait(round) ? [] : await finishedElsewhere([round], ports);
  if (record) return open(withoutRounds(session, [round]), reopened(record), ports);
  if (isOpen) return session;
  const streak = traitsOf(round.spec).scoring === 'total' ? await streakBefore(round, ports) : round.streak;
  return open(session, { ...round, streak }, ports);
}

function isRequested(round: SavedRound, request: RoundRequest): boolean {
  const keys = round.deal.answers.map((word) => toKey(alphabetOf(round.words), word)).join();
  const words =
    request.kind === 'challenge' ? wordsId(request.challenge.words) : choiceId(request.game.words);
  if (round.game !== gameOf(request).id || wordsId(round.words) !== words) return false;
  if (request.kind === 'daily') return MODE_OF[round.kind] === 'daily' && round.day === request.day;
  if (round.kind !== request.kind) return false;
  if (request.kind !== 'challenge') return request.kind === 'practice' || keys === request.answers.join();
  const { seed, spec, answers } = request.challenge;
  return round.deal.seed === seed && specKey(round.spec) === specKey(spec) && keys === answers.join();
}

/** The parked round that was asked for, the finished daily, or else a new round. */
async function grant(session: Session, request: RoundRequest, ports: Ports): Promise<Arrival> {
  const begun = unfinished(session).find((round) => isRequested(round, request));
  if (begun) return resume(session, begun, ports);
  if (request.kind === 'daily') {
    const [record] = await ports.history('finished', [
      { ...tallyFor(request.game, 'daily'), day: request.day },
    ]);
    if (record) return open(session, reopened(record), ports);
  }
  const day = request.kind === 'daily' ? request.day : session.today;
  const dated = request.kind === 'challenge' ? request : { ...request, game: gameOn(request.game, day) };
  const round = await deal(session, dated, ports);
  return 'code' in round ? round : open(session, round, ports);
}

async function go(
  session: Session,
  game: Game,
  mode: Settings['mode'] | undefined,
  ports: Ports,
): Promise<Arrival> {
  const { settings, today, round } = session;
  const place = placeOf(game.id, choiceId(game.words));
  if (!mode) {
    const left = session.parked.find(
      ({ id, kind }) => id === session.left[place] && [settings.mode, 'custom'].includes(MODE_OF[kind]),
    );
    if (left) return resume(session, left, ports);
    if (round && placeOf(round.game, wordsId(round.words)) === place) return session;
  }
  // A list has no dailies.
  const isDaily = (mode ?? settings.mode) === 'daily' && !('list' in game.words);
  return grant(session, isDaily ? { game, kind: 'daily', day: today } : { game, kind: 'practice' }, ports);
}

/** A language or a length takes the place of a list. The interface follows a language that it speaks. */
export function chooseWords(session: Session, change: WordsChange, now: number): Session {
  const { language } = change;
  const locale = !session.settings.isLocaleFixed && isOneOf(LOCALES, language) ? { locale: language } : {};
  return update(session, { type: 'settings', change: { list: null, ...change, ...locale } }, now);
}

/** A daily that nobody has touched gives way to the new one when the date changes. */
async function checkDate(session: Session, ports: Ports): Promise<Arrival> {
  const { round, today, dialog, settings } = session;
  const isUntouched = round?.result === null && !isBegun(round) && round.draft.text.trim() === '';
  if (!isUntouched || round.kind !== 'daily' || round.day >= today) return session;
  const next = await go(session, gameInView(settings, round), 'daily', ports);
  return 'code' in next ? next : { ...next, dialog: dialog ?? next.dialog };
}

async function checkHistory(session: Session, ports: Ports): Promise<Session> {
  const rounds = unfinished(session);
  const records = await finishedElsewhere(rounds, ports);
  const over = rounds.filter((_, index) => records[index]);
  if (over.length === 0) return session;
  const record = records[rounds.findIndex(({ id }) => id === session.round?.id)];
  const rest = withoutRounds(session, over);
  return record ? open(rest, reopened(record), ports, true) : rest;
}

export async function navigate(before: Session, to: Destination, ports: Ports): Promise<Arrival> {
  const session = update(before, { type: 'date' }, ports.now());
  const { settings, round } = session;
  switch (to.type) {
    case 'go': {
      const game = typeof to.game === 'string' ? presetGame(settings, to.game) : to.game;
      return go(session, game ?? gameInView(settings, round), to.mode, ports);
    }
    case 'round':
      return grant(session, to.request, ports);
    case 'words': {
      const next = chooseWords(session, to.change, ports.now());
      const game = { ...gameInView(settings, round), words: chosenWords(next.settings) };
      return round ? go(next, game, undefined, ports) : next;
    }
    case 'play-list': {
      // The list may have been edited since these were dealt.
      const untouched = unfinished(session).filter((own) => own.words.list?.id === to.list && !isBegun(own));
      const next = chooseWords(withoutRounds(session, untouched), { list: to.list }, ports.now());
      return go({ ...next, dialog: null }, presetGame(next.settings, to.game), 'practice', ports);
    }
    case 'resume': {
      const parked = session.parked.find(({ id }) => id === to.id);
      return parked ? resume(session, parked, ports) : session;
    }
    case 'visit':
      return open(session, reopened(to.round), ports, true);
    case 'check-date':
      return checkDate(session, ports);
    case 'check-history':
      return checkHistory(session, ports);
  }
}

/** The session on Home, with the round that was on screen parked, which is where it stays if it cannot be opened. */
export function homeOf(
  saved: SavedSession | null,
  kept: Partial<Pick<Session, 'lists' | 'races'>>,
  now: number,
): Session {
  const { lists = [], races = [] } = kept;
  if (!saved) return { ...emptySession(now), lists, races };
  const { current, parked, ...rest } = saved;
  return {
    ...emptySession(now),
    ...rest,
    lists,
    races,
    parked: current?.result === null ? [current, ...parked] : parked,
  };
}

/** Reopens the round that was on screen. */
export async function reopen(home: Session, current: SavedRound, ports: Ports): Promise<Session> {
  const [record] = mayWait(current) ? await finishedElsewhere([current], ports) : [];
  return open(withoutRounds(home, [current]), record ? reopened(record) : current, ports, true);
}

const DESTINATIONS: Record<Destination['type'], true> = {
  go: true,
  round: true,
  words: true,
  'play-list': true,
  resume: true,
  visit: true,
  'check-date': true,
  'check-history': true,
};

export function isDestination(intent: { type: string }): intent is Destination {
  return intent.type in DESTINATIONS;
}
