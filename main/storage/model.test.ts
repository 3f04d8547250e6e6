import { expect, test } from 'vitest';
import { checkSequences } from '../../build/storage-model/sequences';

test('any sequence of play, imports, kills and bad days keeps every acknowledged round, once', async () => {
  await expect(checkSequences(100, 2026)).resolves.toBeUndefined();
});
