/** What tasks, and questions to the history and the coach, need of the app. */
import type { Bridge } from '../../shared/desktop/bridge';
import type { Intent } from '../../shared/desktop/commands';
import type { Strings } from '../../shared/i18n';
import type { View } from '../../shared/view/view';
import type { Words, WordSource } from '../../shared/words/words';
import type { Messages } from './messages.svelte';

export interface Services {
  view: View;
  t: Strings;
  messages: Messages;
  historyChanges: number;
  request: Bridge['request'];
  send(intent: Intent): void;
  sourceOf(words: Words): Promise<WordSource>;
}
