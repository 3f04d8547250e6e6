import type { Report } from '../../shared/coach/report';
import type { FinishedRound } from '../../shared/formats';

/** Reviews a round in a worker of its own. The returned function stops it and frees its memory. */
export function startReview(
  round: FinishedRound,
  onReport: (report: Report) => void,
  onFailure: () => void,
): () => void {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  worker.onmessage = ({ data }: MessageEvent<Report>) => {
    onReport(data);
    if (data.progress === 1) worker.terminate();
  };
  worker.onerror = onFailure;
  worker.postMessage(round);
  return () => worker.terminate();
}
