/** A limit on the work that one question may take. Once it is spent, searches go on by their first choice alone. */
import type { Effort, Tools } from '../advisers/adviser';

/** In pairs of words marked. */
const WORK: Record<Effort, number> = { review: 6e6, thorough: 1e9 };

export class Ration {
  #end = 0;

  constructor(private readonly tools: Tools) {}

  /** Answers a question on a fresh ration. */
  spend<T>(question: () => T): T {
    this.#end = this.tools.table.work + WORK[this.tools.effort];
    return question();
  }

  isSpent(): boolean {
    return this.tools.table.work > this.#end;
  }
}
