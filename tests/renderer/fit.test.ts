import { expect, test } from 'vitest';
import { fit } from '../../renderer/stage/fit';

const halfAnEmEach = (line) => line.length / 2;
const box = { width: 200, height: 100, largest: 80, mostLines: 2, lineHeight: 1 };

test.each([
  ['Ann', ['Ann'], 80],
  ['$1,000,000', ['$1,000,000'], 40],

  ['あいうえおかきくけこさしすせそた', ['あいうえおかきく', 'けこさしすせそた'], 50],
])('%s is set as %j at %i', (text, lines, size) => {
  expect(fit(text, box, halfAnEmEach)).toEqual({ lines, size, squeeze: 1 });
});

test('letters are narrowed before they go below 24 px, and down to half their width', () => {
  expect(fit('Maximiliana Featherstonehaugh-Smythe', box, halfAnEmEach)).toEqual({
    lines: ['Maximiliana ', 'Featherstonehaugh-Smythe'],
    size: 24,
    squeeze: expect.closeTo(200 / (12 * 24)),
  });
  expect(fit('x'.repeat(20), { ...box, width: 100, mostLines: 1 }, halfAnEmEach)).toMatchObject({
    size: 20,
    squeeze: 0.5,
  });
});
