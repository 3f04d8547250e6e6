/** The list being written. It outlives the dialog, so that a stray Escape loses no typing. */
import type { OwnList } from '../../../shared/words/words';

export interface Draft extends Pick<OwnList, 'id' | 'name' | 'shuffled'>, Partial<Pick<OwnList, 'script'>> {
  text: string;
}

export const writing = $state<{ draft: Draft | null }>({ draft: null });

/** `script` is left out until the player chooses one, so that it follows the words. */
export function write(start: Partial<Draft> = {}): void {
  writing.draft = { id: crypto.randomUUID(), name: '', text: '', shuffled: false, ...start };
}
