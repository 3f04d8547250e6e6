import { review } from '../../shared/coach/review';
import type { FinishedRound } from '../../shared/formats';
import { lexicons } from '../app/lexicons';

onmessage = ({ data: round }: MessageEvent<FinishedRound>) => {
  for (const report of review(round, lexicons(round.setup.language))) postMessage(report);
};
