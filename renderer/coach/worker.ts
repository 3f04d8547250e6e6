/** Answers one of the client's questions. */
import { explore } from '../../shared/coach/explore';
import { chooseHeadStart } from '../../shared/coach/head-start';
import { parOf } from '../../shared/coach/own-round';
import { review } from '../../shared/coach/review';
import { rivalMoves } from '../../shared/coach/rival';
import { answerTraining } from '../../shared/coach/training/questions';
import { Lexicon } from '../../shared/words/lexicon';
import type { Question } from './client';

onmessage = ({ data: question }: MessageEvent<Question>) => {
  const lexicon = new Lexicon(question.lists);
  if (question.type === 'review') for (const report of review(question.round, lexicon)) postMessage(report);
  else if (question.type === 'explore')
    postMessage(explore(question.round, lexicon, question.index, question.key));
  else if (question.type === 'training') postMessage(answerTraining(question, lexicon));
  else if (question.type === 'rival') postMessage(rivalMoves(question.setup, lexicon, question.strength));
  else postMessage((question.type === 'par' ? parOf : chooseHeadStart)(question.setup, lexicon));
};
