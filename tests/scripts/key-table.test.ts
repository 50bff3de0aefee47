import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { withKeyTables } from '../../scripts/key-table';
import { ROOT } from '../support/files';

test('docs/reference/keys.md matches the command tables; `npm run docs` mends it', () => {
  const page = readFileSync(path.join(ROOT, 'docs/reference/keys.md'), 'utf8');
  expect(page).toContain("| `[` `]` `'` | Add the current value | `score.add` |");
  expect(page).toBe(withKeyTables(page));
});
