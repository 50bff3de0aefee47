import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { eveningOn } from '../support/evening';
import { folderWith } from '../support/playthrough';

test('a mapping by hand is remembered for its file, until the columns change', () => {
  const file = path.join(folderWith({ 'odd.csv': 'Uno,Due,Tre\nVenus,Red planet,Mars' }), 'odd.csv');
  const first = eveningOn();
  first.loop.act(() => first.files.previewPicked(file));
  first.run('preview.reread', {
    as: 'questions',
    mapping: { roles: ['wrong', 'question', 'answer'], firstLine: 2 },
  });
  first.run('preview.end', { load: true });

  const app = eveningOn(first.data);
  const previewOf = (text: string) => {
    writeFileSync(file, text);
    app.loop.act(() => app.files.previewPicked(file));
    return app.host().preview;
  };
  expect(previewOf('Uno,Due,Tre\nVenus,Red planet,Mars\nMars,Ringed planet,Saturn').rows[1]).toEqual([
    '',
    '',
    'Ringed planet',
    'Saturn',
    'Mars',
  ]);
  expect(previewOf('Tre,Due,Uno\nMars,Red planet,Venus').options.mapping).toBeUndefined();
});
