/** All the games that can be made. */
import { keysOf, sortedBy, subsets } from '../basics/collections';
import { PRESETS } from './presets';
import { offeredOptions, PARTS, problemWith, specOf, type Part, type Parts, type Spec } from './spec';

/** Every allowed choice of parts. */
export function everyGame(): Parts[] {
  return keysOf(PARTS)
    .reduce<Parts[]>(
      (games, part) => games.flatMap((game) => PARTS[part].map((choice) => ({ ...game, [part]: choice }))),
      [PRESETS.classic],
    )
    .filter((parts) => problemWith(specOf(parts)) === null);
}

/** A game with every set of rules and modifiers that it offers. */
export function variantsOf(parts: Parts): Spec[] {
  const offered = offeredOptions(parts);
  return subsets(offered.rules).flatMap((rules) =>
    subsets(offered.modifiers).map((modifiers) => specOf(parts, { rules, modifiers })),
  );
}

/** The allowed game most like `wanted` that keeps one of its parts. */
export function nearestAllowed(wanted: Parts, kept: Part): Parts {
  const distance = (parts: Parts): number =>
    keysOf(PARTS).filter((part) => parts[part] !== wanted[part]).length +
    Math.abs(Math.log2(parts.boards / wanted.boards)) / 10;
  return sortedBy(
    everyGame().filter((parts) => parts[kept] === wanted[kept]),
    distance,
  )[0];
}
