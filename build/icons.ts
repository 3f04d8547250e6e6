/** `npm run icons`: renders build/icons/icon.svg in every format that the installers need. */
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Resvg } from '@resvg/resvg-js';
import png2icons from 'png2icons';
import { root } from './setup/paths.js';

const folder = join(root, 'build/icons');
const svg = readFileSync(join(folder, 'icon.svg'));

function png(size: number): Buffer {
  return new Resvg(svg, { fitTo: { mode: 'width', value: size } }).render().asPng();
}

function write(name: string, bytes: Buffer | null): void {
  if (!bytes) throw new Error(`Could not make ${name}`);
  writeFileSync(join(folder, name), bytes);
}

for (const size of [16, 32, 48, 64, 128, 256, 512]) write(`${size}x${size}.png`, png(size));
write('icon.ico', png2icons.createICO(png(1024), png2icons.BICUBIC2, 0, false, true));
write('icon.icns', png2icons.createICNS(png(1024), png2icons.BICUBIC2, 0));
