/** Turns the physical keyboard, the clipboard and dropped files into intents. */
import type { Intent } from '../../shared/desktop/commands';
import type { RoundView } from '../../shared/view/round-view';
import { mayHoldCode } from '../../shared/records/codes/text';
import { isScrambled } from '../../shared/rules/modifiers';
import { skipAnimations } from '../effects/motion';
import type { App } from './app.svelte';
import { guardDoubleClicks } from './double-click';

/** Below this, the word pool is a sheet. */
const NARROW = '(width < 720px)';

const EDITING_KEYS: Partial<Record<string, Intent>> = {
  Enter: { type: 'submit' },
  Backspace: { type: 'erase' },
  Delete: { type: 'erase' },
  ' ': { type: 'skip' },
  ArrowLeft: { type: 'step', by: -1 },
  ArrowRight: { type: 'step', by: 1 },
  ArrowUp: { type: 'recall' },
  ArrowDown: { type: 'pick-next', by: 1 },
  PageDown: { type: 'pick-next', by: 1 },
  PageUp: { type: 'pick-next', by: -1 },
};

/** Gives the keyboard back to the board, so that Enter submits and does nothing else. */
export function focusBoard(): void {
  document.querySelector<HTMLElement>('[data-entry]')?.focus({ preventScroll: true });
}

const BUTTONS = 'button, [role="button"]';

function isIn(target: EventTarget | null, selector: string): boolean {
  return target instanceof Element && target.closest(selector) !== null;
}

/** The letter that a key types. A dead key is no letter; the one after it is. */
export function letterOf({ key }: KeyboardEvent): string | null {
  return /^\p{L}\p{M}*$/u.test(key) ? key : null;
}

/** AltGr and Option type letters such as ł and ß. With a letter from A to Z, they are shortcuts. */
export function isShortcut(event: KeyboardEvent): boolean {
  const isThirdLevel = event.altKey && /^[^\0-~]$/.test(event.key);
  return event.metaKey || ((event.ctrlKey || event.altKey) && !isThirdLevel);
}

/** What a key means to the board. It is sent even with no round in view, since one may be on its way. */
function intentOf({ key, code }: KeyboardEvent, round: RoundView | null): Intent | undefined {
  if (key === 'Escape') return { type: 'pause', paused: !round?.covered };
  if (round?.covered) return key === 'Enter' || key === ' ' ? { type: 'pause', paused: false } : undefined;
  const digit = /^(?:Digit|Numpad)([1-9])$/.exec(code)?.[1];
  return EDITING_KEYS[key] ?? (digit ? { type: 'suspect', row: -1, slot: Number(digit) - 1 } : undefined);
}

/** A control that has the focus keeps its own keys, except that Enter on the keyboard submits. */
export function belongsToControl({ key, target }: KeyboardEvent): boolean {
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
    isScrambled(round.spec) &&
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
  if (event.defaultPrevented || event.isComposing || isShortcut(event)) return;
  // On AZERTY the key that flags the second tile would otherwise type É.
  const isFlag = event.code.startsWith('Digit') && Boolean(app.view.round?.terms.odds);
  const letter = isFlag || isIn(event.target, 'input, select, textarea') ? null : letterOf(event);
  if (letter) {
    app.send({ type: 'letter', letter });
    const { dialog, round } = app.view;
    if (!dialog && !round?.result && !(round && isScrambled(round.spec))) focusBoard();
  } else if (app.view.dialog) {
    if (event.key !== 'Escape') return;
    event.preventDefault();
    app.send({ type: 'dialog', dialog: null });
  } else if (!belongsToControl(event)) {
    playKey(app, event);
  }
}

export function listenForInput(app: App): void {
  guardDoubleClicks();
  const narrow = matchMedia(NARROW);
  narrow.onchange = () => app.send({ type: 'resize', isNarrow: narrow.matches });
  if (narrow.matches) app.send({ type: 'resize', isNarrow: true });
  addEventListener('keydown', (event) => onKey(app, event));
  addEventListener('pointerdown', () => app.view.round?.result && skipAnimations());
  addEventListener('mousedown', (event) => {
    // A click on the round screen never takes the keyboard away from the board.
    if (!app.view.round || app.view.dialog || !isIn(event.target, BUTTONS)) return;
    event.preventDefault();
    focusBoard();
  });
  addEventListener('dragover', (event) => {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
  });
  addEventListener('drop', (event) => {
    const file = event.dataTransfer?.files.item(0);
    if (!file) return;
    event.preventDefault();
    window.letrap.drop(file);
  });
  addEventListener('paste', (event) => {
    const code = event.clipboardData?.getData('text') ?? '';
    if (!isIn(event.target, 'input, textarea') && mayHoldCode(code)) app.launch({ code });
  });
}
