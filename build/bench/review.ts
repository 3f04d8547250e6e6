/** How long the coach keeps a player waiting for a review, and what that costs in frames and memory. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { keysOf, range } from '../../shared/basics/collections';
import { hash, pick, random, shuffled } from '../../shared/basics/random';
import { FORMAT } from '../../shared/records/format';
import { advance, restore, settle, toSaved } from '../../shared/round/round';
import { unplayed } from '../../shared/round/stored';
import { PRESET_IDS, PRESETS, type PresetId } from '../../shared/rules/presets';
import { answersDealt } from '../../shared/rules/terms';
import type { Language } from '../../shared/words/languages';
import type { Lexicon } from '../../shared/words/lexicon';
import type { Display } from '../driver/display';
import { Driver } from '../driver/driver';
import { madeUpRounds, returningProfile, returningSession, temporaryFolder } from '../driver/profiles';
import { lexicons } from '../words/lexicons';
import { afterMenu, median, ms, report, times, worstFrame } from './measure';

const next = random(hash(Date.now(), 'bench'), 'reviews');

/** Before the click: about as long as a result takes to appear. */
const PAUSE_MS = 1000;
/** Guesses in a round with no row limit. */
const MOST_GUESSES = 20;
/** Between guesses, so that few rows are turning at once. */
const PACE_MS = 150;
const OWN_WORDS = 20_000;

interface Reading {
  first: number;
  whole: number;
  frame: number;
  megabytes: number;
}

/** The renderer's largest resident memory during `act`. Its workers are threads of it. */
async function mostMemory({ electron }: Driver, act: () => Promise<unknown>): Promise<number> {
  const watch = await electron.evaluateHandle(({ app }) => {
    const sizes: number[] = [];
    const timer = setInterval(() => {
      for (const { type, memory } of app.getAppMetrics())
        if (type === 'Tab') sizes.push(memory.workingSetSize);
    }, 40);
    return { sizes, timer };
  });
  await act();
  return watch.evaluate(({ sizes, timer }) => (clearInterval(timer), Math.max(...sizes) / 1024));
}

async function readReview(app: Driver, pause = PAUSE_MS): Promise<Reading> {
  let [first, whole, frame] = [0, 0, 0];
  const megabytes = await mostMemory(app, async () => {
    await sleep(pause);
    frame = await worstFrame(app, 50, async () => {
      [first, whole] = await afterMenu(app, 'round.review', '[data-advice]', '[data-review="done"]');
    });
  });
  await app.closeDialog();
  return { first, whole, frame, megabytes };
}

/** Plays the open round out with the words that have the fewest different letters, which leave most to search. */
async function playPoorly(app: Driver, lexicon: Lexicon): Promise<void> {
  const dull = lexicon.keys.filter((key) => new Set(key).size <= Math.ceil(lexicon.length / 2));
  const { current } = await app.saved();
  if (!current) throw new Error('No round is open');
  let { play } = restore(current, lexicon);
  const words = [];
  while (!play.outcome && words.length < (current.deal.terms.rows ?? MOST_GUESSES)) {
    const now = play;
    const word = [...shuffled(dull, next), ...lexicon.keys].find((key) => !now.refuseWord(key)) ?? '';
    words.push(word);
    play = play.guess(word);
  }
  for (const word of words) {
    await sleep(PACE_MS);
    await app.guess(word);
  }
  if (!(await app.saved()).current?.result) await app.giveUp();
}

/** Opens a round of a game, and gives the words to play it with. */
type Opener = (app: Driver, game: PresetId) => Promise<Lexicon>;

function dealing(language: Language, length: number, hasRareAnswer = false): Opener {
  return async (app, game) => {
    const [lexicon, seed] = [lexicons(language, length), Math.floor(next() * 2 ** 32)];
    const answers = lexicon.shuffledAnswers(seed).slice(0, answersDealt(PRESETS[game]));
    if (hasRareAnswer) answers[0] = pick(lexicon.keys.slice(lexicon.everydayCount), next);
    await app.challenge({ language, length, game, seed, answers });
    while ((await app.saved()).current?.deal.seed !== seed);
    await app.closeDialog();
    return lexicon;
  };
}

async function fromOwnList(app: Driver, game: PresetId): Promise<Lexicon> {
  await app.menu(`game.${game}`);
  await app.closeDialog();
  return lexicons('pt', 8);
}

function ownListFlags(): string[] {
  const file = join(temporaryFolder(), 'words.txt');
  writeFileSync(file, shuffled(lexicons('pt', 8).spellings, next).slice(0, OWN_WORDS).join('\n'));
  return ['--language', 'pt', '--list', file];
}

const HEAVIEST: PresetId[] = ['classic', 'reverse', 'liar-hard', 'endless', 'boards-32'];

interface Reviewed {
  open: Opener;
  games: PresetId[];
  flags?: () => string[];
}

const REVIEWED = {
  English: { open: dealing('en', 5), games: PRESET_IDS },
  'largest list': { open: dealing('pt', 8), games: PRESET_IDS },
  'rare answer': { open: dealing('pt', 8, true), games: HEAVIEST },
  'own list': { open: fromOwnList, games: HEAVIEST, flags: ownListFlags },
} satisfies Record<string, Reviewed>;

function summed(readings: readonly Reading[]): string[] {
  const spread = (figure: keyof Reading): string => {
    const values = readings.map((reading) => reading[figure]);
    return values.length === 1 ? ms(values[0]) : `${ms(median(values))} (worst ${ms(Math.max(...values))})`;
  };
  const megabytes = Math.max(...readings.map((reading) => reading.megabytes));
  return [
    `first verdict ${spread('first')}`,
    `whole ${spread('whole')}`,
    `frame ${spread('frame')}`,
    `${megabytes.toFixed(0)} MB`,
  ];
}

/**
 * Each round has an app of its own, so that no review is helped by an earlier one or blamed for its memory.
 * It is reviewed as its result appears, and again the moment that an app has reopened it, when nothing is ready.
 */
export async function benchReviews(display: Display, name: keyof typeof REVIEWED): Promise<void> {
  const { open, games, flags }: Reviewed = REVIEWED[name];
  const readings: Record<'just played' | 'reopened', Reading[]> = { 'just played': [], reopened: [] };
  for (const game of games) {
    const profile = returningProfile();
    for (const occasion of keysOf(readings)) {
      const isPlayed = occasion === 'just played';
      const app = await Driver.launch(display, profile, (isPlayed && flags?.()) || []);
      if (isPlayed) await playPoorly(app, await open(app, game));
      readings[occasion].push(await readReview(app, isPlayed ? PAUSE_MS : 0));
      report(`Review, ${name}, ${occasion}: ${game}`, ...summed(readings[occasion].slice(-1)));
      await app.quit();
    }
  }
  for (const occasion of keysOf(readings))
    report(`Review, ${name}, ${occasion}: all`, ...summed(readings[occasion]));
}

export async function benchLongReviews(display: Display): Promise<void> {
  const [round] = madeUpRounds(1, { game: 'endless', language: 'en', kind: 'practice' });
  const wholes: number[] = [];
  for (const guesses of [300, 3000]) {
    const when = { now: Date.now(), today: 0 };
    const played = range(guesses).reduce(
      (before) => advance(before, before.play.guess('fuzzy'), when),
      restore(unplayed(round), lexicons('en')),
    );
    const current = toSaved(settle({ ...played, elapsed: played.play.deadline }, when));
    const session = { ...returningSession(), current };
    const profile = returningProfile();
    writeFileSync(
      join(profile, 'saves/session.json'),
      JSON.stringify({ format: FORMAT, serial: 1, session }),
    );
    const app = await Driver.launch(display, profile, []);
    const reading = await readReview(app, 0);
    wholes.push(reading.whole);
    report(`Review of ${guesses} guesses`, ...summed([reading]), times(reading.whole, wholes[0]));
    await app.quit();
  }
}
