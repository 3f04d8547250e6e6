/**
 * Loaded into main with `-r`, so that start-up, memory and idle load are measured with no debugger
 * attached. It prints one line of JSON and quits.
 */
const os = require('node:os');
const timers = require('node:timers/promises');
const electron = require('electron');

const [app, sleep] = [electron.app, timers.setTimeout];

const {
  BENCH_SELECTOR: selector,
  BENCH_STARTED: started,
  BENCH_IDLE_MS: idleMs,
  BENCH_WORDS: words = 'mimic',
} = process.env;

/** Resolves in the page once the selector matches and that frame has been painted. */
const PAINTED = `new Promise(function look(resolve) {
  requestAnimationFrame(() => document.querySelector('${selector}') ? setTimeout(() => resolve(Date.now())) : look(resolve));
})`;

/**
 * @param {Electron.WebContents} page
 * @returns {Promise<{ rendererMb: number, idlePercent: number }>}
 */
async function afterGuessing(page) {
  for (const word of words.split(' ')) {
    for (const keyCode of [...word, 'Enter']) page.sendInputEvent({ type: 'keyDown', keyCode });
    await sleep(1000);
  }
  await sleep(3000);
  const renderer = app.getAppMetrics().find(({ pid }) => pid === page.getOSProcessId());
  await sleep(Number(idleMs));
  const shareOfMachine = app.getAppMetrics().reduce((total, { cpu }) => total + cpu.percentCPUUsage, 0);
  return {
    rendererMb: (renderer?.memory.workingSetSize ?? NaN) / 1024,
    idlePercent: shareOfMachine * os.cpus().length,
  };
}

app.once('web-contents-created', (_event, page) =>
  page.once('dom-ready', () => {
    void page.mainFrame.executeJavaScript(PAINTED).then(async (painted) => {
      const rest = idleMs ? await afterGuessing(page) : {};
      console.log(JSON.stringify({ startMs: Number(painted) - Number(started), ...rest }));
      app.quit();
    });
  }),
);
