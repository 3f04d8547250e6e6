/** The real storage code on a real folder, beside a plain record of what it has promised to keep. */
import assert from 'node:assert/strict';
import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { writeLines } from '../../main/storage/lines';
import type { Profile } from '../../main/storage/profile';
import { range } from '../../shared/basics/collections';
import type { FinishedRound } from '../../shared/round/stored';
import { madeUpRounds, returningSession } from '../driver/profiles';
import { FaultyFiles } from './faulty-files';
import { openSaves, setAside, twinOf } from './saves';

export const GAMES = ['classic', 'duo'] as const;
export type Game = (typeof GAMES)[number];

const SAMPLES = GAMES.map((game) => madeUpRounds(1, { game, language: 'en', kind: 'practice' })[0]);

export function logOf(game: Game): string {
  return `history/en-5.${game}.practice.jsonl`;
}

export class World {
  files = new FaultyFiles();
  #profile!: Profile;
  #count = 0;
  #hasTorn = false;
  /** The last session that was acknowledged, by the number written in it. */
  #session = 0;
  readonly #played: FinishedRound[] = [];
  readonly #refused: string[] = [];
  /** Imports that the process died in: each may be there or not, but only whole. */
  readonly #inDoubt: string[][] = [];
  readonly #snapshots = new Map<string, Buffer>();

  /** `kept` are the ids of the rounds that must never be lost. */
  constructor(
    private readonly userData: string,
    private readonly kept: Set<string>,
  ) {}

  /** Kills the process if it is running, and starts another on the same disk. */
  async start(changesLeft = Infinity): Promise<void> {
    const { room, unreadable, hasTorn } = this.files;
    this.files.kill();
    this.#hasTorn ||= hasTorn;
    await this.#audit();
    this.files = Object.assign(new FaultyFiles(), { room, unreadable, changesLeft });
    this.#profile = (await openSaves(this.userData, this.files.system)).profile;
  }

  async quit(): Promise<void> {
    await this.#unlessKilled(this.#profile.close());
  }

  async sync(): Promise<void> {
    await this.#unlessKilled(this.#profile.sync());
  }

  /** Saves a session and files a round at the same time, as the page does when a round ends. */
  async play(game: Game, finished: number): Promise<void> {
    const round = this.#newRound(game, finished);
    const number = this.#count;
    const saving = this.#profile.session.save({ ...returningSession(), left: { number: String(number) } });
    const filing = this.#profile.file(round);
    if (await this.#unlessKilled(saving)) this.#session = number;
    if (await this.#unlessKilled(filing)) {
      this.kept.add(round.id);
      this.#played.push(round);
    }
    const shown = await this.#unlessKilled(
      this.#profile.history.rounds({ game, words: 'en-5', mode: 'practice' }),
    );
    if (shown) assert.equal(shown.filter(({ id }) => id === round.id).length, 1, 'a round counts at once');
  }

  /** New rounds of both games, after one that has been played here. */
  async import(count: number, finished: number): Promise<void> {
    const fresh = range(count).map((at) => this.#newRound(GAMES[at % 2], finished));
    const ids = fresh.map(({ id }) => id);
    const added = await this.#unlessKilled(
      this.#profile.history.import([...this.#played.slice(-1), ...fresh]),
    );
    if (added === undefined) this.#inDoubt.push(ids);
    else if (added === null) this.#refused.push(...ids);
    else for (const id of ids) this.kept.add(id);
    const shown = added === null ? await this.#unlessKilled(this.#profile.history.all()) : [];
    assert.ok(!shown?.some(({ id }) => ids.includes(id)), 'a refused import does not show');
  }

  appendFromOutside(game: Game, toBackup: boolean, finished: number): void {
    const round = this.#newRound(game, finished);
    const path = this.#path(toBackup ? twinOf(logOf(game)) : logOf(game));
    mkdirSync(dirname(path), { recursive: true });
    const isMidLine = /[^\n]$/.test(this.#textOf(path));
    appendFileSync(path, (isMidLine ? '\n' : '') + [...writeLines([round])].join(''));
    this.kept.add(round.id);
  }

  /** The first time, this takes a copy of a file. The second, it puts that back, if the twin has all that is lost. */
  copyOrRestore(main: string, isBackup: boolean): void {
    const name = isBackup ? twinOf(main) : main;
    const [path, snapshot] = [this.#path(name), this.#snapshots.get(name)];
    if (!existsSync(path)) return;
    if (!snapshot) return void this.#snapshots.set(name, readFileSync(path));
    const twin = this.#textOf(this.#path(twinOf(name))).split('\n');
    if (
      !this.#textOf(path)
        .split('\n')
        .every((line) => twin.includes(line))
    )
      return;
    writeFileSync(path, snapshot);
    this.#snapshots.delete(name);
  }

  makeUnreadable(main: string, copies: 'main' | 'backup' | 'both'): void {
    for (const name of { main: [main], backup: [twinOf(main)], both: [main, twinOf(main)] }[copies]) {
      const path = this.#path(name);
      if (!existsSync(path)) continue;
      this.files.unreadable.add(path);
      utimesSync(path, 0, ++this.#count);
    }
  }

  mendDisk(): void {
    this.files.room = Infinity;
    this.files.unreadable.clear();
  }

  /** Once the disk is well and the app has caught up, only alike twins of the present format are left. */
  async finish(): Promise<void> {
    this.mendDisk();
    await this.start();
    await this.sync();
    await this.quit();
    await this.start();
    const history = this.#path('history');
    const names = existsSync(history) ? readdirSync(history) : [];
    for (const name of names.filter((name) => !/\.damaged-|\.jsonl\.tmp$/.test(name))) {
      assert.match(name, /^en-5\./);
      const [text, twin] = [name, twinOf(name)].map((copy) => this.#textOf(join(history, copy)));
      assert.equal(text, twin);
    }
  }

  #path(name: string): string {
    return join(this.userData, 'saves', name);
  }

  #textOf(path: string): string {
    return existsSync(path) ? readFileSync(path, 'utf8') : '';
  }

  #newRound(game: Game, finished: number): FinishedRound {
    const sample = SAMPLES[GAMES.indexOf(game)];
    return { ...sample, id: `round-${++this.#count}`, result: { ...sample.result, finished } };
  }

  async #unlessKilled<T>(work: Promise<T>): Promise<T | undefined> {
    return Promise.race([work, this.files.death.then(() => undefined)]);
  }

  /** Reads the folder as a launch on a healthy disk would, without writing to it. */
  async #audit(): Promise<void> {
    const { profile } = await openSaves(this.userData, new FaultyFiles().system, true);
    const ids = (await profile.history.all()).map(({ id }) => id);
    await profile.close();

    assert.deepEqual(
      [...this.kept].filter((id) => !ids.includes(id)),
      [],
      'acknowledged rounds are kept',
    );
    assert.equal(new Set(ids).size, ids.length, 'no round is there twice');
    assert.deepEqual(
      this.#refused.filter((id) => ids.includes(id)),
      [],
      'refused imports leave nothing',
    );
    for (const batch of this.#inDoubt)
      assert.equal(new Set(batch.map((id) => ids.includes(id))).size, 1, 'an import is all or nothing');
    for (const game of GAMES) {
      const played = this.#played.filter((round) => round.game === game).map(({ id }) => id);
      assert.deepEqual(
        ids.filter((id) => played.includes(id)),
        played,
        'rounds stay in the order played',
      );
    }
    assert.ok(
      Number(profile.session.value?.left.number ?? 0) >= this.#session,
      'the last saved session is kept',
    );
    if (!this.#hasTorn) assert.deepEqual(setAside(this.userData), [], 'only a damaged file is set aside');
  }
}
