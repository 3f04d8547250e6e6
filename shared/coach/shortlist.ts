/** Keeps the few items with the lowest scores. Of equal scores, the first offered stays ahead. */
export class Shortlist<T> {
  readonly items: T[] = [];
  readonly scores: number[] = [];
  /** An item must score below this to get in. */
  bar = Infinity;

  constructor(private readonly size: number) {}

  offer(item: T, score: number): void {
    if (score >= this.bar) return;
    const { items, scores, size } = this;
    let at = Math.min(items.length, size - 1);
    for (; at > 0 && scores[at - 1] > score; at--) {
      items[at] = items[at - 1];
      scores[at] = scores[at - 1];
    }
    items[at] = item;
    scores[at] = score;
    if (items.length === size) this.bar = scores[size - 1];
  }
}

/** The first of the items with the lowest score. */
export function lowest<T>(
  items: readonly T[],
  score: (item: T, index: number) => number,
): { item: T; score: number } {
  const list = new Shortlist<T>(1);
  items.forEach((item, index) => list.offer(item, score(item, index)));
  return { item: list.items[0], score: list.scores[0] };
}
