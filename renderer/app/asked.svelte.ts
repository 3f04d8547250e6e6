/**
 * The latest answer to a question that is asked again whenever the state it reads changes.
 * The old answer stays until the new one comes, so the screen does not blink.
 */
export function asked<T>(ask: () => Promise<T>): { readonly value: T | undefined } {
  let value = $state.raw<T>();
  $effect(() => {
    let isCurrent = true;
    void ask().then((answer) => isCurrent && (value = answer));
    return () => (isCurrent = false);
  });
  return {
    get value() {
      return value;
    },
  };
}

/** The same, for a question that is also asked again when the history changes under the screen. */
export function askedOfHistory<T>(
  app: { historyChanges: number },
  ask: () => Promise<T>,
): { readonly value: T | undefined } {
  return asked(() => {
    void app.historyChanges;
    return ask();
  });
}
