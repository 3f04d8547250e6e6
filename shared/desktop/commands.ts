/** The one table behind the native menu, its shortcuts, the buttons and the shortcut help. */
import type { Settings } from './formats';
import type { Strings } from './i18n';
import {
  GAME_IDS,
  LANGUAGES,
  LAYOUT_IDS,
  MODE_OF,
  MODIFIER_IDS,
  RULE_IDS,
  THEMES,
  type GameId,
  type Language,
} from './ids';
import { toggled } from './lists';
import type { Action, DialogId } from './session/session';
import { aidsFor, optionsFor, type Options } from './session/settings';
import { GAME_FACTS, type View } from './view/view';

export type Task = 'share' | 'share-picture' | 'export' | 'import' | 'about';

export type Intent =
  | Action
  /** Without a mode, it resumes the round that was left there. */
  | { type: 'go'; game?: GameId; mode?: Settings['mode'] }
  | { type: 'language'; language: Language }
  | { type: 'task'; task: Task };

export interface Command {
  label: (t: Strings) => string;
  /** An Electron accelerator. Letters, digits and F keys only: the rest move between layouts. */
  keys?: string;
  enabled?: (view: View) => boolean;
  checked?: (view: View) => boolean;
  intent: (view: View) => Intent;
}

const VOLUMES = [25, 50, 75, 100] as const;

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

/** A challenge in play brings its own rules and modifiers, which the menu shows but cannot change. */
const pinned = ({ round }: View): Options | null =>
  round?.kind === 'challenge' && !round.result ? round : null;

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

function toggle(key: 'contrast' | 'sound', keys?: string): Command {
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
    (view) => isPlaying(view) && !view.round?.covered && Boolean(view.round?.hints?.ready),
    'CmdOrCtrl+I',
  ),
  'round.pause': {
    label: (t) => t.commands.pause,
    keys: 'CmdOrCtrl+P',
    enabled: (view) => isPlaying(view) && view.dialog === null && view.round?.clock?.started === true,
    checked: ({ round }) => round?.covered === true,
    intent: ({ round }) => ({ type: 'pause', paused: !round?.covered }),
  },
  'round.give-up': simple('give-up', { type: 'give-up' }, isPlaying),
  'round.share': task('share', isOver, 'CmdOrCtrl+S'),
  'round.share-picture': task('share-picture', isOver, 'CmdOrCtrl+Shift+S'),
  'round.review': dialog('review', (view) => isOver(view) && view.round?.guesses !== 0, 'CmdOrCtrl+E'),
  'challenge.make': dialog('challenge', hasLanguage, 'CmdOrCtrl+K'),
  'challenge.enter': dialog('enter-code', undefined, 'CmdOrCtrl+O'),
  'history.statistics': dialog('statistics', hasLanguage, 'CmdOrCtrl+T'),
  'history.archive': dialog('archive', hasLanguage, 'CmdOrCtrl+Y'),
  'history.export': task('export', undefined),
  'history.import': task('import', undefined),
  home: simple('home', { type: 'open', round: null }, ({ round }) => round !== null, 'CmdOrCtrl+G'),
  ...family('game', GAME_IDS, (game, index) => ({
    label: (t) => t.games[game].name,
    keys: `CmdOrCtrl+${index + 1}`,
    enabled: hasLanguage,
    checked: ({ settings }) => settings.game === game,
    intent: () => ({ type: 'go', game }),
  })),
  ...family('mode', ['daily', 'practice'] as const, (mode) => ({
    label: (t) => t.kinds[mode],
    keys: mode === 'daily' ? 'CmdOrCtrl+D' : 'CmdOrCtrl+Shift+D',
    enabled: hasLanguage,
    checked: ({ settings, round }) => (round ? MODE_OF[round.kind] : settings.mode) === mode,
    intent: ({ round }) => (round ? { type: 'go', mode } : change({ mode })),
  })),
  ...family('rule', RULE_IDS, (rule) => ({
    label: (t) => t.rules[rule].name,
    enabled: (view) => !pinned(view) && rule in GAME_FACTS[view.settings.game].rules,
    checked: (view) => (pinned(view) ?? optionsFor(view.settings, view.settings.game)).rules.includes(rule),
    intent: ({ settings }) =>
      change({
        rules: {
          ...settings.rules,
          [settings.game]: toggled(optionsFor(settings, settings.game).rules, rule),
        },
      }),
  })),
  ...family('modifier', MODIFIER_IDS, (id) => {
    const isAllowed = ({ round }: View): boolean => round === null || round.facts.modifiers.includes(id);
    return {
      label: (t) => t.modifiers[id].name,
      enabled: (view) => !pinned(view) && isAllowed(view),
      checked: (view) => isAllowed(view) && (pinned(view) ?? view.settings).modifiers.includes(id),
      intent: ({ settings }) => change({ modifiers: toggled(settings.modifiers, id) }),
    };
  }),
  ...family('language', LANGUAGES, (language, index) => ({
    label: (t) => t.languages[language],
    keys: `F${index + 2}`,
    checked: ({ settings }) => settings.language === language,
    intent: () => ({ type: 'language', language }),
  })),
  ...family('view', ['count', 'pool'] as const, (aid) => ({
    label: (t) => t.commands[aid],
    keys: aid === 'count' ? 'CmdOrCtrl+Shift+L' : 'CmdOrCtrl+L',
    checked: ({ settings }) => aidsFor(settings, settings.game)[aid],
    intent: ({ settings }) => {
      const aids = aidsFor(settings, settings.game);
      return change({ aids: { ...settings.aids, [settings.game]: { ...aids, [aid]: !aids[aid] } } });
    },
  })),
  ...family('theme', THEMES, (theme) => choice('theme', theme, (t) => t.themes[theme])),
  ...family('layout', LAYOUT_IDS, (layout) => choice('layout', layout, (t) => t.layouts[layout])),
  ...family('volume', VOLUMES, (volume) => choice('volume', volume, (t) => t.percent(volume / 100))),
  'view.contrast': toggle('contrast'),
  'view.sound': toggle('sound', 'CmdOrCtrl+U'),
  'help.rules': dialog('rules', hasLanguage, 'F1'),
  'help.shortcuts': dialog('shortcuts', undefined, 'CmdOrCtrl+J'),
  'help.about': task('about', undefined),
} satisfies Record<string, Command>;

export type CommandId = keyof typeof COMMANDS;

export const COMMAND_IDS = Object.keys(COMMANDS) as CommandId[];

export function commandFor(id: CommandId): Command {
  return COMMANDS[id];
}

export function isEnabled(id: CommandId, view: View): boolean {
  return commandFor(id).enabled?.(view) ?? true;
}
