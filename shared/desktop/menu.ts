/** Lays the commands out as a menu bar, in plain data that main turns into the native menu. */
import type { MenuNode, MenuRole } from './bridge';
import { COMMAND_IDS, commandFor, isEnabled, type CommandId } from './commands';
import type { Strings } from '../i18n';
import type { View } from '../view/view';

const SEPARATOR: MenuNode = { type: 'separator' };

/** The keys that zoom in a browser, beside those that the roles come with. */
const MORE_ZOOM_KEYS = (
  [
    ['zoomIn', '='],
    ['zoomIn', 'numadd'],
    ['zoomOut', 'numsub'],
    ['resetZoom', 'num0'],
  ] as const
).map(([role, key]): MenuNode => ({ role, accelerator: `CmdOrCtrl+${key}`, visible: false }));

/** All that the menu shows of a view. It is far cheaper to work out than the menu, and few keys change it. */
export function menuStateOf(view: View): number[] {
  return COMMAND_IDS.map((id) => Number(isEnabled(id, view)) + (commandFor(id).checked?.(view) ? 2 : 0));
}

export function menuOf(view: View, t: Strings, isMac: boolean, hasReleases: boolean): MenuNode[] {
  const item = (id: CommandId): MenuNode => {
    const { label, keys, checked } = commandFor(id);
    const type = checked ? 'checkbox' : 'normal';
    return {
      id,
      type,
      label: label(t),
      accelerator: keys,
      enabled: isEnabled(id, view),
      checked: checked?.(view),
    };
  };
  const items = (...ids: CommandId[]): MenuNode[] => ids.map(item);
  const family = (prefix: string): MenuNode[] =>
    COMMAND_IDS.filter((id) => id.startsWith(`${prefix}.`)).map(item);
  // A radio group always checks one of its items, so a group with no choice made uses check boxes.
  const oneOf = (prefix: string): MenuNode[] =>
    family(prefix).map((node, _, group) =>
      group.some((other) => other.checked) ? { ...node, type: 'radio' } : node,
    );
  const systemWords = { ...t.roles, view: t.menus.view, ...(isMac && t.onMac) };
  const roles = (...names: MenuRole[]): MenuNode[] =>
    names.map((role) => ({ role, label: systemWords[role] }));
  const menu = (label: string, ...groups: MenuNode[][]): MenuNode => ({
    label,
    submenu: groups
      .filter((group) => group.length > 0)
      .flatMap((group, index) => (index === 0 ? group : [SEPARATOR, ...group])),
  });
  const filledBySystem = (role: MenuRole, ...groups: MenuNode[][]): MenuNode => ({
    ...menu(systemWords[role], ...groups),
    role,
  });
  const onMac = (...nodes: MenuNode[]): MenuNode[] => (isMac ? nodes : []);
  const help = [items('help.rules', 'help.shortcuts'), hasReleases ? items('help.updates') : []];

  return [
    ...onMac(
      menu(
        'Letrap',
        items('help.about'),
        [filledBySystem('services')],
        roles('hide', 'hideOthers', 'unhide'),
        roles('quit'),
      ),
    ),
    menu(
      t.menus.game,
      items('home', 'round.new'),
      items('round.hint', 'round.take-back', 'round.pause', 'round.give-up'),
      items('round.share', 'round.share-picture', 'round.review', 'review.elsewhere'),
      [menu(t.menus.day, family('day'))],
      items('training.open'),
      family('challenge'),
      family('history'),
      roles(isMac ? 'close' : 'quit'),
    ),
    ...onMac(menu(t.menus.edit, roles('undo', 'redo'), roles('cut', 'copy', 'paste', 'selectAll'))),
    menu(t.menus.mode, oneOf('game'), items('maker.open'), oneOf('mode')),
    menu(t.menus.rules, family('rule')),
    menu(t.menus.modifiers, family('modifier')),
    menu(
      t.menus.language,
      oneOf('language'),
      [menu(t.menus.length, oneOf('length')), item('lists.manage')],
      [menu(t.menus.interface, oneOf('interface'))],
    ),
    menu(
      systemWords.view,
      [...items('view.count', 'view.pool'), menu(t.menus.boards, family('boards'))],
      [menu(t.menus.theme, oneOf('theme')), item('view.contrast'), menu(t.menus.layout, oneOf('layout'))],
      [item('view.sound'), menu(t.menus.volume, oneOf('volume'))],
      [...roles('zoomIn', 'zoomOut', 'resetZoom', 'togglefullscreen'), ...MORE_ZOOM_KEYS],
    ),
    ...onMac(filledBySystem('window', roles('minimize', 'zoom'), roles('front'))),
    isMac ? filledBySystem('help', ...help) : menu(t.menus.help, ...help, items('help.about')),
  ];
}
