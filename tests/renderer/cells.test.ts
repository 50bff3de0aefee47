import { expect, test } from 'vitest';
import { blockOf, rowsByHeader, search, withBlock } from '../../renderer/console/editor/cells';

test("a spreadsheet's clipboard becomes a block, and a header puts each cell in its column", () => {
  const block = blockOf('Value\tcaption\r\n$1,100\t"TWO\nLINES"\r\n900\t32" TV\r\n');
  expect(rowsByHeader(block, ['Caption', 'Value', 'Colour'])).toEqual([
    ['TWO LINES', '$1,100', ''],
    ['32" TV', '900', ''],
  ]);
  expect(rowsByHeader(block.slice(1), ['Caption', 'Value'])).toBeUndefined();
});

test('a block overwrites from its corner, and adds rows past the end', () => {
  expect(withBlock([['a', 'b', 'c']], 0, 1, [['x'], ['y', 'z']])).toEqual([
    ['a', 'x', 'c'],
    ['', 'y', 'z'],
  ]);
});

test('a search finds the rows that hold every word', () => {
  expect(
    search(
      [
        ['Red kayak', '640'],
        ['Red sofa', '800'],
      ],
      'red 80',
    ),
  ).toEqual([1]);
});
