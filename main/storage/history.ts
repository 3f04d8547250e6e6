import { ROUNDS_PER_PAGE, type Overview, type Shelf } from '../../shared/bridge';
import type { FinishedRound } from '../../shared/formats';
import { answersMet, statisticsOf, streaksOf, type Statistics } from '../../shared/history/statistics';
import { GAME_IDS, LANGUAGES, MODE_OF, MODES, type Language, type Mode } from '../../shared/ids';
import { remembered, sum } from '../../shared/lists';
import type { Past } from '../../shared/session/deal';
import type { Folder } from './folder';
import { RoundLog } from './round-log';

const SHELVES: Shelf[] = MODES.flatMap((mode) =>
  LANGUAGES.flatMap((language) => GAME_IDS.map((game) => ({ language, game, mode }))),
);

function nameOf({ language, game, mode }: Shelf): string {
  return `history/${language}-${game}-${mode}`;
}

function shelfNameOf({ setup }: FinishedRound): string {
  return nameOf({ ...setup, mode: MODE_OF[setup.kind] });
}

function dailyOf(rounds: readonly FinishedRound[], day: number): FinishedRound | null {
  return rounds.find(({ setup }) => setup.day === day) ?? null;
}

/**
 * Every finished round, in one log for each language, game and mode. A log is read when it is first
 * needed, so opening a daily never waits for years of practice.
 */
export class History {
  readonly #logs = new Map<string, Promise<RoundLog>>();

  constructor(private readonly folder: Folder) {}

  #log(name: string): Promise<RoundLog> {
    return remembered(this.#logs, name, () => RoundLog.open(this.folder, name));
  }

  async #rounds(shelf: Shelf): Promise<readonly FinishedRound[]> {
    return (await this.#log(nameOf(shelf))).rounds;
  }

  /** Reads every log in turn, which also mends any that is damaged. */
  async all(): Promise<FinishedRound[]> {
    const shelves = [];
    for (const shelf of SHELVES) shelves.push(await this.#rounds(shelf));
    return shelves.flat();
  }

  /** Counts a round at once, writes it when `turn` comes, and says whether it is on disk. Filing it again does no harm. */
  async file(round: FinishedRound, turn?: Promise<void>): Promise<boolean> {
    const log = await this.#log(shelfNameOf(round));
    log.add([round]);
    await turn;
    return log.flush();
  }

  /** How many of the rounds were new, or null if they could not all be written. */
  async merge(rounds: readonly FinishedRound[]): Promise<number | null> {
    const byShelf = new Map<string, FinishedRound[]>();
    for (const round of rounds) remembered(byShelf, shelfNameOf(round), () => []).push(round);
    const added = [];
    for (const [name, incoming] of byShelf) {
      const log = await this.#log(name);
      added.push(log.merge(incoming));
      if (!log.flush()) return null;
    }
    return sum(added);
  }

  async past(shelf: Shelf, day: number): Promise<Past> {
    const rounds = await this.#rounds(shelf);
    const [streak] = streaksOf(rounds, shelf.mode, day);
    if (shelf.mode === 'daily') return { record: dailyOf(rounds, day), streak, met: [] };
    const dailies = await Promise.all(
      GAME_IDS.map((game) => this.#rounds({ ...shelf, game, mode: 'daily' })),
    );
    return { record: null, streak, met: answersMet([...dailies.flat(), ...rounds]) };
  }

  async overview(language: Language, mode: Mode, today: number): Promise<Overview> {
    const entries = GAME_IDS.map(async (game) => {
      const rounds = await this.#rounds({ language, game, mode });
      const won = mode === 'daily' ? (dailyOf(rounds, today)?.result.won ?? null) : null;
      return [game, { won, streak: streaksOf(rounds, mode, today)[0] }] as const;
    });
    return Object.fromEntries(await Promise.all(entries)) as Overview;
  }

  async statistics(shelf: Shelf, today: number): Promise<Statistics> {
    return statisticsOf(await this.#rounds(shelf), shelf.game, shelf.mode, today);
  }

  async page(shelf: Shelf, page: number): Promise<FinishedRound[]> {
    const rounds = await this.#rounds(shelf);
    const end = Math.max(0, rounds.length - page * ROUNDS_PER_PAGE);
    return rounds.slice(Math.max(0, end - ROUNDS_PER_PAGE), end).reverse();
  }
}
