/** A game as plain data, and which games make sense. The lists are only added to: codes rely on their order. */
import { keysOf } from '../basics/collections';

/** The choices for each part of a game. */
export const PARTS = {
  goal: ['find', 'survive'],
  boards: [1, 2, 4, 8, 16, 32],
  order: ['together', 'in-turn'],
  start: ['empty', 'head-start'],
  marks: ['honest', 'lying', 'lying-hard', 'evasive'],
  clock: ['none', 'countdown', 'run'],
} as const;

export type Part = keyof typeof PARTS;
export type Parts = { [Name in Part]: (typeof PARTS)[Name][number] };

export const RULE_IDS = ['keep-found', 'every-clue', 'common-only', 'ambers-move', 'take-backs'] as const;
export type RuleId = (typeof RULE_IDS)[number];

export const MODIFIER_IDS = ['flashlight', 'scramble', 'abjad'] as const;
export type ModifierId = (typeof MODIFIER_IDS)[number];

/** What a player can switch on and off in a game. */
export interface Options {
  rules: RuleId[];
  modifiers: ModifierId[];
}

export type Spec = Parts & Options;

export function isLying({ marks }: Pick<Parts, 'marks'>): boolean {
  return marks === 'lying' || marks === 'lying-hard';
}

export function offeredOptions({ goal, boards, marks }: Parts): Options {
  if (goal === 'survive')
    return {
      rules: ['every-clue', 'common-only', 'ambers-move', 'take-backs'],
      modifiers: ['flashlight', 'scramble'],
    };
  return {
    rules: boards === 1 && marks === 'honest' ? ['keep-found', 'every-clue'] : [],
    modifiers: marks === 'evasive' ? ['flashlight', 'scramble'] : [...MODIFIER_IDS],
  };
}

export function defaultRules({ goal }: Parts): RuleId[] {
  return goal === 'survive' ? ['ambers-move'] : [];
}

/** The game with those of the options that it offers, in their standard order. */
export function specOf(
  parts: Parts,
  { rules = defaultRules(parts), modifiers = [] }: Partial<Options> = {},
): Spec {
  const { goal, boards, order, start, marks, clock } = parts;
  const offered = offeredOptions(parts);
  return {
    goal,
    boards,
    order,
    start,
    marks,
    clock,
    rules: offered.rules.filter((rule) => rules.includes(rule)),
    modifiers: offered.modifiers.filter((modifier) => modifiers.includes(modifier)),
  };
}

/** The same for two specs only if they are the same game. */
export function specKey({ goal, boards, order, start, marks, clock, rules, modifiers }: Spec): string {
  return [goal, boards, order, start, marks, clock, ...rules, ...modifiers].join();
}

const CLASHES = {
  'survive-boards': ({ goal, boards }) => goal === 'survive' && boards > 1,
  'survive-marks': ({ goal, marks }) => goal === 'survive' && marks !== 'honest',
  'evasive-boards': ({ marks, boards }) => marks === 'evasive' && boards > 1,
  'lies-boards': (spec) => isLying(spec) && spec.boards > 4,
  'run-boards': ({ clock, boards }) => clock === 'run' && boards > 1,
  'order-boards': ({ order, boards }) => order === 'in-turn' && boards === 1,
  'option-not-offered': (spec) => specKey(specOf(spec, spec)) !== specKey(spec),
} satisfies Record<string, (spec: Spec) => boolean>;

export type SpecProblem = keyof typeof CLASHES;

/** Why a spec is not allowed, or null if it is. */
export function problemWith(spec: Spec): SpecProblem | null {
  return keysOf(CLASHES).find((problem) => CLASHES[problem](spec)) ?? null;
}
