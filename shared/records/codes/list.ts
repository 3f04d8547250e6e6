/** The digits of a player's own list: its entries are lines of text, compressed. */
import { utf8 } from '@scure/base';
import { deflateSync, inflateSync } from 'fflate';
import { toKey } from '../../words/alphabet';
import { entryOf, faultIn, MOST_WORDS } from '../../words/lists/entries';
import { alphabetOf, type OwnList } from '../../words/words';
import { ensure, write, type Reader } from './digits';
import { readName, readScript, writeName, writeScript } from './fields';

export type SharedList = Omit<OwnList, 'id'>;

const SHUFFLED = [false, true];

export function writeList({ name, script, shuffled, entries }: SharedList): number[] {
  const lines = entries.map(({ word, clue }) => (clue ? `${word}\t${clue}` : word));
  return [
    ...writeName(name),
    ...writeScript(script),
    ...write.choice(SHUFFLED, shuffled),
    ...write.bytes(deflateSync(utf8.decode(lines.join('\n')), { level: 9 })),
  ];
}

export function readList(read: Reader): SharedList {
  const list = { name: readName(read), script: readScript(read), shuffled: read.choice(SHUFFLED) };
  const lines = utf8.encode(inflateSync(read.bytes())).split('\n');
  ensure(lines.length <= MOST_WORDS);
  const entries = lines.map((line) => line.split('\t')).map(([word, clue]) => entryOf(word, clue));
  const alphabet = alphabetOf(list);
  ensure(entries.every(({ word }) => !faultIn(alphabet, word)));
  ensure(new Set(entries.map(({ word }) => toKey(alphabet, word))).size === entries.length);
  return { ...list, entries };
}
