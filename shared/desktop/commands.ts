/** The one table behind the native menu, its shortcuts, the buttons and the shortcut help. */
import { keysOf, toggled } from '../basics/collections';
import type { Strings } from '../i18n';
import type { Strength } from '../records/race';
import { LOCALES, THEMES, type Settings } from '../records/saved';
import { MODE_OF } from '../round/stored';
import { hasFixedParts, PRESET_IDS } from '../rules/presets';
import { MODIFIER_IDS, offeredOptions, RULE_IDS, type Options } from '../rules/spec';
import { aidsFor } from '../session/choices';
import type { Destination } from '../session/navigation';
import type { DialogId } from '../session/session';
import type { Action } from '../session/update';
import type { View } from '../view/view';
import { LAYOUT_IDS } from '../words/keyboards';
import { LANGUAGE_IDS, LANGUAGES, LENGTHS } from '../words/languages';

export type Task =
  | 'share'
  | 'share-picture'
  | 'share-day'
  | 'share-day-picture'
  | 'invite'
  | 'export'
  | 'import'
  | 'updates'
  | 'about';

export type Intent =
  Action | Destination | { type: 'race-coach'; strength: Strength } | { type: 'task'; task: Task };

export interface Command {
  label: (t: Strings) => string;
  /** An Electron accelerator. Letters, digits and F keys only: the rest move between layouts. */
  keys?: string;
  enabled?: (view: View) => boolean;
  checked?: (view: View) => boolean;
  intent: (view: View) => Intent;
}

const VOLUMES = [25, 50, 75, 100] as const;
const DIGIT_KEYS = 9;

function family<Prefix extends string, Id extends string | number>(
  prefix: Prefix,
  ids: readonly Id[],
  make: (id: Id, index: number) => Command,
): Record<`${Prefix}.${Id}`, Command> {
  return Object.fromEntries(ids.map((id, index) => [`${prefix}.${id}`, make(id, index)])) as Record<
    `${Prefix}.${Id}`,
    Command
  >;
}

function change(settings: Partial<Settings>): Intent {
  return { type: 'settings', change: settings };
}

const hasLanguage = ({ settings }: View): boolean => settings.language !== null;
const isPlaying = ({ round }: View): boolean => round !== null && round.result === null;
const isOver = ({ round }: View): boolean => Boolean(round?.result);

/** A challenge in play, the twist or a player's own game, brings rules and modifiers that the menu shows but cannot change. */
const pinned = ({ round }: View): Options | null =>
  round?.hasOwnOptions && (!round.result || !hasFixedParts(round.game)) ? round.spec : null;

type Label = keyof Strings['commands'];

function simple(label: Label, intent: Intent, enabled: Command['enabled'], keys?: string): Command {
  return { label: (t) => t.commands[label], keys, enabled, intent: () => intent };
}

function dialog(id: DialogId, enabled: Command['enabled'], keys?: string): Command {
  return simple(id, { type: 'dialog', dialog: id }, enabled, keys);
}

function task(id: Task, enabled: Command['enabled'], keys?: string): Command {
  return simple(id, { type: 'task', task: id }, enabled, keys);
}

function choice<Key extends keyof Settings>(
  key: Key,
  value: Settings[Key],
  label: Command['label'],
): Command {
  return {
    label,
    checked: ({ settings }) => settings[key] === value,
    intent: () => change({ [key]: value }),
  };
}

function toggle(key: 'ghosts' | 'hideSolved' | 'digests' | 'contrast' | 'sound', keys?: string): Command {
  return {
    label: (t) => t.commands[key],
    keys,
    checked: ({ settings }) => settings[key],
    intent: ({ settings }) => change({ [key]: !settings[key] }),
  };
}

const COMMANDS = {
  'round.new': simple(
    'new',
    { type: 'go', mode: 'practice' },
    (view) => hasLanguage(view) && !(isPlaying(view) && view.round?.kind === 'practice'),
    'CmdOrCtrl+N',
  ),
  'round.hint': simple(
    'hint',
    { type: 'hint' },
    (view) => isPlaying(view) && !view.round?.covered && Boolean(view.round?.figures.hintsReady),
    'CmdOrCtrl+I',
  ),
  'round.take-back': simple(
    'take-back',
    { type: 'take-back' },
    ({ round }) => round?.canTakeBack === true && !round.covered,
    'CmdOrCtrl+B',
  ),
  'round.pause': {
    label: (t) => t.commands.pause,
    keys: 'CmdOrCtrl+P',
    enabled: (view) => isPlaying(view) && view.dialog === null && view.round?.clock?.started === true,
    checked: ({ round }) => round?.covered === true,
    intent: ({ round }) => ({ type: 'pause', paused: !round?.covered }),
  },
  'round.give-up': dialog('give-up', isPlaying),
  'round.share': task('share', isOver, 'CmdOrCtrl+S'),
  'round.share-picture': task('share-picture', isOver, 'CmdOrCtrl+Shift+S'),
  'round.review': dialog(
    'review',
    ({ round }) => round?.result?.record.moves.some(({ type }) => type === 'guess') === true,
    'CmdOrCtrl+E',
  ),
  'day.summary': dialog('summary', hasLanguage),
  'day.share': task('share-day', hasLanguage),
  'day.share-picture': task('share-day-picture', hasLanguage),
  'review.elsewhere': dialog('review-elsewhere', hasLanguage, 'CmdOrCtrl+Shift+E'),
  'challenge.copy': task(
    'invite',
    (view) => isOver(view) && view.round?.kind !== 'replay',
    'CmdOrCtrl+Shift+K',
  ),
  'challenge.make': dialog('challenge', hasLanguage, 'CmdOrCtrl+K'),
  'challenge.enter': dialog('enter-code', undefined, 'CmdOrCtrl+O'),
  'challenge.races': dialog('races', hasLanguage),
  'history.statistics': dialog('statistics', hasLanguage, 'CmdOrCtrl+T'),
  'history.overview': dialog('overview', hasLanguage, 'CmdOrCtrl+Shift+T'),
  'history.archive': dialog('archive', hasLanguage, 'CmdOrCtrl+Y'),
  'history.bring': dialog('bring', hasLanguage),
  'history.export': task('export', undefined),
  'history.import': task('import', undefined),
  'training.open': dialog('training', hasLanguage),
  'maker.open': dialog('maker', hasLanguage),
  'lists.manage': dialog('lists', hasLanguage),
  home: simple('home', { type: 'open', round: null }, ({ round }) => round !== null, 'CmdOrCtrl+G'),
  ...family('game', PRESET_IDS, (id, index) => ({
    label: (t) => t.games[id].name,
    keys: index < DIGIT_KEYS ? `CmdOrCtrl+${index + 1}` : undefined,
    enabled: hasLanguage,
    checked: ({ game }) => game.id === id,
    intent: () => ({ type: 'go', game: id }),
  })),
  ...family('mode', ['daily', 'practice'] as const, (mode) => ({
    label: (t) => t.kinds[mode],
    keys: mode === 'daily' ? 'CmdOrCtrl+D' : 'CmdOrCtrl+Shift+D',
    enabled: (view) => hasLanguage(view) && !(mode === 'daily' && 'list' in view.game.words),
    checked: ({ settings, round }) => (round ? MODE_OF[round.kind] : settings.mode) === mode,
    intent: () => ({ type: 'go', mode }),
  })),
  ...family('rule', RULE_IDS, (rule) => ({
    label: (t) => t.rules[rule].name,
    enabled: (view) =>
      !pinned(view) && hasFixedParts(view.game.id) && offeredOptions(view.game.spec).rules.includes(rule),
    checked: (view) => (pinned(view) ?? view.game.spec).rules.includes(rule),
    intent: ({ settings, game }) =>
      change({ rules: { ...settings.rules, [game.id]: toggled(game.spec.rules, rule) } }),
  })),
  ...family('modifier', MODIFIER_IDS, (id) => {
    const isAllowed = ({ round }: View): boolean =>
      round === null || offeredOptions(round.spec).modifiers.includes(id);
    return {
      label: (t) => t.modifiers[id].name,
      enabled: (view) => !pinned(view) && isAllowed(view),
      checked: (view) => isAllowed(view) && (pinned(view) ?? view.settings).modifiers.includes(id),
      intent: ({ settings }) => change({ modifiers: toggled(settings.modifiers, id) }),
    };
  }),
  ...family('language', LANGUAGE_IDS, (language, index) => ({
    label: () => LANGUAGES[language].name,
    keys: `F${index + 2}`,
    checked: ({ settings }) => settings.language === language && settings.list === null,
    intent: () => ({ type: 'words', change: { language } }),
  })),
  ...family('length', LENGTHS, (length) => ({
    label: (t) => t.letters(length),
    enabled: hasLanguage,
    checked: ({ settings }) => settings.length === length && settings.list === null,
    intent: () => ({ type: 'words', change: { length } }),
  })),
  'interface.words': {
    label: (t) => t.commands.followWords,
    checked: ({ settings }) => !settings.isLocaleFixed,
    intent: ({ settings: { language, locale } }) =>
      change({ isLocaleFixed: false, locale: LOCALES.find((id) => id === language) ?? locale }),
  },
  ...family('interface', LOCALES, (locale) => ({
    label: () => LANGUAGES[locale].name,
    checked: ({ settings }) => settings.isLocaleFixed && settings.locale === locale,
    intent: () => change({ isLocaleFixed: true, locale }),
  })),
  'view.count': {
    label: (t) => t.commands.count,
    keys: 'CmdOrCtrl+Shift+L',
    checked: ({ isCountInView }) => isCountInView,
    intent: ({ settings, game, isCountInView }) =>
      change({
        aids: {
          ...settings.aids,
          [game.id]: { ...aidsFor(settings, game.id, game.spec), count: !isCountInView },
        },
      }),
  },
  'view.pool': {
    label: (t) => t.commands.pool,
    keys: 'CmdOrCtrl+L',
    checked: ({ isPoolInView }) => isPoolInView,
    intent: ({ isPoolInView }) => ({ type: 'pool', isShown: !isPoolInView }),
  },
  'boards.ghosts': toggle('ghosts'),
  'boards.hide-solved': toggle('hideSolved'),
  'boards.digests': toggle('digests'),
  ...family('theme', THEMES, (theme) => choice('theme', theme, (t) => t.themes[theme])),
  ...family('layout', LAYOUT_IDS, (layout) => choice('layout', layout, (t) => t.layouts[layout])),
  ...family('volume', VOLUMES, (volume) => choice('volume', volume, (t) => t.percent(volume / 100))),
  'view.contrast': toggle('contrast'),
  'view.sound': toggle('sound', 'CmdOrCtrl+U'),
  'help.rules': dialog('rules', hasLanguage, 'F1'),
  'help.shortcuts': dialog('shortcuts', undefined, 'CmdOrCtrl+J'),
  'help.updates': task('updates', undefined),
  'help.about': task('about', undefined),
} satisfies Record<string, Command>;

export type CommandId = keyof typeof COMMANDS;

export const COMMAND_IDS = keysOf(COMMANDS);

export function commandFor(id: CommandId): Command {
  return COMMANDS[id];
}

export function isEnabled(id: CommandId, view: View): boolean {
  return commandFor(id).enabled?.(view) ?? true;
}
