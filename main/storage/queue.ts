/** Runs jobs one at a time. Asking again for a job that has not begun yet joins it, so bursts cost one run. */
export class Queue {
  #last: Promise<unknown> = Promise.resolve();
  #length = 0;
  readonly #waiting = new Map<() => unknown, Promise<unknown>>();

  get isBusy(): boolean {
    return this.#length > 0;
  }

  run<T>(job: () => Promise<T>): Promise<T> {
    const joined = this.#waiting.get(job) as Promise<T> | undefined;
    if (joined) return joined;
    this.#length++;
    const done = this.#last
      .then(() => {
        this.#waiting.delete(job);
        return job();
      })
      .finally(() => this.#length--);
    this.#waiting.set(job, done);
    this.#last = done.catch(() => undefined);
    return done;
  }

  async drained(): Promise<void> {
    while (this.isBusy) await this.#last;
  }
}
