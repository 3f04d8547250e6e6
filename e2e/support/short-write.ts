/** Run in a process of its own: saves once, then again under a file size limit that cuts the write short. */
import { execFileSync } from 'node:child_process';
import * as v from 'valibot';
import { Folder } from '../../main/storage/folder';
import { SafeStore } from '../../main/storage/safe-store';

const news = [];
const open = () =>
  new SafeStore(
    new Folder(process.argv[2], (item) => news.push(item)),
    'store',
    v.object({ text: v.string() }),
  );
const limit = (size) => execFileSync('prlimit', [`--pid=${process.pid}`, `--fsize=${size}:`]);

const store = open();
await store.write({ text: 'saved' });
limit(512);
await store.write({ text: 'too long '.repeat(200) });
limit('unlimited');
console.log(JSON.stringify({ reopened: open().initial, news }));
