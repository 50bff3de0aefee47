import { expect, test } from 'vitest';
import { blockOf, search, withBlock } from '../../renderer/console/editor/cells';

test("a spreadsheet's clipboard becomes a block, without our own header", () => {
  expect(blockOf('caption\tValue\r\n"TWO\nLINES"\t$1,100\r\n32" TV\t900\r\n', ['Caption', 'Value'])).toEqual([
    ['TWO LINES', '$1,100'],
    ['32" TV', '900'],
  ]);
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
