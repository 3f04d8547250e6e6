import { runMonkey } from '../build/driver/monkey';
import { expect, test } from './support/fixtures';

test('random keys, clicks, menu items, resizes and clock jumps break nothing and lose no round', async ({
  launch,
}) => {
  test.setTimeout(240_000);
  expect(await runMonkey(await launch('--game classic'), 400, 1)).toBeGreaterThan(3);
});
