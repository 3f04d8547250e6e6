#!/usr/bin/env node
/** Takes the arguments that electron-builder gives fpm, and makes the deb with dpkg-deb, which needs no download. */
import { execFileSync } from 'node:child_process';
import { chmodSync, cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Control fields, by fpm's flag. */
const FIELDS = {
  '--name': 'Package',
  '--version': 'Version',
  '--architecture': 'Architecture',
  '--maintainer': 'Maintainer',
  '-d': 'Depends',
  '--deb-recommends': 'Recommends',
  '--category': 'Section',
  '--deb-priority': 'Priority',
  '--url': 'Homepage',
  '--description': 'Description',
};
const SCRIPTS = { '--after-install': 'postinst', '--after-remove': 'postrm' };

const args = process.argv.slice(2);

/**
 * @param {string} flag
 * @returns {string} All that was given for it.
 */
function valueOf(flag) {
  return args.filter((_, index) => args[index - 1] === flag).join(', ');
}

const tree = mkdtempSync(join(tmpdir(), 'letrap-deb-'));
try {
  for (const [, from, to] of args.map((arg) => /^(\/.*)=(\/.*)$/.exec(arg)).filter((file) => file !== null))
    cpSync(from, join(tree, to), { recursive: true });
  for (const [flag, name] of Object.entries(SCRIPTS)) {
    cpSync(valueOf(flag), join(tree, 'DEBIAN', name));
    chmodSync(join(tree, 'DEBIAN', name), 0o755);
  }
  const fields = Object.entries(FIELDS).filter(([flag]) => valueOf(flag));
  writeFileSync(
    join(tree, 'DEBIAN/control'),
    fields.map(([flag, name]) => `${name}: ${valueOf(flag)}\n`).join(''),
  );
  // Every user must be able to read what is installed, whatever the builder's umask.
  execFileSync('chmod', ['-R', 'a+rX,go-w', tree]);
  execFileSync('dpkg-deb', ['--root-owner-group', '-Zgzip', '-z1', '--build', tree, valueOf('--package')]);
} finally {
  rmSync(tree, { recursive: true });
}
