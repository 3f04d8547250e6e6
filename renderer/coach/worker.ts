/** Answers the client's questions, one at a time, and keeps the lexicon of the latest. */
import { listsToReview } from '../../shared/coach/suspects';
import { Lexicon } from '../../shared/words/lexicon';
import { listsFor, type WordSource } from '../../shared/words/words';
import { QUESTIONS, type Letter, type LexiconFor } from './questions';

/** The least time between two partial answers, each of which the page has to copy and draw. */
const GAP_MS = 100;

let kept: { key: string; lexicon: Lexicon } | undefined;

function lexiconFor(source: WordSource): LexiconFor {
  const { words, files, own } = source;
  return (reviewed) => {
    const key = JSON.stringify([words, own, own && reviewed?.result.answers]);
    if (kept?.key !== key) {
      const lists = reviewed ? listsToReview(source, reviewed) : listsFor(words, files, own);
      kept = { key, lexicon: new Lexicon(lists) };
    }
    return kept.lexicon;
  };
}

onmessage = ({ data }: MessageEvent<Letter>) => {
  let [answer, sent]: [unknown, number] = [undefined, -Infinity];
  for (answer of QUESTIONS[data.topic](data.question as never, lexiconFor(data.source))) {
    if (!data.wantsParts || performance.now() - sent < GAP_MS) continue;
    postMessage({ answer, isLast: false });
    sent = performance.now();
  }
  postMessage({ answer, isLast: true });
};
