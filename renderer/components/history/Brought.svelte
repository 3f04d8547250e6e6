<!-- What a game's figures include from another game, or else the way to bring some. -->
<script lang="ts">
  import { isOneOf } from '../../../shared/basics/collections';
  import { BALANCE_GAMES, type Balance } from '../../../shared/records/balance';
  import type { Game } from '../../../shared/session/choices';
  import { useApp } from '../../app/context';

  const { game, balance }: { game: Game; balance?: Balance } = $props();
  const app = useApp();
  const t = $derived(app.t);
  const open = (): void => app.send({ type: 'dialog', dialog: 'bring', subject: { game } });
</script>

{#if balance}
  <div class="row" data-brought>
    <span class="muted">{t.bring.brought(balance.played, balance.streak)}</span>
    <button class="button" onclick={open}>{t.bring.change}</button>
  </div>
{:else if isOneOf(BALANCE_GAMES, game.id)}
  <div class="row"><button class="button quiet muted" onclick={open}>{t.bring.offer}</button></div>
{/if}

<style>
  .row {
    justify-content: center;
    margin-block: -0.5rem -0.2rem;
    font-size: 0.85rem;
    text-align: center;
  }

  button {
    min-height: 1.9rem;
    white-space: normal;
  }
</style>
