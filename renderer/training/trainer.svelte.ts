/** Holds the training document, and has the coach score rounds, serve puzzles and judge tries. */
import { lineFor, withScore, withServed, withTry } from '../../shared/coach/training/schedule';
import type { Serving } from '../../shared/coach/training/serving';
import { NO_TRAINING, type Puzzle, type Training } from '../../shared/records/training';
import { wordsId, type Words } from '../../shared/words/words';
import type { App } from '../app/app.svelte';
import { ask, expectQuestions } from '../coach/client';
import type { Answer } from '../coach/questions';
import { trainingWords } from './words';

/** Training is open, the statistics of all games are, or the player rests. */
export type Occasion = 'training' | 'overview' | 'rest';

/** For each occasion, so that a long history is caught up with a little at a time. */
const MOST_ROUNDS = 20;
/** Rounds for one question, which is also the most work that an interruption can waste. */
const BATCH = 5;

class Trainer {
  /** Undefined until it has been read. */
  kept = $state.raw<Training>();
  /** While Training is open: the day's puzzles so far, and whether more are coming. */
  day = $state.raw<{ served: Serving['served']; isWhole: boolean }>();
  #reading: Promise<unknown> | undefined;
  /** The latest serving, and the line that it is good for. */
  #ready: { line: string; serving: Serving } | undefined;

  async read(app: App): Promise<Training> {
    await (this.#reading ??= app.request('training').then((kept) => (this.kept = kept ?? NO_TRAINING)));
    return this.kept ?? NO_TRAINING;
  }

  /** Whatever stops it, the rest can wait for next time. */
  async work(app: App, occasion: Occasion, signal: AbortSignal): Promise<void> {
    const done = expectQuestions();
    try {
      if (occasion === 'training') await this.#serve(app, signal);
      await this.#catchUp(app, MOST_ROUNDS, signal);
      if (occasion === 'rest') await this.#prepare(app, signal);
    } catch (error) {
      if (!signal.aborted) console.warn(error);
    }
    done();
  }

  async tryWord(app: App, words: Words, puzzle: Puzzle, key: string): Promise<Answer<'try'>> {
    const answer = await ask('try', { puzzle, key }, app.sourceOf(words));
    if ('passes' in answer) this.record(app, puzzle, answer.passes);
    return answer;
  }

  record(app: App, { id }: Puzzle, passes: boolean): void {
    this.#change(app, (kept) => withTry(kept, id, passes));
  }

  /** Scores up to `most` rounds, the latest first, of those finished after a time. */
  async #catchUp(app: App, most: number, signal: AbortSignal, since = -Infinity): Promise<void> {
    const words = trainingWords(app);
    const scored = (await this.read(app)).scores.map(({ id }) => id);
    const unscored = await app.request('unscored', { words: wordsId(words), scored, most });
    const waiting = unscored.filter(({ result }) => result.finished > since);
    while (waiting.length > 0) {
      const batch = await ask('scores', waiting.splice(0, BATCH), app.sourceOf(words), { signal });
      this.#change(app, (kept) =>
        batch.reduce((all, { score, puzzle }) => withScore(all, score, puzzle), kept),
      );
    }
  }

  /** The puzzles in line for today, and a name that is the same only for the same line. */
  #line(app: App): { line: Puzzle[]; today: number; name: string } {
    const [words, { today }] = [wordsId(trainingWords(app)), app.view];
    const line = lineFor(this.kept?.puzzles ?? [], words, today);
    return { line, today, name: [words, today, ...line.map(({ id }) => id)].join() };
  }

  /** Works out the day's puzzles, without serving them. */
  async #prepare(app: App, signal: AbortSignal, onPart?: (part: Serving) => void): Promise<Serving> {
    const { name, ...question } = this.#line(app);
    if (this.#ready?.line !== name) {
      const serving = await ask('serving', question, app.sourceOf(trainingWords(app)), { signal, onPart });
      this.#ready = { line: name, serving };
    }
    return this.#ready.serving;
  }

  /** Before the day's puzzles are first chosen, the latest rounds get their chance to be among them. */
  async #serve(app: App, signal: AbortSignal): Promise<void> {
    signal.throwIfAborted();
    signal.addEventListener('abort', () => (this.day = undefined));
    const [words, { today }] = [wordsId(trainingWords(app)), app.view];
    const show = ({ served, stale }: Serving, isWhole = false): void => {
      signal.throwIfAborted();
      const todays = served.map(({ puzzle }) => puzzle);
      this.#change(app, (kept) => withServed(kept, todays, stale));
      this.day = { served, isWhole };
    };
    try {
      const { puzzles, scores } = await this.read(app);
      const since = Math.max(
        ...scores.filter((score) => score.words === words).map(({ finished }) => finished),
      );
      if (!puzzles.some((puzzle) => puzzle.words === words && puzzle.day === today))
        await this.#catchUp(app, BATCH, signal, since).catch(() => null);
      const serving = await this.#prepare(app, signal, show);
      show(serving, true);
      this.#ready = { line: this.#line(app).name, serving };
    } catch (error) {
      if (!signal.aborted) this.day = { served: this.day?.served ?? [], isWhole: true };
      throw error;
    }
  }

  #change(app: App, change: (kept: Training) => Training): void {
    this.kept = change(this.kept ?? NO_TRAINING);
    void app.request('saveTraining', this.kept);
  }
}

export const trainer = new Trainer();
