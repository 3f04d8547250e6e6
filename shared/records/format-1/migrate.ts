/** The one step from format 1 to format 2. */
import accented from '../../../assets/words/pt/5/release-1-accents.json' with { type: 'json' };
import type { FinishedRound, Played, Result, SavedRound } from '../../round/stored';
import type { Move } from '../../rules/setup';
import type { SavedSession } from '../saved';
import { OLD_GAMES } from './games';
import type { OldRound, OldSavedRound, OldSession } from './schemas';

type OldSetup = OldRound['setup'];

let spellings: Map<string, string> | undefined;

/** A word with the accents that release 1.0 showed it with. */
function spell({ language }: OldSetup, key: string): string {
  if (language !== 'pt') return key;
  spellings ??= new Map(
    accented.split(' ').map((word) => [word.normalize('NFD').replace(/\p{M}/gu, ''), word]),
  );
  return spellings.get(key) ?? key;
}

function migratePlayed({
  setup,
  moves: oldMoves,
  elapsed,
  assisted,
  result,
}: OldRound | OldSavedRound): Played {
  const { id, game, kind, day, language, seed, streak } = setup;
  const { spec, terms } = OLD_GAMES[game];
  const answers = setup.answers.map((key) => spell(setup, key));
  const guesses = oldMoves.filter((move) => 'word' in move).length;
  // When an Evasive round ended, the word that it had come to was written over its answers.
  const hides = game === 'evasive' && result && kind !== 'custom' && guesses > 0 ? answers.pop() : undefined;
  const moves = oldMoves.map((move): Move => {
    if ('hint' in move) return { type: 'hint', board: 0, slot: move.hint, at: move.at };
    const guess = { type: 'guess', word: spell(setup, move.word), at: move.at } as const;
    return hides === undefined ? guess : { ...guess, hides };
  });
  if (result?.outcome === 'lost' && guesses < (terms.rows ?? Infinity))
    moves.push({ type: 'give-up', at: elapsed });
  return {
    id,
    game,
    kind,
    day,
    spec: {
      ...spec,
      rules: spec.rules.filter((rule) => setup.rules.some((chosen) => chosen === rule)),
      modifiers: spec.modifiers.filter((modifier) => setup.modifiers.includes(modifier)),
    },
    words: { script: { language }, length: 5 },
    moves,
    deal: { seed, answers, terms, release: 1 },
    streak,
    elapsed,
    assisted,
  };
}

function migrateResult(setup: OldSetup, { outcome, won, guesses, ...rest }: OldRound['result']): Result {
  return { outcome, won, guesses, answers: setup.answers.map((key) => spell(setup, key)), ...rest };
}

export function migrateRound(round: OldRound): FinishedRound {
  return Object.assign(migratePlayed(round), { result: migrateResult(round.setup, round.result) });
}

function migrateSavedRound(round: OldSavedRound): SavedRound {
  const { setup, result, draft, suspects } = round;
  return { ...migratePlayed(round), result: result && migrateResult(setup, result), draft, suspects };
}

export function migrateSession({ session, unfiled }: OldSession): SavedSession {
  const { settings, current, parked, left } = session;
  return {
    settings: {
      ...settings,
      length: 5,
      list: null,
      locale: settings.language,
      isLocaleFixed: false,
      ownGames: [],
      playerName: '',
      lineup: null,
      ghosts: true,
      hideSolved: false,
      digests: true,
      layout: settings.layout === 'qwerty' ? 'language' : settings.layout,
    },
    current: current && migrateSavedRound(current),
    parked: parked.map(migrateSavedRound),
    left: Object.fromEntries(Object.entries(left).map(([place, id]) => [place.replace('/', '-5/'), id])),
    unfiled: unfiled.map(migrateRound),
  };
}
