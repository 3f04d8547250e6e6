/** The named choices that flags and links share, gathered into a request. */
import { keysOf } from '../../shared/basics/collections';
import type { LaunchRequest } from '../../shared/desktop/launch';

const NAMES = {
  language: /^lang(uage)?$/i,
  length: /^length$/i,
  game: /^game$/i,
  word: /^words?$/i,
  practice: /^practi[cs]e$/i,
};
const YES = /^(|true|yes|on|1)$/i;
const NO = /^(false|no|off|0)$/i;

export interface Option {
  name: string;
  value: string;
  /** Its name as it was typed, for a message. */
  typed: string;
}

export function choiceNamed(name: string): keyof typeof NAMES | undefined {
  return keysOf(NAMES).find((choice) => NAMES[choice].test(name));
}

export function isYesOrNo(value: string): boolean {
  return YES.test(value) || NO.test(value);
}

/** A choice that is made twice keeps both values, so that neither is dropped in silence. */
export function withOption(request: LaunchRequest, { name, value, typed }: Option): LaunchRequest {
  const choice = choiceNamed(name);
  if (!choice) return { fault: { code: 'not-understood', value: typed }, ...request };
  if (choice === 'practice')
    return isYesOrNo(value)
      ? { ...request, practice: YES.test(value) }
      : { fault: { code: 'not-understood', value: `${typed}=${value}` }, ...request };
  if (value === '') return { fault: { code: 'no-value', value: typed }, ...request };
  const earlier = request[choice] ?? value;
  return { ...request, [choice]: earlier === value ? value : `${earlier} ${value}` };
}
