/** Reads flags and links into a request. The renderer judges its values, in the player's language. */
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { LaunchRequest } from '../../shared/desktop/launch';
import { mayHoldCode } from '../../shared/records/codes/text';
import { hasExtension, LIST_EXTENSIONS } from '../extensions';
import { isPath, sortArguments } from './arguments';
import { withOption } from './options';
import { readListFile } from '../list-file';
import { workingFolder } from './working-folder';

const LINK_SCHEME = 'letrap';

/** A message may leave its own punctuation on the end of a link. */
const LINK = new RegExp(`^${LINK_SCHEME}:/*(\\w*)/?(.*?)[\\s/.,;:!?)\\]>"'”_*]{0,9}$`, 'is');

/** A link can come from any web page, so it can never name a file. */
export function requestFromLink(link: string): LaunchRequest {
  const [, place = '', rest = ''] = LINK.exec(link) ?? [];
  if (place.toLowerCase() === 'challenge') return { code: rest };
  if (place.toLowerCase() !== 'play' || /^[^?]/.test(rest))
    return { fault: { code: 'bad-link', value: link } };
  return [...new URLSearchParams(rest.replace(/#.*/s, '').replaceAll('&amp;', '&'))]
    .map(([name, value]) => ({ name, value: value.trim(), typed: name }))
    .reduce(withOption, {});
}

function isListFile(argument: string): boolean {
  return hasExtension(argument, LIST_EXTENSIONS);
}

export function requestFromArguments(args: readonly string[], folder = workingFolder()): LaunchRequest {
  const link = args.find((argument) => LINK.test(argument));
  const { options, loose } = sortArguments(args.filter((argument) => argument !== link));
  const lists = options.filter(({ name }) => name.toLowerCase() === 'list');
  const request = options
    .filter((option) => !lists.includes(option))
    .reduce(withOption, link === undefined ? {} : requestFromLink(link));

  const files = [...lists.map(({ value }) => value), ...loose.filter(isListFile)];
  if (files[0] === '') request.fault ??= { code: 'no-value', value: '--list' };
  else if (files.length > 0) request.list = readListFile(resolve(folder, files[0]));

  const isOurs = (argument: string): boolean =>
    !isListFile(argument) && !isPath(argument) && !existsSync(resolve(argument, 'package.json'));
  const rest = [...files.slice(1), ...loose.filter(isOurs)].join(' ').trim();
  if (mayHoldCode(rest)) request.code ??= rest;
  else if (rest) request.fault ??= { code: 'not-understood', value: rest };
  return request;
}
