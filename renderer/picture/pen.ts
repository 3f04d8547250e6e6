/** Draws the interface's shapes on a canvas, in the colours and font that are on screen. */
import type { Traits } from '../../shared/rules/traits';
import type { Mark } from '../../shared/words/marking';

type Mood = Traits['mood'];

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

interface Type {
  size: number;
  weight?: number;
  /** A design token. */
  colour?: string;
  mood?: Mood;
  align?: CanvasTextAlign;
  /** Text that is wider than this is set smaller. */
  room?: number;
}

function colourOf(token: string, mood?: Mood): string {
  const probe = document.body.appendChild(document.createElement('i'));
  if (mood) probe.dataset.mood = mood;
  probe.style.color = `var(--${token})`;
  const { color } = getComputedStyle(probe);
  probe.remove();
  return color;
}

export class Pen {
  readonly #font = getComputedStyle(document.body).fontFamily;

  constructor(readonly context: OffscreenCanvasRenderingContext2D) {}

  box({ x, y, width, height }: Box, radii: number | number[], fill: string, rim?: string, mood?: Mood): void {
    const { context } = this;
    context.beginPath();
    context.roundRect(x, y, width, height, radii);
    context.fillStyle = colourOf(fill, mood);
    context.fill();
    if (!rim) return;
    Object.assign(context, { strokeStyle: colourOf(rim), lineWidth: 2 });
    context.stroke();
  }

  /** A tile with a label needs no bar or dash to be told from the others. */
  tile(mark: Mark, x: number, y: number, size: number, mood?: Mood, label?: string): void {
    const radii = { present: size / 2, vowel: [size / 2, 0] }[mark as string] ?? size / 7;
    const rim = { vowel: 'edge', absent: 'absent-rim' }[mark as string];
    this.box({ x, y, width: size, height: size }, radii, mark, rim, mood);
    const ink = `on-${mark}`;
    const level = { correct: 0.8, spent: 0.465 }[mark as string];
    if (label)
      this.write(label, x + size / 2, y + size / 2, { size: size * 0.54, colour: ink, align: 'center' });
    else if (level)
      this.box({ x: x + size * 0.28, y: y + size * level, width: size * 0.44, height: size * 0.07 }, 0, ink);
  }

  widthOf(text: string, { size, weight = 700 }: Type): number {
    this.context.font = `${weight} ${size}px ${this.#font}`;
    return this.context.measureText(text).width;
  }

  /** `y` is the middle of its capitals. */
  write(text: string, x: number, y: number, type: Type): void {
    const { weight = 700, colour = 'ink', align = 'left', room = Infinity, mood } = type;
    const size = type.size * Math.min(1, room / this.widthOf(text, type));
    const font = `${weight} ${size}px ${this.#font}`;
    Object.assign(this.context, { font, textAlign: align, fillStyle: colourOf(colour, mood) });
    this.context.fillText(text, x, y + size * 0.35);
  }
}
