/** Numbers, choices, texts and words as five-bit digits, and back. */
import { bech32m, utf8 } from '@scure/base';
import { range } from '../../basics/collections';

/** A number is a sum of digits, which goes on for as long as they are this one. */
const MORE = 31;

/** Thrown for digits that are whole, but name a choice that only a later release can have. */
export class NewerCode extends Error {}

export function ensure(isSound: boolean): void {
  if (!isSound) throw new Error('The code makes no sense');
}

function number(value: number): number[] {
  return [...range(Math.floor(value / MORE)).map(() => MORE), value % MORE];
}

/** For numbers that can run to thousands: four bits a digit, lowest first, with the fifth set on all but the last. */
function large(value: number): number[] {
  return value < 16 ? [value] : [16 + (value % 16), ...large(Math.floor(value / 16))];
}

function counted(digits: number[]): number[] {
  return [...number(digits.length), ...digits];
}

function choice<T>(options: ArrayLike<T>, chosen: T): number[] {
  return number(Array.from(options).indexOf(chosen));
}

/** Each of these is undone by the reader's method of the same name. */
export const write = {
  choice,
  large,
  subset: <T>(options: readonly T[], chosen: readonly T[]): number[] =>
    number(options.reduce((bits, option, bit) => bits | (chosen.includes(option) ? 1 << bit : 0), 0)),
  bytes: (bytes: Uint8Array): number[] => counted(bech32m.toWords(bytes)),
  text: (text: string): number[] => write.bytes(utf8.decode(text)),
  keys: (letters: string, keys: readonly string[]): number[] => [
    ...number(keys.length),
    ...[...keys.join('')].flatMap((letter) => choice(letters, letter)),
  ],
};

/** Throws at anything that `write` could not have written. */
export class Reader {
  #at = 0;

  constructor(private readonly digits: readonly number[]) {}

  get left(): number {
    return this.digits.length - this.#at;
  }

  #take(count: number): number[] {
    ensure(count <= this.left);
    return this.digits.slice(this.#at, (this.#at += count));
  }

  #number(): number {
    const [digit] = this.#take(1);
    return digit === MORE ? MORE + this.#number() : digit;
  }

  /** Up to a million, which is more than any day, length or pause. */
  large(digitsLeft = 5): number {
    const [digit] = this.#take(1);
    ensure(digit < 16 || digitsLeft > 1);
    return digit < 16 ? digit : digit - 16 + 16 * this.large(digitsLeft - 1);
  }

  /** A reader of the next so many digits. */
  part(count: number): Reader {
    return new Reader(this.#take(count));
  }

  choice<T>(options: ArrayLike<T>): T {
    const index = this.#number();
    if (index >= options.length) throw new NewerCode();
    return options[index];
  }

  subset<T>(options: readonly T[]): T[] {
    const bits = this.#number();
    if (bits >= 2 ** options.length) throw new NewerCode();
    return options.filter((_, bit) => bits & (1 << bit));
  }

  bytes(): Uint8Array {
    return bech32m.fromWords(this.#take(this.#number()));
  }

  text(): string {
    return utf8.encode(this.bytes());
  }

  keys(letters: string, length: number, count = this.#number()): string[] {
    const key = (): string[] => range(length).map(() => this.choice(letters));
    return range(count).map(() => key().join(''));
  }
}
