/** The second click of a double click must not land on whatever the first one brought into view. */

function isReachable(element: Element): boolean {
  const dialog = document.querySelector('dialog:modal');
  return element.isConnected && !element.closest('[inert]') && (dialog?.contains(element) ?? true);
}

export function guardDoubleClicks(): void {
  let first: Element | null = null;
  const guard = (event: MouseEvent): void => {
    if (event.detail <= 1) {
      const target = event.target instanceof Element ? event.target : null;
      if (event.type === 'mousedown') first = target?.closest('button, [data-tile]') ?? target;
    } else if (first && !isReachable(first)) {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
  };
  for (const type of ['mousedown', 'click'] as const) addEventListener(type, guard, { capture: true });
}
