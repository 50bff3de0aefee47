import { symlinkSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { saveFile } from '../../electron/library/jobs/saving';
import { foldersOf } from '../../electron/storage/folders';
import { folderWith } from '../support/whammy-play';

test('nothing is saved over a shipped file, even by way of a link', () => {
  const program = folderWith({ 'data/WHAMMY.INI': 'ours', 'sounds/stop.wav': '' });
  const folders = foldersOf(program, folderWith());
  symlinkSync(folders.shippedData, folders.boards, 'junction');
  for (const folder of [folders.shippedData, folders.boards])
    expect(() => saveFile(folders, path.join(folder, 'WHAMMY.INI'), 'theirs')).toThrow(
      "the program's own files",
    );
});
