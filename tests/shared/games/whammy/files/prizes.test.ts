import { expect, test } from 'vitest';
import { located, read } from './read';

test.each([
  ['TV//DVD/COMBO,900', { lines: ['TV/DVD', 'COMBO'], value: 900, color: '#008040' }],
  ['@SOFA,800,purple', { lines: ['SOFA'], value: 800, color: '#8e2de2' }],
  ['SOFA,$1,100', { lines: ['SOFA'], value: 1100 }],
  ['@SOFA,1,100,#AABBCC', { value: 1100, color: '#aabbcc' }],
  ['PARIS, FRANCE,5000', { lines: ['PARIS, FRANCE'], value: 5000 }],
  ['ROOM 1,100', { lines: ['ROOM 1'], value: 100 }],
  ['32" TV,450', { lines: ['32" TV'], value: 450 }],
  [' "BED; BREAKFAST" ; "$1,250" ;', { lines: ['BED; BREAKFAST'], value: 1250 }],
  ['SOFA\t$1,100', { lines: ['SOFA'], value: 1100 }],
])('%s is %j', (line, prize) => {
  expect(read(line)).toMatchObject({ kind: 'prizes', items: [prize], problems: [] });
});

test('the repeat of the first prize is dropped, and is not required', () => {
  expect(read('A,1\nB,2\nA,1\n')).toEqual(read('A,1\nB,2\n'));
  expect(read('A,1\nB,2\nA,5\n').items).toHaveLength(3);
});

test('a colour without @ is used, and an @ without a colour gets the default, each with a warning', () => {
  const reading = read('BALI,4200,CYAN\n@TELESCOPE,780\n');
  expect(reading.items).toMatchObject([{ color: '#00c8d7' }, { lines: ['TELESCOPE'], color: '#008040' }]);
  expect(located(reading)).toEqual(['warning 1', 'warning 2']);
});

test('a title, a header and empty rows are passed over', () => {
  expect(read('Friday;;\nPrize;Value;Colour\n;;\nKAYAK;640;\n')).toMatchObject({
    items: [{ value: 640 }],
    problems: [],
  });
});

test.each([
  'No.,Value,Notes,Prize\n1,640,red one,KAYAK\n2,95,,RADIO',
  ',KAYAK,640\n,RADIO,95',
  'KAYAK,640\nRADIO,95\nTotal,735',
])('the spreadsheet %j gives its two prizes', (text) => {
  expect(read(text).items).toEqual(read('KAYAK,640\nRADIO,95').items);
});

test('a file that is not Unicode loads with its encoding named, and can be read in another', () => {
  const bytes = Buffer.from('Table de caf\xe9,310\r\nCr\xe8me br\xfbl\xe9e \x80,2\r\n\x1a', 'latin1');
  expect(read(bytes)).toMatchObject({
    items: [{ lines: ['Table de café'] }, { lines: ['Crème brûlée €'] }],
    problems: [
      { line: 1, severity: 'warning', message: expect.stringMatching(/Western \(Windows\).*café.*brûlée/) },
    ],
  });
  expect(read(bytes, undefined, { encoding: 'macintosh' })).toMatchObject({
    items: [{ lines: ['Table de cafÈ'] }, {}],
    problems: [],
  });
});

test.each(['SOFA', 'SOFA,lots', 'SOFA,1.250', 'SOFA,-5', ',500,RED', 'SOFA,1000000000'])(
  '%s is refused at its line',
  (line) => {
    expect(located(read(`A,1\nB,2\n${line}\nC,3\n`, 'prizes'))).toEqual(['error 3']);
  },
);

test.each([
  ['Prize,Amount,Value\nMug,3,£5\nBike,1,£1250', ['warning 1']],
  ['Prize,Value,Quantity\nMug,5,3\nBike,$1,250,1', []],
  ['Prize,Quantity,Value\nMug,3,5\nBike,1,1,250', []],
  ['Gift,Value,Quantity\nMug,5,3\nBike,1250,1', []],
  ['Prize,Value,Notes\nMug,5,red, large\nBike,1250', []],
  ['Prize,Value\nMug,R5\nBike,R1 250', []],
])('the values of %j are not its quantities', (text, problems) => {
  const reading = read(text);
  expect([reading.items, located(reading)]).toMatchObject([
    [
      { lines: ['Mug'], value: 5 },
      { lines: ['Bike'], value: 1250 },
    ],
    problems,
  ]);
});

test.each([
  ['Mug,5,2\nBike,300,1\nCASH $1,000,1000', ['error 1', 'error 2']],
  ['Prize,Value,Quantity\nMug,5,3\nBike,$1,250', ['warning 3']],
  ['Prize,Value,Quantity\nMug,5,3\nPens,5,1,000', ['error 3']],
  ['Prize,Value\nSweets,99¢\nBike,$300', ['error 2']],
])('the doubtful values of %j are reported', (text, problems) => {
  expect(located(read(text))).toEqual(problems);
});
