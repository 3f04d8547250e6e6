/** All that a package says of where it comes from: its homepage, and the way to its source code. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Configuration } from 'electron-builder';

/** `address` is that of the repository. Help → Check for updates is offered only where there is one. */
export function withHomepage(address = ''): Configuration {
  // An empty homepage keeps electron-builder from guessing one from git's remote, and from refusing a deb.
  if (address === '') return { extraMetadata: { homepage: '' } };
  if (!/^https:\/\/[^\s?#]+$/.test(address))
    throw new Error(`LETRAP_HOMEPAGE must be a repository's https address, and is "${address}".`);
  const homepage = address.replace(/\/+$/, '');
  return {
    extraMetadata: { homepage },
    afterPack: ({ packager, appOutDir }) =>
      writeFileSync(
        join(packager.getResourcesDir(appOutDir), 'licences/source-code.txt'),
        `Letrap's source code, with the word lists as plain text in assets/words, can be had free of charge at\n${homepage}/releases/tag/v${packager.appInfo.version}\n`,
      ),
  };
}
