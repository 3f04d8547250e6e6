/** `npm run simulate`: see USAGE in options.ts. */
import { PRESETS } from '../../shared/rules/presets';
import type { Outcome } from '../../shared/rules/setup';
import { UsageError } from './list-file';
import { bestOpeners } from './openers';
import { readRequest, USAGE, type Request } from './options';
import { simulate, STRATEGIES, type Tally } from './simulate';
import { simulateTwists, together } from './twists';

const PROGRESS_EVERY_MS = 2000;

/** Reports on stderr now and then, so a short run says nothing. */
function progress(): (share: number) => void {
  let last = performance.now();
  return (share) => {
    if (performance.now() - last < PROGRESS_EVERY_MS) return;
    last = performance.now();
    process.stderr.write(`${Math.floor(share * 100)}% played${process.stderr.isTTY ? '\r' : '\n'}`);
  };
}

function percent({ endings, games }: Tally, ending: Outcome): number {
  return Math.round((10_000 * (endings[ending] ?? 0)) / games) / 100;
}

function printCell({ lists: [{ lexicon }], cell, json }: Request): void {
  const twists = cell.game === 'twist' ? simulateTwists(lexicon, cell, progress()) : null;
  const tally = twists ? together([...twists.values()]) : simulate(lexicon, cell, progress());
  const each = [...(twists ?? [])].map(([id, own]) => [id, percent(together([own]), 'won')] as const);
  const { games, totalGuesses, worst } = tally;
  const ms = Math.round(tally.ms * 10) / 10;
  const isReverse = PRESETS[cell.game].goal === 'survive';
  const winning = isReverse ? 'survived' : 'won';
  const wins = tally.endings[winning];
  const meanGuesses = wins ? Math.round((10_000 * tally.guessesOfWins) / wins) / 10_000 : null;
  if (json)
    return console.log(
      JSON.stringify({
        games,
        ms,
        ...(isReverse ? { survived: percent(tally, 'survived') } : { totalGuesses, worst }),
        won: percent(tally, winning),
        meanGuesses,
        ...(twists && { twists: Object.fromEntries(each) }),
      }),
    );
  const figures = isReverse
    ? (['survived', 'cornered', 'found'] as const).map((ending) => `${percent(tally, ending)}% ${ending}`)
    : [
        `${percent(tally, 'won')}% won`,
        `${totalGuesses} guesses`,
        `${(totalGuesses / games).toFixed(4)} a game`,
        `at worst ${worst}`,
      ];
  for (const [id, won] of each) console.log(`${id}: ${won}% won`);
  console.log(`${games} games in ${ms} ms: ${figures.join(', ')}`);
}

function printTable({ lists, pools, cell, json }: Request): void {
  const report = progress();
  const cells = lists.flatMap((list) =>
    pools.flatMap((pool) => STRATEGIES.map((strategy) => ({ ...list, pool, strategy }))),
  );
  const rows = cells.map(({ name, lexicon, pool, strategy }, index) => {
    const [peeking, blind] = [true, false].map((peek, half) =>
      simulate(lexicon, { ...cell, pool, strategy, peek }, (share) =>
        report((index + (half + share) / 2) / cells.length),
      ),
    );
    const figures = [
      percent(peeking, 'survived'),
      percent(blind, 'survived'),
      percent(blind, 'cornered'),
      percent(blind, 'found'),
    ];
    return [name, pool, strategy, ...figures];
  });
  const heads = ['lists', 'pool', 'strategy', 'peeking: survived', 'blind: survived', 'cornered', 'found'];
  if (json) return console.log(JSON.stringify({ columns: heads, rows }));
  const lines = [heads, ...rows].map((row) =>
    row
      .map((value, column) =>
        typeof value === 'number'
          ? value.toFixed(1).padStart(heads[column].length)
          : value.padEnd(Math.max(6, heads[column].length)),
      )
      .join('  '),
  );
  console.log(
    `Reverse, in % of rounds. A peeking player's other rounds end cornered.\n\n${lines.join('\n')}`,
  );
}

function printOpeners({ lists: [{ lexicon }], json }: Request): void {
  const best = bestOpeners(lexicon);
  if (json) return console.log(JSON.stringify(best));
  const words = (measure: keyof typeof best): string => best[measure].words.join(', ').toUpperCase();
  console.log(`Most information: ${words('bits')}, ${best.bits.value.toFixed(3)} bits`);
  console.log(
    `Fewest answers expected to remain: ${words('expectedLeft')}, ${best.expectedLeft.value.toFixed(2)}`,
  );
  console.log(`Smallest worst group: ${words('worstGroup')}, ${best.worstGroup.value}`);
}

try {
  const request = readRequest(process.argv.slice(2), process.env.INIT_CWD ?? '.');
  ({ help: (): void => console.log(USAGE), cell: printCell, table: printTable, openers: printOpeners })[
    request.task
  ](request);
} catch (error) {
  if (!(error instanceof UsageError)) throw error;
  console.error(error.message);
  process.exitCode = 2;
}
