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
