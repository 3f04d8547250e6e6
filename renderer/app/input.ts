/** Turns the physical keyboard and the clipboard into intents. */
import type { Intent } from '../../shared/commands';
import type { RoundView } from '../../shared/view/view';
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

const BUTTONS = 'button, [role="button"]';

function isIn(target: EventTarget | null, selector: string): boolean {
  return target instanceof Element && target.closest(selector) !== null;
}

/** The letter printed on the key, without its accent. A dead key is no letter; the vowel after it is. */
function letterOf({ key }: KeyboardEvent): string | null {
  const letter = toKey(key);
  return /^[a-z]$/.test(letter) ? letter : null;
}

/** What a key means to the board. It is sent even with no round in view, since one may be on its way. */
function intentOf({ key, code }: KeyboardEvent, round: RoundView | null): Intent | undefined {
  if (key === 'Escape') return { type: 'pause', paused: !round?.covered };
  if (round?.covered) return key === 'Enter' || key === ' ' ? { type: 'pause', paused: false } : undefined;
  const digit = /^(?:Digit|Numpad)([1-9])$/.exec(code)?.[1];
  return EDITING_KEYS[key] ?? (digit ? { type: 'suspect', row: -1, slot: Number(digit) - 1 } : undefined);
}

/** A control that has the focus keeps its own keys, except that Enter on the keyboard submits. */
function belongsToControl({ key, target }: KeyboardEvent): boolean {
  const isMovement = key === ' ' || key.startsWith('Arrow');
  if (isIn(target, 'input')) return true;
  if (isIn(target, BUTTONS)) return isMovement || (key === 'Enter' && !isIn(target, '[data-key]'));
  return isMovement && isIn(target, '[data-scrolls]');
}

function playKey(app: App, event: KeyboardEvent): void {
  const { round } = app.view;
  const isPlaying = round?.result === null;
  const intent = intentOf(event, round);
  if (
    isPlaying &&
    round.keyOrder &&
    !round.covered &&
    (event.key === ' ' || /^Arrow(?!Up)/.test(event.key))
  ) {
    document.querySelector<HTMLElement>('[data-key][tabindex="0"]')?.focus();
    event.preventDefault();
  } else if (intent) {
    app.send(intent);
    if (isPlaying) event.preventDefault();
  }
}

function onKey(app: App, event: KeyboardEvent): void {
  if (app.view.round?.result) skipAnimations();
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
  // On AZERTY the key that flags the second tile would otherwise type É.
  const isFlag = event.code.startsWith('Digit') && Boolean(app.view.round?.clock);
  const letter = isFlag || isIn(event.target, 'input, select') ? null : letterOf(event);
  if (letter) {
    app.send({ type: 'letter', letter });
    if (!app.view.dialog && !app.view.round?.keyOrder && !app.view.round?.result) focusBoard();
  } else if (app.view.dialog) {
    if (event.key !== 'Escape') return;
    event.preventDefault();
    app.send({ type: 'dialog', dialog: null });
  } else if (!belongsToControl(event)) {
    playKey(app, event);
  }
}

export function listenForInput(app: App): void {
  addEventListener('keydown', (event) => onKey(app, event));
  addEventListener('pointerdown', () => app.view.round?.result && skipAnimations());
  addEventListener('mousedown', (event) => {
    // A click on the round screen never takes the keyboard away from the board.
    if (!app.view.round || app.view.dialog || !isIn(event.target, BUTTONS)) return;
    event.preventDefault();
    focusBoard();
  });
  addEventListener('paste', (event) => {
    const code = event.clipboardData?.getData('text') ?? '';
    if (!isIn(event.target, 'input') && /\blt1/i.test(code)) app.launch({ code });
  });
}
