<!-- What was read from a list's text, and what was left out. -->
<script lang="ts">
  import { quote } from '../../../shared/records/launch-problem';
  import type { ParsedList } from '../../../shared/words/lists/parser';
  import { languageOf, type OwnList, type Script } from '../../../shared/words/words';
  import { useApp } from '../../app/context';
  import { factsOf, scriptName } from './facts';

  const MOST_PROBLEMS = 50;

  const {
    list,
    parsed,
    onscript,
  }: { list: OwnList; parsed: ParsedList; onscript: (script: Script) => void } = $props();
  const app = useApp();
  const t = $derived(app.t.lists);
  const { script, scripts, problems, heading } = $derived(parsed);
</script>

<div class="row">
  <strong role="status" data-read>{factsOf(list, app.t).join(' · ')}</strong>
  <select aria-label={t.script} bind:value={() => script, onscript}>
    {#each scripts as option (option)}<option value={option}>{scriptName(option, app.t)}</option>{/each}
  </select>
</div>
<p class="muted">
  {languageOf(list) ? t.withDictionary : t.withoutDictionary}
  {heading > 0 ? t.heading(heading) : ''}
</p>
{#if problems.length > 0}
  <h3>{t.leftOut}</h3>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (content that scrolls must be reachable by keyboard) -->
  <ul tabindex="0" aria-label={t.leftOut}>
    {#each problems.slice(0, MOST_PROBLEMS) as problem (problem)}
      <li><b>{t.line(problem.line)}</b> {t.causes[problem.code](quote(problem.value))}</li>
    {/each}
    {#if problems.length > MOST_PROBLEMS}<li>{t.more(problems.length - MOST_PROBLEMS)}</li>{/if}
  </ul>
{/if}

<style>
  div {
    justify-content: space-between;
  }

  p,
  ul {
    font-size: 0.9rem;
  }

  ul {
    max-height: 5.3em;
    margin-top: -0.4rem;
    overflow-y: auto;
    overflow-wrap: anywhere;
  }

  b {
    margin-inline-end: 0.3em;
    color: var(--warning);
  }
</style>
