/** Asks the coach, which thinks in a worker of its own for each question. */
import type { Exploration } from '../../shared/coach/explore';
import type { Ending } from '../../shared/coach/own-round';
import type { Report } from '../../shared/coach/report';
import type { TrainingAnswers, TrainingQuestion } from '../../shared/coach/training/questions';
import type { Strength } from '../../shared/records/race';
import type { FinishedRound } from '../../shared/round/stored';
import type { Refusal } from '../../shared/rules/scene';
import type { Move, Setup } from '../../shared/rules/setup';
import type { WordLists } from '../../shared/words/lexicon';

export type Question = { lists: WordLists } & (
  | { type: 'review'; round: FinishedRound }
  | { type: 'explore'; round: FinishedRound; index: number; key: string }
  | { type: 'par' | 'head-start'; setup: Setup }
  | { type: 'rival'; setup: Setup; strength: Strength }
  | ({ type: 'training' } & TrainingQuestion)
);

function ask(question: Question): Worker {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  worker.postMessage(question);
  return worker;
}

function askOnce<T>(question: Question, signal?: AbortSignal): Promise<T> {
  const worker = ask(question);
  return new Promise<T>((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<T>) => resolve(data);
    worker.onerror = ({ message }) => reject(new Error(`The coach failed: ${message}`));
    signal?.addEventListener('abort', () => reject(new Error('The question was withdrawn')));
  }).finally(() => worker.terminate());
}

/** The returned function stops the review and frees its memory. */
export function startReview(
  round: FinishedRound,
  lists: WordLists,
  onReport: (report: Report) => void,
  onFailure: () => void,
): () => void {
  const worker = ask({ type: 'review', round, lists });
  worker.onmessage = ({ data }: MessageEvent<Report>) => {
    onReport(data);
    if (data.progress === 1) worker.terminate();
  };
  worker.onerror = () => {
    worker.terminate();
    onFailure();
  };
  return () => worker.terminate();
}

export function askExploration(
  round: FinishedRound,
  lists: WordLists,
  index: number,
  key: string,
): Promise<Exploration | Refusal> {
  return askOnce({ type: 'explore', round, lists, index, key });
}

export function askPar(setup: Setup, lists: WordLists): Promise<Ending> {
  return askOnce({ type: 'par', setup, lists });
}

export function askHeadStart(setup: Setup, lists: WordLists): Promise<string[]> {
  return askOnce({ type: 'head-start', setup, lists });
}

export function askTraining<Asked extends TrainingQuestion>(
  question: Asked,
  lists: WordLists,
  signal?: AbortSignal,
): Promise<TrainingAnswers[Asked['about']]> {
  return askOnce({ type: 'training', ...question, lists }, signal);
}

export function askRivalMoves(setup: Setup, lists: WordLists, strength: Strength): Promise<Move[]> {
  return askOnce({ type: 'rival', setup, lists, strength });
}
