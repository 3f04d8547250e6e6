import { expect, test } from 'vitest';
import { LOCALES } from '../records/saved';
import { play, Table } from '../testing/harness';
import { STRINGS } from '../testing/strings';
import { COMMAND_IDS, commandFor } from './commands';
import { menuOf } from './menu';

const flatten = (nodes) => nodes.flatMap((node) => [node, ...flatten(node.submenu ?? [])]);

test.each([true, false])('every command is on the menu once (macOS: %s)', (isMac) => {
  const ids = flatten(menuOf(play('classic', 'slice').home, STRINGS.en, isMac, true)).flatMap(
    ({ id }) => id ?? [],
  );
  expect(ids.toSorted()).toEqual(COMMAND_IDS.toSorted());
});

test('shortcuts are distinct, work on any layout and leave macOS its own', () => {
  const keys = COMMAND_IDS.flatMap((id) => commandFor(id).keys ?? []);
  expect(new Set(keys).size).toBe(keys.length);
  expect(keys.filter((key) => !/^(F\d+|CmdOrCtrl\+(Shift\+)?[BDEFGI-LNOPSTUY1-9])$/.test(key))).toEqual([]);
});

test.each(LOCALES)('each menu has its own mnemonic (%s)', (language) => {
  const letters = Object.values(STRINGS[language].menus).flatMap(
    (label) => /&(.)/.exec(label)?.[1].toLowerCase() ?? [],
  );
  expect(new Set(letters).size).toBe(8);
});

test.each([
  [true, ['Darstellung', 'Letrap beenden', 'Einsetzen']],
  [false, ['&Ansicht', 'Beenden']],
])('the menu has the system’s own words (macOS: %s)', (isMac, words) => {
  const nodes = flatten(menuOf(play('classic', 'slice').home, STRINGS.de, isMac, true));
  expect(nodes.map(({ label }) => label)).toEqual(expect.arrayContaining(words));
});

test('a choice that has not been made checks nothing', () => {
  const nodes = flatten(menuOf(new Table({ language: null }).home, STRINGS.en, false, true));
  expect(nodes.filter(({ id }) => id?.startsWith('language.'))).toMatchObject(
    Array(6).fill({ type: 'checkbox', checked: false }),
  );
});
