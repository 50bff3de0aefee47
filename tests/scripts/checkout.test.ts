import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { ROOT } from '../support/files';

const SOURCE = ['cli', 'data', 'docs', 'electron', 'renderer', 'scripts', 'shared', 'sounds', 'tests'];

test('no source file is hidden from git by the rule for an output folder', () => {
  const args = ['ls-files', '--others', '--ignored', '--exclude-from=.gitignore', ...SOURCE];
  const ignored = execFileSync('git', args, { cwd: ROOT, encoding: 'utf8' });
  expect(ignored.split('\n').filter((file) => /\.(m?[jt]sx?|css|md)$/.test(file))).toEqual([]);
});
