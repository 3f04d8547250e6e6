import { remembered } from '../basics/collections';

export interface Formats {
  number: (value: number) => string;
  /** With a true minus sign, and a plus. */
  signed: (value: number) => string;
  /** Shortened from a million up, as in 1.2M. */
  brief: (value: number) => string;
  decimal: (value: number) => string;
  percent: (share: number) => string;
  /** As minutes and seconds. */
  duration: (seconds: number) => string;
  /** As hours and minutes, with their units. */
  wait: (minutes: number) => string;
  date: (when: Date | number, options: Intl.DateTimeFormatOptions) => string;
  /** The number and the right one of two forms. */
  counted: (count: number, one: string, other: string) => string;
  all: (items: readonly string[]) => string;
  any: (items: readonly string[]) => string;
}

const made = new Map<string, Formats>();

/** `Intl`'s formatters for a locale. Each is made on first use, because making one takes milliseconds. */
export function formatsFor(locale: string): Formats {
  return remembered(made, locale, () => makeFormats(locale));
}

function makeFormats(locale: string): Formats {
  const numbers = new Map<string, Intl.NumberFormat>();
  const formatter = (options: Intl.NumberFormatOptions) => (value: number) =>
    remembered(numbers, JSON.stringify(options), () => new Intl.NumberFormat(locale, options))
      .format(value)
      .replace('-', '−');
  const number = formatter({});
  const lists = new Map<string, Intl.ListFormat>();
  const lister = (type: Intl.ListFormatType) => (items: readonly string[]) =>
    remembered(lists, type, () => new Intl.ListFormat(locale, { type })).format(items);
  const dates = new Map<string, Intl.DateTimeFormat>();
  let plurals: Intl.PluralRules | undefined;
  return {
    number,
    signed: formatter({ signDisplay: 'exceptZero' }),
    brief: (value) => (value < 1e6 ? number : formatter({ notation: 'compact' }))(value),
    decimal: formatter({ minimumFractionDigits: 2, maximumFractionDigits: 2 }),
    percent: formatter({ style: 'percent', maximumFractionDigits: 1 }),
    duration: (seconds) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`,
    wait(minutes) {
      const inMinutes = formatter({ style: 'unit', unit: 'minute' })(minutes % 60);
      const inHours = formatter({ style: 'unit', unit: 'hour' })(Math.floor(minutes / 60));
      return minutes < 60 ? inMinutes : `${inHours} ${inMinutes}`;
    },
    date: (when, options) =>
      remembered(dates, JSON.stringify(options), () => new Intl.DateTimeFormat(locale, options)).format(when),
    counted(count, one, other) {
      // Brazil's rules make zero singular, which nobody says. Portugal's do not.
      plurals ??= new Intl.PluralRules(locale === 'pt-BR' ? 'pt-PT' : locale);
      return `${number(count)} ${plurals.select(count) === 'one' ? one : other}`;
    },
    all: lister('conjunction'),
    any: lister('disjunction'),
  };
}

type Coded = { code: string };
/** One sentence for each code of a union, given that code's details. */
export type Sentences<T extends Coded> = { [Code in T['code']]: (detail: T & { code: Code }) => string };

export function sentence<T extends Coded>(sentences: Sentences<T>, detail: T): string {
  return sentences[detail.code as T['code']](detail);
}
