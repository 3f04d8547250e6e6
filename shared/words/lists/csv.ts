/** The part of Papa Parse that lists use. Its published types would bring Node's into this folder. */
// @ts-expect-error The package has no types of its own.
import untyped from 'papaparse';

interface Step {
  data: string[];
  errors: unknown[];
  /** `cursor` is where the row ends in the text. */
  meta: { cursor: number };
}

export const Papa = untyped as {
  parse(text: string, options: { delimiter: string; newline: string; step(row: Step): void }): void;
  unparse(table: { fields: string[]; data: string[][] }, options: { escapeFormulae: RegExp }): string;
};
