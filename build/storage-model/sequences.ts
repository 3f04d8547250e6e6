/** Seeded sequences of all that can happen to a profile. A failure is shrunk to the shortest that shows it. */
import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate as breathe } from 'node:timers/promises';
import fc from 'fast-check';
import { oldPractice, oldProfile } from '../driver/old-profiles';
import { temporaryFolder } from '../driver/profiles';
import { GAMES, logOf, World } from './world';

type Step = (world: World) => unknown;

/** A step whose arguments are drawn at random, and which prints as a line of a failing sequence. */
function step<Args extends unknown[]>(
  weight: number,
  name: string,
  args: { [At in keyof Args]: fc.Arbitrary<Args[At]> },
  take: (world: World, ...args: Args) => unknown,
): fc.WeightedArbitrary<Step> {
  const arbitrary = fc.tuple<Args>(...args).map((drawn) =>
    Object.assign((world: World) => take(world, ...drawn), {
      [fc.toStringMethod]: () => `${name}(${drawn.join(', ')})`,
    }),
  );
  return { weight, arbitrary };
}

const game = fc.constantFrom(...GAMES);
/** The clock is often wrong: 1970, 2023, 2026 or 2099. */
const date = fc.constantFrom(0, 1.7e12, 1.78e12, 4.1e12);
const file = fc.constantFrom('session.json', ...GAMES.map(logOf));
const anyFile = fc.oneof(file, fc.constant('history/en-classic-practice.jsonl'));
const copies = fc.constantFrom('main', 'backup', 'both');

const STEPS = fc.oneof(
  step(8, 'play', [game, date], (world, ...args) => world.play(...args)),
  step(3, 'import', [fc.integer({ min: 1, max: 4 }), date], (world, ...args) => world.import(...args)),
  step(2, 'sync', [], (world) => world.sync()),
  step(2, 'restart', [], (world) => world.quit().then(() => world.start())),
  step(1, 'kill', [], (world) => world.start()),
  step(3, 'kill after changes', [fc.nat(20)], (world, changes) => (world.files.changesLeft = changes)),
  step(5, 'copy or restore', [file, fc.boolean()], (world, ...args) => world.copyOrRestore(...args)),
  step(2, 'outside append', [game, fc.boolean(), date], (world, ...args) => world.appendFromOutside(...args)),
  step(2, 'unreadable', [anyFile, copies], (world, ...args) => world.makeUnreadable(...args)),
  step(1, 'fill the disk', [fc.nat(8000)], (world, room) => (world.files.room = room)),
  step(3, 'mend the disk', [], (world) => world.mendDisk()),
);

const OLD_ROUNDS = oldPractice(60)
  .filter(({ setup }) => setup.language === 'en' && GAMES.some((id) => id === setup.game))
  .slice(0, 9);

/** Throws if any sequence loses or doubles a round. Half of them begin on a profile of release 1.0. */
export async function checkSequences(numRuns: number, seed: number): Promise<void> {
  const profile = temporaryFolder();
  const saves = join(profile, 'saves');
  const run = async (isOld: boolean, steps: Step[]): Promise<void> => {
    rmSync(saves, { recursive: true, force: true });
    if (isOld) oldProfile(OLD_ROUNDS, profile);
    else mkdirSync(saves);
    const world = new World(profile, new Set(isOld ? OLD_ROUNDS.map(({ setup }) => setup.id) : []));
    try {
      await world.start();
      for (const take of steps) {
        await take(world);
        await breathe();
        if (world.files.isDead) await world.start();
      }
      await world.finish();
    } finally {
      world.files.kill();
    }
  };
  const sequence = fc.array(STEPS, { maxLength: 40, size: 'max' });
  await fc.assert(fc.asyncProperty(fc.boolean(), sequence, run), { numRuns, seed });
}
