/** Reads flags and links into a request. The renderer judges its values, in the player's language. */
import { parseArgs } from 'node:util';
import type { LaunchRequest } from '../shared/launch';

export const LINK_SCHEME = 'letrap';

export function requestFromLink(link: string): LaunchRequest {
  if (!URL.canParse(link)) return { badLink: link };
  const { host, pathname, searchParams } = new URL(link);
  if (host.toLowerCase() === 'challenge') return { code: pathname.replaceAll('/', '') };
  if (host.toLowerCase() !== 'play') return { badLink: link };
  const value = (name: string): string | undefined => searchParams.get(name) ?? undefined;
  const practice = !['0', 'false', undefined].includes(value('practice'));
  return { language: value('language'), game: value('game'), word: value('word'), practice };
}

/** Flags that are not ours are left to Electron. */
export function requestFromArguments(args: string[]): LaunchRequest {
  const link = args.find((arg) => arg.toLowerCase().startsWith(`${LINK_SCHEME}:`));
  if (link !== undefined) return requestFromLink(link);
  const text = { type: 'string' } as const;
  const { values } = parseArgs({
    args,
    strict: false,
    options: { language: text, game: text, word: text, practice: { type: 'boolean' } },
  });
  const value = (flag: string | boolean | undefined): string | undefined =>
    typeof flag === 'boolean' ? '' : flag;
  return {
    language: value(values.language),
    game: value(values.game),
    word: value(values.word),
    practice: values.practice === true,
  };
}
