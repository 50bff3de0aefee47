import { expect, test } from 'vitest';
import { boardText } from '../../../../support/files';
import { located, read } from './read';

const clean = boardText({ 2: 'WHAMMY-2', 3: ['$1,000', '$1,250', '$1,500'], 9: 'PRIZE', 10: 'Mystery box' });
/** The clean board with its first record replaced. */
const startingWith = (record) => clean.replace('$100\n100\n', record);

test('records 7 to 9 are square 3', () => {
  const { kind, items, problems } = read(clean);
  expect([kind, items.length, problems]).toEqual(['board', 54, []]);
  expect(items.slice(6, 9)).toMatchObject([
    { value: 1000 },
    { value: 1250 },
    { caption: '$1,500', kind: 'cash', value: 1500 },
  ]);
});

test.each([
  ['CRLF and a DOS end-of-file byte', `${clean.replaceAll('\n', '\r\n')}\u001a`],
  ['old Mac line ends', clean.replaceAll('\n', '\r')],
  ['UTF-16', Buffer.from(`\ufeff${clean}`, 'utf16le')],
  ['big-endian UTF-16 with no mark', Buffer.from(clean, 'utf16le').swap16()],
  ['a UTF-8 mark', `\ufeff${clean}`],
  ['blank lines and stray spaces', clean.replaceAll('\n', ' \t\n\n ')],
  ["a spreadsheet's quotes and empty cells", clean.replace(/.+/g, '"$&",,')],
  ['dollar signs on the value lines', clean.replace(/^1\d+$/gm, '$$$&')],
])('reads the same with %s', (_name, content) => {
  expect(read(content)).toEqual(read(clean));
});

test.each([
  ['AQUA', '#00c8d7'],
  ['cyan', '#00c8d7'],
  ['TURQUOISE', '#00c8d7'],
  ['TURQUISE', '#00c8d7'],
  ['#FF8040', '#ff8040'],
])('an @ caption takes the colour %s', (written, color) => {
  const { items, problems } = read(startingWith(`@$1,200\n1200\n${written}\n`));
  expect([items[0], problems]).toEqual([{ caption: '$1,200', kind: 'cash', value: 1200, color }, []]);
});

test.each([
  ['an @ with no colour line', '@$100\n100\n', 'warning 1', { value: 100 }],
  ['a misspelt colour', '@$100\n100\nPINKISH\n', 'warning 3', { value: 100 }],
  ['a colour with no @', '$100\n100\nRED\n', 'warning 1', { color: '#e81c2e' }],
  ['a value that differs, and wins', '$100\n250\n', 'warning 2', { caption: '$100', value: 250 }],
  ['a title', 'Friday board\n$100\n100\n', 'warning 1', { value: 100 }],
])('%s is a warning, and shifts nothing', (_name, record, problem, first) => {
  const reading = read(startingWith(record));
  expect(located(reading)).toEqual([problem]);
  expect(reading.items[0]).toMatchObject(first);
  expect(reading.items.slice(1)).toEqual(read(clean).items.slice(1));
});

test('a caption called RED is not taken for a missing colour', () => {
  const { items } = read(clean.replace('$100\n100\n$100\n100\n', '@$100\n100\nRED\n40\n'));
  expect(items[1]).toMatchObject({ caption: 'RED', kind: 'custom', value: 40 });
});

test.each([
  ['a record short', startingWith(''), 106, /53 slides were found.*54 or 108/],
  ['a value that is no number', startingWith('$100\nlots\n'), 2, /value of "\$100".*"lots"/],
  ['a missing value line', startingWith('$100\n'), 3, /Expected a caption/],
  ['a last caption with no value', `${clean}PRIZE\n`, 109, /the file ends/],
  ['cash worth nothing', startingWith('$100\n0\n'), 2, /at least \$1/],
  ['cash worth too much', startingWith('$100\n1000001\n'), 2, /at most \$1,000,000/],
])('%s is refused, with the line and the cause', (_name, content, line, cause) => {
  expect(read(content)).toEqual({
    kind: 'board',
    items: [],
    problems: [{ line, severity: 'error', message: expect.stringMatching(cause) }],
  });
});

test.each(['WHAMY', 'Double Whammie', '$750+ONE SPIN'])('%s loads as text, with a warning', (caption) => {
  const { items, problems } = read(startingWith(`${caption}\n0\n`));
  expect(items[0]).toMatchObject({ kind: 'custom' });
  expect(problems).toMatchObject([
    { line: 1, severity: 'warning', message: expect.stringContaining('plain text') },
  ]);
});
