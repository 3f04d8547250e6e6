/** The simulator's command line. */
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { isOneOf } from '../../shared/basics/collections';
import { allowedWords } from '../../shared/rules/mechanics/survive';
import { PRESET_IDS, PRESETS } from '../../shared/rules/presets';
import { offeredOptions, RULE_IDS } from '../../shared/rules/spec';
import { TWIST_IDS } from '../../shared/rules/twists';
import { toKey } from '../../shared/words/alphabet';
import { LANGUAGE_IDS, LENGTHS } from '../../shared/words/languages';
import type { Lexicon } from '../../shared/words/lexicon';
import { has } from '../../shared/words/word-set';
import { lexicons } from '../words/lexicons';
import { readLexicon, UsageError } from './list-file';
import { STRATEGIES, type Cell } from './simulate';

const MOST_ROWS = 50;

export const USAGE = `npm run -s simulate [-- OPTIONS]

With no --game or --strategy, prints Reverse's balance table. Otherwise plays one cell.

  --game ID                       default reverse; one of
                                  ${PRESET_IDS.join(' ')}
  --twist ID                      with --game twist: that one, in place of a share of the rounds for each
  --rule ID                       may be repeated; one of ${RULE_IDS.join(' ')}
  --strategy ${STRATEGIES.join('|')}   default coach
  --language ${LANGUAGE_IDS.join('|')}    default en, or en and pt for the table
  --length N                      letters in a word, ${LENGTHS[0]} to ${LENGTHS.at(-1)}; default 5
  --pool full|common              the words that may be guessed; default full
  --peek                          Reverse: the player knows the answer and never types it
  --any-amber                     Reverse: moving one amber letter is enough
  --opener WORD                   the first guess
  --games N                       N random answers, in place of every answer once
  --seed N                        default 1
  --rows N                        guesses allowed, up to ${MOST_ROWS}; default the game's own
  --answers FILE --guesses FILE   other word lists, one word a line
  --openers                       the best first guesses for Classic by three measures
  --json                          one JSON object on stdout`;

export interface Request {
  task: 'help' | 'table' | 'cell' | 'openers';
  lists: { name: string; lexicon: Lexicon }[];
  pools: readonly Cell['pool'][];
  cell: Cell;
  json: boolean;
}

const TEXT = { type: 'string' } as const;
const SWITCH = { type: 'boolean' } as const;
const OPTIONS = {
  game: TEXT,
  twist: TEXT,
  rule: { type: 'string', multiple: true },
  length: TEXT,
  strategy: TEXT,
  language: TEXT,
  pool: TEXT,
  opener: TEXT,
  games: TEXT,
  seed: TEXT,
  rows: TEXT,
  answers: TEXT,
  guesses: TEXT,
  peek: SWITCH,
  'any-amber': SWITCH,
  openers: SWITCH,
  json: SWITCH,
  help: SWITCH,
} as const;

function choice<T extends string>(
  flag: string,
  given: string | undefined,
  options: readonly T[],
): T | undefined {
  const value = given?.toLowerCase();
  if (value === undefined || isOneOf(options, value)) return value;
  throw new UsageError(`--${flag} is one of ${options.join(', ')}; not "${given}".`);
}

function whole(flag: string, given: string | undefined, least: number, most: number): number | undefined {
  if (given === undefined) return undefined;
  if (/^\d+$/.test(given) && Number(given) >= least && Number(given) <= most) return Number(given);
  throw new UsageError(`--${flag} is a whole number from ${least} to ${most}; not "${given}".`);
}

function flagsIn(args: string[]): ReturnType<typeof parseArgs<{ options: typeof OPTIONS }>>['values'] {
  try {
    return parseArgs({ args, options: OPTIONS }).values;
  } catch (error) {
    throw new UsageError(`${(error as Error).message}. Try --help.`);
  }
}

/** Files are found from `folder`, where the command was typed. */
export function readRequest(args: string[], folder: string): Request {
  const flags = flagsIn(args);
  const task = flags.help
    ? 'help'
    : flags.openers
      ? 'openers'
      : (flags.game ?? flags.strategy) === undefined
        ? 'table'
        : 'cell';
  const pool = choice('pool', flags.pool, ['full', 'common'] as const);
  const cell: Cell = {
    game: choice('game', flags.game, PRESET_IDS) ?? 'reverse',
    twist: choice('twist', flags.twist, TWIST_IDS),
    strategy: choice('strategy', flags.strategy, STRATEGIES) ?? 'coach',
    pool: pool ?? 'full',
    peek: flags.peek,
    anyAmber: flags['any-amber'],
    rules: flags.rule?.flatMap((rule) => choice('rule', rule, RULE_IDS) ?? []),
    games: whole('games', flags.games, 1, 100_000_000),
    seed: whole('seed', flags.seed, 0, 2 ** 32 - 1),
    rows: whole('rows', flags.rows, 1, MOST_ROWS),
  };
  if (cell.twist && cell.game !== 'twist') throw new UsageError('--twist goes with --game twist.');
  const parts = PRESETS[cell.game];
  const stray = cell.rules?.find((rule) => !offeredOptions(parts).rules.includes(rule));
  if (stray) throw new UsageError(`--rule ${stray} is not a rule of ${cell.game}.`);
  if (cell.rules?.includes('take-backs') && (task === 'table' || cell.strategy !== 'coach'))
    throw new UsageError('Only --strategy coach takes guesses back.');
  if (parts.goal !== 'survive' && (cell.peek || cell.anyAmber))
    throw new UsageError('--peek and --any-amber are for Reverse.');
  if ((flags.answers === undefined) !== (flags.guesses === undefined))
    throw new UsageError('--answers and --guesses go together.');

  const language = choice('language', flags.language, LANGUAGE_IDS);
  const length = whole('length', flags.length, Math.min(...LENGTHS), Math.max(...LENGTHS));
  const languages = language ? [language] : task === 'table' ? (['en', 'pt'] as const) : (['en'] as const);
  const lists =
    flags.answers !== undefined && flags.guesses !== undefined
      ? [
          {
            name: 'files',
            lexicon: readLexicon(
              resolve(folder, flags.answers),
              resolve(folder, flags.guesses),
              languages[0],
              length,
            ),
          },
        ]
      : languages.map((name) => ({ name, lexicon: lexicons(name, length) }));
  const pools = pool ? [pool] : task === 'table' ? (['full', 'common'] as const) : [cell.pool];
  const opener = (cell.opener = flags.opener && toKey(lists[0].lexicon.alphabet, flags.opener));
  for (const { name, lexicon } of lists) {
    if (lexicon.answerCount < parts.boards)
      throw new UsageError(`${cell.game} needs at least ${parts.boards} answers in the lists (${name}).`);
    const common = parts.goal === 'survive' ? allowedWords(lexicon, ['common-only']) : lexicon.answers;
    if (
      opener === undefined ||
      has(pools.includes('common') ? common : lexicon.everyWord, lexicon.idOf(opener))
    )
      continue;
    throw new UsageError(
      `--opener "${flags.opener}" is not a ${pools.includes('common') ? 'common ' : ''}word in the lists (${name}).`,
    );
  }
  return { task, lists, pools, cell, json: flags.json === true };
}
