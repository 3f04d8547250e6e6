/** A list file's bytes as text. */

/** Node and the browser both have it, and this folder has the types of neither. */
declare const TextDecoder: new (
  encoding: string,
  options: { fatal: boolean },
) => { decode(bytes: Uint8Array): string };

export const LIST_LIMIT_MB = 2;

export interface ListProblem {
  code: 'list-too-large' | 'list-not-utf8' | 'list-missing' | 'list-unreadable';
  file: string;
}

/** `name` is the file's, without its extension. */
export type ListFile = { name: string; text: string } | { problem: ListProblem };

export function isTooLarge(size: number): boolean {
  return size > LIST_LIMIT_MB * 1e6;
}

export function decodeList(bytes: Uint8Array, file: string): ListFile {
  if (isTooLarge(bytes.length)) return { problem: { code: 'list-too-large', file } };
  const notText: ListFile = { problem: { code: 'list-not-utf8', file } };
  try {
    const text = new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    return text.includes('\0') ? notText : { name: file.replace(/(?<=.)\.\w{1,4}$/, ''), text };
  } catch {
    return notText;
  }
}
