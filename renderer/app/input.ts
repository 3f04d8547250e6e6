/** Turns the physical keyboard and the clipboard into intents. */
import type { Intent } from '../../shared/commands';
import { toKey } from '../../shared/words/spelling';
import { skipAnimations } from '../effects/motion';
import type { App } from './app.svelte';

const EDITING_KEYS: Partial<Record<string, Intent>> = {
  Enter: { type: 'submit' },
  Backspace: { type: 'erase' },
  Delete: { type: 'erase' },
  ' ': { type: 'skip' },
  ArrowLeft: { type: 'step', by: -1 },
  ArrowRight: { type: 'step', by: 1 },
  ArrowUp: { type: 'recall' },
};

/** Gives the keyboard back to the board, so that Enter submits and does nothing else. */
export function focusBoard(): void {
  document.querySelector<HTMLElement>('[data-table]')?.focus({ preventScroll: true });
}

function isIn(target: EventTarget | null, selector: string): boolean {
  return target instanceof Element && target.closest(selector) !== null;
}

/** The letter printed on the key, without its accent. A dead key is no letter; the vowel after it is. */
function letterOf({ key }: KeyboardEvent): string | null {
  const letter = toKey(key);
  return /^[a-z]$/.test(letter) ? letter : null;
}

/** Whether the key was used. */
function playKey(app: App, event: KeyboardEvent): boolean {
  const { round } = app.view;
  const { key, target } = event;
  if (!round || round.result) return false;
  if (key === 'Escape') {
    app.send({ type: 'pause', paused: !round.covered });
    return true;
  }
  const isOnKey = isIn(target, '[data-key]');
  const isOnControl = isIn(target, 'button, [data-scrolls]');
  if (isOnControl && (key === ' ' || key.startsWith('Arrow') || (key === 'Enter' && !isOnKey))) return false;
  if (round.covered) {
    if (key === 'Enter' || key === ' ') app.send({ type: 'pause', paused: false });
    return key === 'Enter' || key === ' ';
  }
  if (round.keyOrder && (key.startsWith('Arrow') || key === ' ')) {
    document.querySelector<HTMLElement>('[data-key][tabindex="0"]')?.focus();
    return true;
  }
  const digit = /^(?:Digit|Numpad)([1-9])$/.exec(event.code)?.[1];
  const intent = EDITING_KEYS[key] ?? (digit ? { type: 'suspect', row: -1, slot: Number(digit) - 1 } : null);
  if (intent) app.send(intent);
  return intent !== null;
}

function onKey(app: App, event: KeyboardEvent): void {
  if (app.view.round?.result) skipAnimations();
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
  const letter = isIn(event.target, 'input, select') ? null : letterOf(event);
  if (letter) {
    app.send({ type: 'letter', letter });
    if (!app.view.dialog && !app.view.round?.keyOrder && !app.view.round?.result) focusBoard();
  } else if (app.view.dialog) {
    if (event.key !== 'Escape') return;
    event.preventDefault();
    app.send({ type: 'dialog', dialog: null });
  } else if (!isIn(event.target, 'input') && playKey(app, event)) {
    event.preventDefault();
  }
}

export function listenForInput(app: App): void {
  addEventListener('keydown', (event) => onKey(app, event));
  addEventListener('pointerdown', () => app.view.round?.result && skipAnimations());
  addEventListener('mousedown', (event) => {
    // A click on the round screen never takes the keyboard away from the board.
    if (!app.view.round || app.view.dialog || !isIn(event.target, 'button')) return;
    event.preventDefault();
    focusBoard();
  });
  addEventListener('paste', (event) => {
    const code = event.clipboardData?.getData('text') ?? '';
    if (!isIn(event.target, 'input') && /\blt1/i.test(code)) app.launch({ code });
  });
}
