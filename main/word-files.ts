/** The shipped word lists, which the build packs into one gzipped file for each language and length. */
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import type { Boot } from '../shared/desktop/bridge';
import type { LaunchRequest } from '../shared/desktop/launch';
import { languageNamed } from '../shared/desktop/launch-language';
import { DEFAULT_SETTINGS, type SavedSession } from '../shared/records/saved';
import type { Language } from '../shared/words/languages';
import { languageOf, wordsId, wordsIn, type ShippedFiles } from '../shared/words/words';

interface Choice {
  language: Language;
  length: number;
}

function idOf({ language, length }: Choice): string {
  return wordsId(wordsIn(language, length));
}

export async function readWordFiles(choice: Choice): Promise<ShippedFiles> {
  const packed = await readFile(join(__dirname, 'words', `${idOf(choice)}.json.gz`));
  return JSON.parse((await promisify(gunzip)(packed, { chunkSize: 1 << 18 })).toString()) as ShippedFiles;
}

/** The files that the first screen is likely to need. A wrong guess only costs the page a request. */
export async function likelyWordFiles(
  session: SavedSession | null,
  request: LaunchRequest,
  fallback: Language,
): Promise<Boot['wordFiles']> {
  const settings = session?.settings ?? DEFAULT_SETTINGS;
  const chosen = {
    language: languageNamed(request.language ?? '') ?? settings.language ?? fallback,
    length: Number(request.length ?? request.word?.match(/\p{L}+/u)?.[0].length ?? settings.length),
  };
  const words = session?.current?.words;
  const language = words && languageOf(words);
  const choices = language ? [chosen, { language, length: words.length }] : [chosen];
  const reads = [...new Map(choices.map((choice) => [idOf(choice), choice]))].map(async ([id, choice]) => [
    id,
    await readWordFiles(choice).catch(() => undefined),
  ]);
  return Object.fromEntries((await Promise.all(reads)).filter(([, files]) => files)) as Boot['wordFiles'];
}
