/** Throw-away profiles, empty or with a made-up history. */
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as v from 'valibot';
import { range } from '../../shared/basics/collections';
import { pick, random, shuffled } from '../../shared/basics/random';
import { finishedRound, FORMAT } from '../../shared/records/format';
import { DEFAULT_SETTINGS, type SavedSession, type Settings } from '../../shared/records/saved';
import { startOfDay } from '../../shared/round/calendar';
import { advance, restore, settle, toSaved } from '../../shared/round/round';
import { MODE_OF, toFinished, unplayed, type FinishedRound, type RoundKind } from '../../shared/round/stored';
import { PRESET_IDS, PRESETS, type PresetId } from '../../shared/rules/presets';
import { specOf } from '../../shared/rules/spec';
import { answersDealt, termsOf } from '../../shared/rules/terms';
import { USUAL_LENGTH, type Language } from '../../shared/words/languages';
import { wordsIn } from '../../shared/words/words';
import { openSaves } from '../storage-model/saves';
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
export function returningSession(settings: Partial<Settings> = {}): SavedSession {
  return {
    settings: { ...DEFAULT_SETTINGS, language: 'en', locale: 'en', learned: PRESET_IDS, ...settings },
    current: null,
    parked: [],
    left: {},
    unfiled: [],
  };
}

export function returningProfile(settings: Partial<Settings> = {}): string {
  const profile = temporaryFolder();
  const text = JSON.stringify({ format: FORMAT, serial: 0, session: returningSession(settings) });
  mkdirSync(join(profile, 'saves'));
  for (const name of ['session.json', 'session.backup.json'])
    writeFileSync(join(profile, 'saves', name), text);
  return profile;
}

const HOUR_MS = 3_600_000;
const GUESS_MS = 6000;

/** Rounds of a careless player, played through the real rules. Dailies run up to `lastDay`. */
export function madeUpRounds(
  count: number,
  { game, language, kind }: { game: PresetId; language: Language; kind: RoundKind },
  lastDay = count,
): FinishedRound[] {
  const lexicon = lexicons(language);
  const answers = lexicon.keysBelow(lexicon.answerCount);
  const spec = specOf(PRESETS[game]);
  const terms = termsOf(spec, USUAL_LENGTH, kind === 'practice');
  const next = random(count, game);
  const draw = (size: number): string[] => {
    const start = Math.floor(next() * (answers.length - size));
    return shuffled(answers.slice(start, start + size), next).map((key) => lexicon.spell(key));
  };
  return range(count).map((index) => {
    const day = MODE_OF[kind] === 'daily' ? lastDay - count + index + 1 : 0;
    const now = startOfDay(day || 1).getTime() + 10 * HOUR_MS + (day ? 0 : index * 60_000);
    const when = { now, today: day };
    const id = `${language}-${game}-${kind}-${day || index}`;
    const deal = { seed: index, answers: draw(answersDealt(spec)), terms };
    const words = wordsIn(language, USUAL_LENGTH);
    let round = restore(unplayed({ id, game, kind, day, spec, words, deal, streak: 0 }), lexicon);
    for (let turn = 0; !round.result; turn++) {
      const { play } = round;
      const { rows, answers: sought } = play.state;
      const open = sought.filter(({ key }) => !rows.some((row) => row.key === key));
      const isLucky = next() < rows.length * 0.13;
      const opener = answers[Math.floor(next() ** 3 * 8) * 37];
      const key = turn === 0 ? opener : isLucky ? pick(open, next).key : pick(answers, next);
      const elapsed = Math.min(round.elapsed + GUESS_MS * (1 + Math.floor(turn / 8)), play.deadline);
      round = settle({ ...round, elapsed }, when);
      if (!round.result) round = advance(round, play.guess(key, elapsed), when);
    }
    return v.parse(finishedRound, toFinished(toSaved(round)));
  });
}

export async function addHistory(profile: string, rounds: readonly FinishedRound[]): Promise<void> {
  const { history } = (await openSaves(profile)).profile;
  await history.import(rounds);
  await history.sync();
}
