/** Asks the coach. Each question has a worker to itself, which ends with it unless more are expected. */
import type { WordSource } from '../../shared/words/words';
import type { Answer, Letter, Question, Topic } from './questions';

/** A worker with nothing to do, whose lexicon is built and whose code is warm. */
let spare: Worker | undefined;
let screensAsking = 0;
const underWay = new Set<Promise<unknown>>();

function startWorker(): Worker {
  return new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
}

/** Keeps a worker between questions, until the returned function is called. */
export function expectQuestions(): () => void {
  screensAsking++;
  return () => {
    if (--screensAsking > 0) return;
    spare?.terminate();
    spare = undefined;
  };
}

/** Like `expectQuestions`, for a screen that is about to ask its first. */
export function standBy(): () => void {
  spare ??= startWorker();
  return expectQuestions();
}

interface Asking<T extends Topic> {
  /** Withdraws the question, which stops its worker at once. */
  signal?: AbortSignal;
  /** Is given some of the answers that come before the last. */
  onPart?: (answer: Answer<T>) => void;
}

/** The worker starts while the words are still being read. */
export async function ask<T extends Topic>(
  topic: T,
  question: Question<T>,
  words: Promise<WordSource>,
  { signal, onPart }: Asking<T> = {},
): Promise<Answer<T>> {
  signal?.throwIfAborted();
  const worker = spare ?? startWorker();
  spare = undefined;
  const answered = new Promise<Answer<T>>((resolve, reject) => {
    signal?.addEventListener('abort', () => reject(new Error('The question was withdrawn')));
    worker.onerror = ({ message }) => reject(new Error(`The coach failed: ${message}`));
    worker.onmessage = ({ data }: MessageEvent<{ answer: Answer<T>; isLast: boolean }>) =>
      (data.isLast ? resolve : onPart)?.(data.answer);
    words
      .then((source) =>
        worker.postMessage({ topic, question, source, wantsParts: Boolean(onPart) } satisfies Letter),
      )
      .catch(reject);
  });
  underWay.add(answered);
  try {
    const answer = await answered;
    if (screensAsking > 0) spare ??= worker;
    return answer;
  } finally {
    underWay.delete(answered);
    worker.onmessage = null;
    if (spare !== worker) worker.terminate();
  }
}

/** Waits for the questions under way and takes over a worker of theirs, since each costs a lexicon's memory. */
export async function askNext<T extends Topic>(...question: Parameters<typeof ask<T>>): Promise<Answer<T>> {
  const done = expectQuestions();
  await Promise.allSettled(underWay);
  const answer = ask(...question);
  done();
  return answer;
}
