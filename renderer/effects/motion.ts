/** Animation follows the state: the page already shows the result, and these only ease into it. */
import type { Cue } from '../../shared/view/cues';
import type { ResultView, RoundView } from '../../shared/view/round-view';
import {
  FANFARE_AT_MS,
  FLASH_MS,
  FLASHES,
  FLIP_MS,
  HEARTBEAT_MS,
  REVEAL_MS,
  SPELLING_MS,
  staggerFor,
} from './timing';

type Frames = PropertyIndexedKeyframes;
type Timing = KeyframeAnimationOptions;

const POP: Frames = { transform: ['scale(0.86)', 'scale(1.07)', 'none'] };
const SHAKE: Frames = { transform: [0, -3, 3, -2, 2, -1, 0].map((x) => `translateX(${x}%)`) };
const FLIP: Frames = { transform: ['none', 'scaleY(0)', 'none'], easing: ['ease-in', 'ease-out'] };
const HOP: Frames = {
  transform: ['none', 'translateY(-30%) scale(1.05)', 'none', 'translateY(-7%)', 'none'],
};
const GLITCH: Frames = {
  transform: [
    'translateX(-14%) skewX(22deg)',
    'translateX(12%) scaleY(0.7)',
    'translateY(-9%) skewX(-18deg)',
    'translateX(8%) scale(1.18)',
    'none',
  ],
  easing: 'steps(1)',
};
const DODGE: Frames = {
  transform: ['none', 'translateY(-45%) rotate(-20deg)', 'translateY(20%) rotate(14deg)', 'none'],
};
const HEARTBEAT: Frames = { transform: [1, 0.965, 1, 0.975, 1, 1].map((size) => `scale(${size})`) };
const CHEER: Frames = {
  transform: ['none', 'scale(1.6) rotate(-14deg)', 'scale(1.4) rotate(12deg)', 'none'],
};
const CONFETTI_MS = 1400;
const RISE: Frames = { opacity: [0, 1], transform: ['translateY(0.8rem)', 'none'] };

function play(
  selector: string,
  frames: Frames | ((index: number) => Frames),
  timing: Timing,
  stagger = 0,
): void {
  document.querySelectorAll(selector).forEach((element, index) => {
    const delay = (timing.delay ?? 0) + index * stagger;
    element.animate(typeof frames === 'function' ? frames(index) : frames, {
      fill: 'backwards',
      ...timing,
      delay,
    });
  });
}

/**
 * Tiles and keys have a plain cover, which hides their new mark until its moment. It is switched
 * through a custom property, because animating a pseudo-element forces a layout for each one.
 */
function cover(selector: string, ms: number, stagger = 0): void {
  play(selector, { '--cover': ['grid', 'grid'] }, { delay: ms, duration: 1 }, stagger);
}

function tilesOf(row: number | string, board = ''): string {
  return `[data-board${board}] [data-row${typeof row === 'number' ? `="${row}"` : `][data-kind="${row}"`}] [data-tile]`;
}

function reveal({ rows, newKeys }: Cue & { type: 'guess' }): void {
  for (const { board, row } of rows) {
    const stagger = staggerFor(row.tiles.length);
    play(tilesOf(row.index, `="${board}"`), FLIP, { duration: FLIP_MS, fill: 'none' }, stagger);
    cover(tilesOf(row.index, `="${board}"`), FLIP_MS / 2, stagger);
  }
  for (const letter of newKeys) cover(`[data-key="${letter}"]`, REVEAL_MS - FLIP_MS / 2);
}

function confetti(index: number): Frames {
  const angle = index * 2.4;
  const [x, y] = [
    Math.cos(angle) * (14 + ((index * 7) % 26)),
    Math.sin(angle) * (12 + ((index * 11) % 22)) - 10,
  ];
  return {
    opacity: [0, 1, 1, 0],
    offset: [0, 0.05, 0.6, 1],
    transform: [
      'scale(0)',
      'scale(0.6)',
      `translate(${x}vmin, ${y}vmin) rotate(${index * 50}deg)`,
      `translate(${x * 1.15}vmin, ${y + 14}vmin) rotate(${index * 80}deg)`,
    ],
    easing: ['linear', 'ease-out', 'ease-in'],
  };
}

/** Plays the round's last moment, and says how long the result should wait for it. */
function lastMoment({ outcome, won, feeling, guesses, record }: ResultView, delay: number): number {
  if (won) {
    const relief = feeling === 'escape' ? HEARTBEAT_MS : 0;
    play('[data-stage-boards]', HEARTBEAT, { delay, duration: relief, fill: 'none' });
    // A run that the clock has stopped has no winning row.
    if (outcome !== 'timeout')
      play(tilesOf(guesses - 1), HOP, { delay: delay + relief, duration: 560, fill: 'none' }, 70);
    play('[data-confetti]', confetti, { delay: delay + relief, duration: CONFETTI_MS, fill: 'none' });
    return relief + 250;
  }
  if (outcome === 'timeout') {
    play(
      '[data-alarm]',
      { opacity: [0, 0.62, 0], easing: 'ease-in-out' },
      { duration: FLASH_MS, iterations: FLASHES },
    );
    return FLASH_MS / 2;
  }
  if (outcome === 'cornered') {
    const step = SPELLING_MS / record.words.length;
    cover(tilesOf('forced'), delay, step);
    play(
      tilesOf('forced'),
      { transform: ['scale(1.5)', 'none'] },
      { delay, duration: step * 0.6, easing: 'ease-in', fill: 'none' },
      step,
    );
    const jaw = (side: number): Frames => ({
      transform: [1, 0.3, 0, 0, 0].map((open) => `translateX(${(side === 0 ? -100 : 100) * open}%)`),
      opacity: [0.3, 0.5, 0.75, 0.75, 0],
      offset: [0, 0.62, 0.66, 0.76, 1],
    });
    play('[data-jaw]', jaw, { delay, duration: SPELLING_MS / 0.66, fill: 'none' });
    return SPELLING_MS + 300;
  }
  play('[data-stage-boards]', SHAKE, { delay, duration: 420, fill: 'none' });
  return 200;
}

function animateCue(cue: Cue, round: RoundView): void {
  switch (cue.type) {
    case 'type':
    case 'hint':
      return play(`${tilesOf('current')}:nth-child(${cue.slot + 1})`, POP, {
        duration: cue.type === 'hint' ? 420 : 110,
      });
    case 'refusal':
      return play('[data-board] [data-kind="current"]', SHAKE, { duration: 360 });
    case 'guess':
      return reveal(cue);
    case 'pool':
      return play('[data-pool-change]', RISE, { delay: cue.afterGuess ? REVEAL_MS : 0, duration: 260 });
    case 'correction':
      return play(`${tilesOf(cue.row, `="${cue.board}"`)}:nth-child(${cue.slot + 1})`, GLITCH, {
        duration: 480,
      });
    case 'boards':
      for (const board of cue.solved) play(`[data-digest="${board}"]`, HOP, { duration: 560, fill: 'none' });
      if (cue.uncovered !== null)
        play(`[data-board="${cue.uncovered}"]`, RISE, { delay: REVEAL_MS, duration: 320 });
      return;
    case 'dodge':
      return cue.from === cue.to
        ? undefined
        : play('[data-quarry]', DODGE, { duration: REVEAL_MS, easing: 'ease-in-out' });
    case 'take-back':
      return play('[data-board] [data-kind="current"]', RISE, { duration: 260 });
    case 'hint-ready':
      return play('[data-hint]', POP, { duration: 400 });
    case 'next-word':
      play(tilesOf(round.guesses - 1), HOP, { delay: REVEAL_MS, duration: 560, fill: 'none' }, 70);
      return play('[data-clock]', POP, { duration: 500 });
    case 'record':
      play('[data-sign]', CHEER, { delay: FANFARE_AT_MS, duration: 800, fill: 'none' });
      return play(
        '[data-confetti]',
        confetti,
        { delay: FANFARE_AT_MS, duration: CONFETTI_MS, fill: 'none' },
        12,
      );
    case 'end': {
      const start = cue.afterGuess ? REVEAL_MS : 0;
      const delay = start + lastMoment(cue.result, start);
      // The keyboard stays until the result comes, so that its going does not give the ending away.
      play(
        '[data-keys]',
        { visibility: ['visible', 'visible'], opacity: [1, 1], offset: [0, 0.1] },
        { delay: delay - 150, duration: 150 },
      );
      return play('[data-outcome]', RISE, { delay, duration: 320, easing: 'ease-out' });
    }
    default:
  }
}

export function animate(cues: readonly Cue[], round: RoundView): void {
  if (!matchMedia('(prefers-reduced-motion: reduce)').matches) for (const cue of cues) animateCue(cue, round);
}

export function skipAnimations(): void {
  for (const animation of document.getAnimations())
    if (!(animation instanceof CSSAnimation)) animation.finish();
}
