/** Renders the real synthesiser offline, inside the real app, and measures what comes out. */
import { join } from 'node:path';
import { build } from 'vite';
import { lexicons } from '../build/words/lexicons';
import { expect, test } from './support/fixtures';

const RATE = 44_100;
const guess = (...marks) => ({ type: 'guess', rows: [{ row: { tiles: marks.map((mark) => ({ mark })) } }] });
const end = (outcome, feeling = 'loss') => ({ type: 'end', result: { outcome, feeling }, afterGuess: false });
const CUES = [
  ...[
    'type',
    'erase',
    'refusal',
    'pool',
    'hint',
    'hint-ready',
    'clock',
    'next-word',
    'pause',
    'resume',
    'pick',
    'cornered',
    'take-back',
    'record',
  ].map((type) => ({ type })),
  ...[true, false].flatMap((on) => [
    { type: 'tick', urgent: on },
    { type: 'suspect', tile: { suspect: on } },
  ]),
  ...['absent', 'spent', 'vowel', 'present', 'correct'].map((mark) => guess(mark)),
  { type: 'boards', solved: [0] },
  ...[9, 1].map((to) => ({ type: 'dodge', from: 90, to })),
  { type: 'correction', tile: { mark: 'present' } },
  ...['lost', 'found', 'cornered', 'timeout'].map((outcome) => end(outcome)),
  end('won', 'win'),
  end('won', 'escape'),
];

async function openLab(launch) {
  const { page } = await launch();
  const lib = { entry: join(import.meta.dirname, 'support/sound-lab.ts'), name: 'lab', formats: ['iife'] };
  const [{ output }] = await build({ configFile: false, logLevel: 'silent', build: { lib, write: false } });
  await page.evaluate(`${output[0].code}; window.lab = lab`);
  return async (cues, settings = { sound: true, volume: 100 }) => {
    const base64 = await page.evaluate(
      async ([played, chosen, rate]) => {
        const context = new OfflineAudioContext(1, rate * 3.5, rate);
        new window.lab.Synth(context).play(played.flatMap(window.lab.notesFor), window.lab.volumeOf(chosen));
        const bytes = new Uint8Array((await context.startRendering()).getChannelData(0).buffer);
        return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
      },
      [cues, settings, RATE],
    );
    return new Float32Array(new Uint8Array(Buffer.from(base64, 'base64')).buffer);
  };
}

const peakOf = (samples) => samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
const trimmed = (samples) =>
  samples.slice(
    samples.findIndex((sample) => Math.abs(sample) > 1e-5),
    samples.findLastIndex((sample) => Math.abs(sample) > 1e-5),
  );

function pitchOf(samples) {
  const rises = samples.filter((sample, index) => sample > 0 && samples[index - 1] <= 0).length;
  return (rises * RATE) / samples.length;
}

test('every effect is audible, and starts and ends without a click', async ({ launch }) => {
  const render = await openLab(launch);
  for (const cue of CUES) {
    const samples = trimmed(await render([cue]));
    const name = JSON.stringify(cue);
    expect(peakOf(samples), name).toBeGreaterThan(0.04);
    expect(peakOf(samples.slice(0, 8)), name).toBeLessThan(0.02);
    expect(peakOf(samples.slice(-8)), name).toBeLessThan(0.005);
  }
});

test('all effects at once do not clip; volume scales them and mute is silence', async ({ launch }) => {
  const render = await openLab(launch);
  expect(peakOf(await render([...CUES, ...CUES]))).toBeLessThan(0.96);
  const win = [end('won', 'win')];
  expect(peakOf(await render(win, { sound: true, volume: 50 }))).toBeLessThan(peakOf(await render(win)) / 3);
  expect(peakOf(await render(CUES, { sound: false, volume: 100 }))).toBe(0);
});

test('pitch rises from absent through present to correct, and being cornered ends in sub-bass', async ({
  launch,
}) => {
  const render = await openLab(launch);
  const [absent, present, correct] = await Promise.all(
    ['absent', 'present', 'correct'].map(async (mark) => pitchOf(trimmed(await render([guess(mark)])))),
  );
  expect(present).toBeGreaterThan(absent * 1.5);
  expect(correct).toBeGreaterThan(present * 1.5);
  expect(pitchOf(trimmed(await render([end('cornered')])).slice(-RATE / 2))).toBeLessThan(45);
});

test('every node of a long run is let go, and the mute setting makes none', async ({ launch }) => {
  const app = await launch('--game evasive');
  const devtools = await app.page.context().newCDPSession(app.page);
  let [made, alive] = [0, 0];
  devtools.on('WebAudio.audioNodeCreated', () => ((made += 1), (alive += 1)));
  devtools.on('WebAudio.audioNodeWillBeDestroyed', () => (alive -= 1));
  await devtools.send('WebAudio.enable');
  await app.guess(...lexicons('en').keys.slice(-12));
  await expect.poll(() => made).toBeGreaterThan(300);
  await expect.poll(async () => (await devtools.send('HeapProfiler.collectGarbage'), alive)).toBeLessThan(10);

  await app.menu('view.sound');
  const before = made;
  await app.guess('xylyl');
  await app.settle();
  expect(made).toBe(before);
});
