/** Where new versions are published. The app never asks: it sends the player's browser there. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { app } from 'electron';

/** Null in a build that was given no homepage. */
export function releasesPage(): string | null {
  const manifest = readFileSync(join(app.getAppPath(), 'package.json'), 'utf8');
  const { homepage } = JSON.parse(manifest) as { homepage?: string };
  return homepage ? `${homepage}/releases` : null;
}
