/** Holds the training document, and has the coach score rounds, serve puzzles and judge tries. */
import type { TrainingAnswers } from '../../shared/coach/training/questions';
import { lineFor, withScore, withServed, withTry } from '../../shared/coach/training/schedule';
import type { Serving } from '../../shared/coach/training/serving';
import { NO_TRAINING, type Puzzle, type Training } from '../../shared/records/training';
import { wordsId, wordsIn, type Words } from '../../shared/words/words';
import type { App } from '../app/app.svelte';
import { askTraining } from '../coach/client';

/** Rounds for one worker, which is also the most work that an interruption can waste. */
const BATCH = 5;

/** The player's language and length. A list of their own takes no part. */
export function trainingWords({ view: { settings } }: App): Words {
  return wordsIn(settings.language ?? 'en', settings.length);
}

class Trainer {
  /** Undefined until it has been read. */
  kept = $state.raw<Training>();
  #reading: Promise<unknown> | undefined;

  async read(app: App): Promise<Training> {
    await (this.#reading ??= app.request('training').then((kept) => (this.kept = kept ?? NO_TRAINING)));
    return this.kept ?? NO_TRAINING;
  }

  /** Scores up to `most` rounds, the latest first. Whatever stops it, the rest can wait for next time. */
  async catchUp(app: App, most: number, signal: AbortSignal): Promise<void> {
    const words = trainingWords(app);
    try {
      const scored = (await this.read(app)).scores.map(({ id }) => id);
      const waiting = await app.request('unscored', { words: wordsId(words), scored, most });
      if (waiting.length === 0) return;
      const lists = await app.listsFor(words);
      while (waiting.length > 0 && !signal.aborted) {
        const batch = await askTraining({ about: 'scores', rounds: waiting.splice(0, BATCH) }, lists, signal);
        this.#change(app, (kept) =>
          batch.reduce((all, { score, puzzle }) => withScore(all, score, puzzle), kept),
        );
      }
    } catch (error) {
      if (!signal.aborted) console.warn(error);
    }
  }

  /** The day's puzzles. Before they are first chosen, the latest rounds get their chance to be among them. */
  async serve(app: App, words: Words, today: number, signal: AbortSignal): Promise<Serving['served']> {
    const id = wordsId(words);
    const { puzzles } = await this.read(app);
    if (!puzzles.some((puzzle) => puzzle.words === id && puzzle.day === today))
      await this.catchUp(app, BATCH, signal);
    const line = lineFor((await this.read(app)).puzzles, id, today);
    const lists = await app.listsFor(words);
    signal.throwIfAborted();
    const { served, stale } = await askTraining({ about: 'serving', line, today }, lists, signal);
    const todays = served.map(({ puzzle }) => puzzle);
    this.#change(app, (kept) => withServed(kept, todays, stale));
    return served;
  }

  async tryWord(app: App, words: Words, puzzle: Puzzle, key: string): Promise<TrainingAnswers['try']> {
    const answer = await askTraining({ about: 'try', puzzle, key }, await app.listsFor(words));
    if ('passes' in answer) this.record(app, puzzle, answer.passes);
    return answer;
  }

  record(app: App, { id }: Puzzle, passes: boolean): void {
    this.#change(app, (kept) => withTry(kept, id, passes));
  }

  #change(app: App, change: (kept: Training) => Training): void {
    this.kept = change(this.kept ?? NO_TRAINING);
    void app.request('saveTraining', this.kept);
  }
}

export const trainer = new Trainer();
