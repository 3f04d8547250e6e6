<!-- The parts of a spec as rows of buttons. A choice that is not allowed says why, and offers to make room for itself. -->
<script lang="ts">
  import { keysOf, toggled } from '../../../shared/basics/collections';
  import {
    offeredOptions,
    PARTS,
    problemWith,
    specOf,
    type Part,
    type Parts,
    type Spec,
    type SpecProblem,
  } from '../../../shared/rules/spec';
  import { nearestAllowed } from '../../../shared/rules/variants';
  import { useApp } from '../../app/context';
  import Segments from '../ui/Segments.svelte';

  type Choice = Parts[Part];

  let { spec = $bindable() }: { spec: Spec } = $props();
  const app = useApp();
  const t = $derived(app.t);
  const offered = $derived(offeredOptions(spec));
  let refused = $state.raw<{ from: Spec; part: Part; wanted: Parts; problem: SpecProblem } | null>(null);

  const nameOf = (part: Part, choice: Choice): string =>
    part === 'boards' ? String(choice) : (t.maker.choices[part] as Record<Choice, string>)[choice];
  const problemIf = (part: Part, choice: Choice): SpecProblem | null =>
    problemWith(specOf({ ...spec, [part]: choice }));

  /** Another goal has other rules, which start from their defaults. */
  function become(parts: Parts): void {
    spec = specOf(parts, {
      modifiers: spec.modifiers,
      rules: parts.goal === spec.goal ? spec.rules : undefined,
    });
  }

  function pick(part: Part, choice: Choice): void {
    const [wanted, problem] = [{ ...spec, [part]: choice }, problemIf(part, choice)];
    if (problem) refused = { from: spec, part, wanted, problem };
    else become(wanted);
  }
</script>

<div class="choices">
  {#each keysOf(PARTS) as part (part)}
    <h3>{t.maker.parts[part]}</h3>
    <div data-part={part}>
      <Segments
        label={t.maker.parts[part]}
        options={PARTS[part] as readonly Choice[]}
        name={(choice) => nameOf(part, choice)}
        isOn={(choice) => spec[part] === choice}
        isDoubtful={(choice) => problemIf(part, choice) !== null}
        onpick={(choice) => pick(part, choice)}
      />
      <div role="status">
        {#if refused?.part === part && refused.from === spec}
          {const { wanted, problem } = $derived(refused)}
          <p data-problem {@attach (reason) => void reason.scrollIntoView({ block: 'nearest' })}>
            {t.maker.problems[problem]}
            <button class="link" onclick={() => become(nearestAllowed(wanted, part))}>
              {t.maker.anyway}
            </button>
          </p>
        {/if}
      </div>
    </div>
  {/each}
  <h3>{t.maker.extras}</h3>
  <div class="row" role="group" aria-label={t.maker.extras}>
    {#each offered.rules as id (id)}
      <button
        class="option"
        aria-pressed={spec.rules.includes(id)}
        title={t.rules[id].line}
        onclick={() => (spec = specOf(spec, { ...spec, rules: toggled(spec.rules, id) }))}
      >
        {t.rules[id].name}
      </button>
    {/each}
    {#each offered.modifiers as id (id)}
      <button
        class="option"
        aria-pressed={spec.modifiers.includes(id)}
        title={t.modifiers[id].line}
        onclick={() => (spec = specOf(spec, { ...spec, modifiers: toggled(spec.modifiers, id) }))}
      >
        {t.modifiers[id].name}
      </button>
    {/each}
  </div>
</div>

<style>
  .choices {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0.45rem 0.7rem;
    align-content: start;
    font-size: 0.9rem;
  }

  h3 {
    padding-top: 0.55rem;
    font-size: 0.74rem;
  }

  p {
    padding: 0.3rem 0.2rem 0;
    color: var(--danger);
    /* Clear of the buttons that stick to the bottom of a small window. */
    scroll-margin-bottom: 7rem;
  }

  .link {
    min-height: 24px;
    color: var(--ink);
    font-weight: 650;
    text-decoration: underline;
  }

  .row {
    gap: 0.3rem;
  }

  .option {
    min-height: 2rem;
    padding: 0 0.75em;
    border: 1px solid var(--edge);
    border-radius: 1rem;
    font-weight: 550;
  }

  @container (width < 30rem) {
    .choices {
      grid-template-columns: minmax(0, 1fr);
      gap: 0.15rem;
    }
  }
</style>
