import { wordsIn, type Words } from '../../shared/words/words';
import type { Services } from '../app/services';

/** The player's language and length. A list of their own takes no part in training. */
export function trainingWords({ view: { settings } }: Services): Words {
  return wordsIn(settings.language ?? 'en', settings.length);
}
