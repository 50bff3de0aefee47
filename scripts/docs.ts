import { readFileSync, writeFileSync } from 'node:fs';
import { withKeyTables } from './key-table';

const page = new URL('../docs/reference/keys.md', import.meta.url);
writeFileSync(page, withKeyTables(readFileSync(page, 'utf8')));
