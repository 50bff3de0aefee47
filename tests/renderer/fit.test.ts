import { expect, test } from 'vitest';
import { fit } from '../../renderer/stage/fit';

const halfAnEmEach = (line) => line.length / 2;
const box = { width: 200, height: 100, largest: 80, mostLines: 2, lineHeight: 1 };

test.each([
  ['Ann', ['Ann'], 80],
  ['$1,000,000', ['$1,000,000'], 40],
  ['Maximiliana Featherstonehaugh-Smythe', ['Maximiliana ', 'Featherstonehaugh-Smythe'], 16],
  ['あいうえおかきくけこさしすせそた', ['あいうえおかきく', 'けこさしすせそた'], 50],
])('%s is set as %j at %i', (text, lines, size) => {
  expect(fit(text, box, halfAnEmEach)).toEqual({ lines, size });
});
