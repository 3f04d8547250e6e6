/** Throw-away profiles, empty or with a made-up history. */
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Folder } from '../../main/storage/folder';
import { History } from '../../main/storage/history';
import { FORMAT, type FinishedRound, type Settings, type Setup } from '../../shared/formats';
import { GAMES } from '../../shared/games';
import { GAME_IDS } from '../../shared/ids';
import { range } from '../../shared/lists';
import { pick, random } from '../../shared/random';
import { startOfDay } from '../../shared/round/calendar';
import { restore, toFinished, unplayed, withMove } from '../../shared/round/round';
import { DEFAULT_SETTINGS, optionsFor } from '../../shared/session/settings';
import { lexicons } from '../words/lexicons';

const made: string[] = [];
process.on('exit', () =>
  made.forEach((folder) => rmSync(folder, { recursive: true, force: true, maxRetries: 3 })),
);

/** A folder that is removed when the process ends. */
export function temporaryFolder(): string {
  made.push(mkdtempSync(join(tmpdir(), 'letrap-')));
  return made[made.length - 1];
}

/** A player who has chosen English and knows every game's rules. */
export function returningProfile(settings: Partial<Settings> = {}): string {
  const profile = temporaryFolder();
  const session = {
    settings: { ...DEFAULT_SETTINGS, language: 'en', learned: GAME_IDS, ...settings },
    current: null,
    parked: [],
    left: {},
  };
  mkdirSync(join(profile, 'saves'));
  writeFileSync(
    join(profile, 'saves/session.json'),
    JSON.stringify({ format: FORMAT, session, unfiled: [] }),
  );
  return profile;
}

/** Rounds of a careless player, played through the real rules. Dailies run up to `lastDay`. */
export function madeUpRounds(
  count: number,
  { game, language, kind }: Pick<Setup, 'game' | 'language' | 'kind'>,
  lastDay = count,
): FinishedRound[] {
  const lexicon = lexicons(language);
  const answers = lexicon.keys.slice(0, lexicon.answerCount);
  const next = random(count, game);
  return range(count).flatMap((index) => {
    const day = kind === 'daily' ? lastDay - count + index + 1 : 0;
    const setup = {
      id: `${game}-${kind}-${index}`,
      game,
      language,
      kind,
      day,
      seed: index,
      streak: 0,
      ...optionsFor(DEFAULT_SETTINGS, game),
    };
    let round = restore(
      unplayed({ ...setup, answers: range(GAMES[game].boards).map(() => pick(answers, next)) }),
      lexicon,
    );
    for (let turn = 0; !round.result; turn++) {
      const word =
        turn === 0
          ? answers[Math.floor(next() ** 3 * 8) * 97]
          : pick(next() < turn * 0.13 ? round.setup.answers : answers, next);
      round = withMove(round, { word, at: 0 }, startOfDay(day || 1).getTime() + 36e6 + index * 6e4);
    }
    return toFinished(round) ?? [];
  });
}

export async function addHistory(profile: string, rounds: readonly FinishedRound[]): Promise<void> {
  await new History(new Folder(join(profile, 'saves'), console.error)).merge(rounds);
}
