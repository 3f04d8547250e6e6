/** Run in a process of its own: saves, and then saves again under a file size limit that cuts the writes short. */
import { execFileSync } from 'node:child_process';
import { madeUpRounds, returningSession } from '../../build/driver/profiles';
import { openSaves, savedFiles } from '../../build/storage-model/saves';

const [first, second] = madeUpRounds(2, { game: 'classic', language: 'en', kind: 'practice' });
const limit = (size) => execFileSync('prlimit', [`--pid=${process.pid}`, `--fsize=${size}:`]);
const { profile, news } = await openSaves(process.argv[2]);
const save = async (unfiled) => [
  await profile.session.save({ ...returningSession(), unfiled }),
  await profile.file(unfiled.at(-1)),
];

const answers = [await save([first])];
const before = savedFiles(process.argv[2]);
limit(JSON.stringify(first).length + 200);
answers.push(await save([first, second]));
limit('unlimited');
console.log(JSON.stringify({ answers, news, before, after: savedFiles(process.argv[2]) }));
