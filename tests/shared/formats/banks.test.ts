import { truncateSync } from 'node:fs';
import path from 'node:path';
import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { readFile } from '@shared/formats/files';
import { ALL_FORMATS } from '@shared/games';
import { whammy } from '@shared/games/whammy/game';
import { fingerprint, idOf, type Question } from '@shared/kit/quiz';
import { folderWith, library } from '../../support/whammy-play';
import { workbook } from '../../support/workbook';
import { located, read } from '../games/whammy/files/read';

const MB = 1024 * 1024;

describe('XLSX', () => {
  test('cells read as the spreadsheet shows them, with gaps kept in place', () => {
    const rows = [
      ['Quiz night'],
      [],
      ['Question', 'Category', 'Answer', 'Wrong 1', 'Wrong 2'],
      ['Half, as a share?', '', [0.5, 1], [1500, 3], [0.1 + 0.2, 0]],
      ['When? <b> & all', 'Dates', [25404, 2]],
      ['No answer?'],
    ];
    const reading = read(workbook({ Quiz: rows as never }));
    expect(reading.items).toEqual([
      { text: 'Half, as a share?', answer: '50%', choices: ['50%', '$1,500', '0.3'], category: '' },
      { text: 'When? <b> & all', answer: '20 July 1969', choices: [], category: 'Dates' },
    ]);
    expect(located(reading)).toEqual(['warning 6']);
  });

  test('every sheet of questions is read, and any other is reported', () => {
    const sheet = (text: string) => [
      ['Question', 'Answer'],
      [text, 'Yes'],
    ];
    const { items, problems } = read(
      workbook({ Notes: [['Bring pens']], One: sheet('First?'), Two: sheet('Second?') }),
    );
    expect([items.length, problems]).toEqual([
      2,
      [expect.objectContaining({ message: expect.stringContaining('"Notes"') })],
    ]);
  });

  test.each([
    [
      'one that unpacks past the limit',
      zipSync({ 'xl/workbook.xml': new Uint8Array(), 'xl/sharedStrings.xml': new Uint8Array(21 * MB) }),
      /Unpacked.*20 MB/,
    ],
    [
      'one that is cut short',
      workbook({ Quiz: [['Question', 'Answer']] }).slice(0, 300),
      /damaged or cut short/,
    ],
    ['an old XLS file', new Uint8Array([0xd0, 0xcf, 0x11, 0xe0, 0, 0]), /Save it as XLSX or CSV/],
  ])('%s is refused with the cause', (_name, bytes, cause) => {
    expect(read(bytes).problems).toEqual([
      { line: 1, severity: 'error', message: expect.stringMatching(cause) },
    ]);
  });
});

describe('Open Trivia Database JSON', () => {
  const result = (encode) => ({
    type: encode('multiple'),
    difficulty: encode('hard'),
    category: encode('Art & Craft'),
    question: encode('Is "H₂O" wet?'),
    correct_answer: encode('Oui, très'),
    incorrect_answers: [encode('No')],
  });

  test.each([
    [
      'entities',
      (text) =>
        text.replace('&', '&amp;').replaceAll('"', '&quot;').replace('₂', '&#8322;').replace('è', '&egrave;'),
    ],
    ['per cent signs', encodeURIComponent],
    ['Base64', (text) => Buffer.from(text).toString('base64')],
  ])('with %s', (_name, encode) => {
    expect(read(JSON.stringify({ response_code: 0, results: [result(encode)] })).items).toEqual([
      {
        text: 'Is "H₂O" wet?',
        answer: 'Oui, très',
        choices: ['Oui, très', 'No'],
        category: 'Art & Craft',
        level: 2,
      },
    ]);
  });

  test('a broken entry, and broken JSON, are reported by line', () => {
    expect(
      located(read('{"results":[\n{"question":"A?","correct_answer":"x"},\n{"question":"B?"}\n]}')),
    ).toEqual(['warning 3']);
    expect(located(read('{"results":[\n{"question":"A?",\n"correct_answer" "x"}]}'))).toEqual(['error 3']);
  });
});

test('OpenTriviaQA text: questions run over lines, with mixed line ends', () => {
  const bytes = Buffer.concat([
    Buffer.from('\n#Q Who said this?\r\nA café is open.\r\n^ Zoë\r\nA Ben\r\nB Zoë\r\n\r\n'),
    Buffer.from('#Q Déjà vu?\r^ Yes\rA Yes\rB No\r'),
    Buffer.from('#Q Lost?\nA x\nB y\n#Q Astray?\n^ z\nA x\nB y\n'),
  ]);
  const reading = read(bytes);
  expect(reading.items).toMatchObject([
    { text: 'Who said this? A café is open.', answer: 'Zoë', choices: ['Ben', 'Zoë'] },
    { text: 'Déjà vu?' },
  ]);
  expect(located(reading)).toEqual(['warning 12', 'warning 15']);
});

describe("Question Time's round files", () => {
  const ROUND =
    '#Which is the top of\nthe charts?\n#1\n#2\n#40\na\n#Sides of a square?\n\nThree\nFour\nFive\nb\n';

  test('choices keep their order, with or without the empty line', () => {
    for (const text of [ROUND, ROUND.replace('\n\n', '\n')]) {
      expect(read(text)).toMatchObject({
        problems: [],
        items: [
          { text: 'Which is the top of the charts?', answer: '#1' },
          { choices: ['Three', 'Four', 'Five'], answer: 'Four' },
        ],
      });
    }
  });

  test('what troubled the original only warns, and a broken record shifts no other', () => {
    const reading = read(`#${'Long '.repeat(10)}?\n\nx\ny\nz\nC\n#Short?\nx\na\n${ROUND}`);
    expect([reading.items.length, located(reading)]).toEqual([3, ['warning 1', 'warning 1', 'warning 7']]);
  });

  test('loading one finds the other, as the second level', () => {
    const folder = folderWith({ 'ROUND1.DAT': ROUND, 'round2.dat': '#Hard?\n\nx\ny\nz\nc\n' });
    const { banks } = whammy.files.load(path.join(folder, 'round2.dat'), library, {});
    expect(banks![0]!.questions.map(({ level }) => level)).toEqual([1, 1, 2]);
  });
});

describe('word lists', () => {
  test.each([
    [
      'a title that is five letters',
      '. notes\r\nBIRDS\r\nrobin\r\nEGRET \r\n. more\r\nOWL\r\n-2\r\nAFTER\r\n\u001a',
      ['ROBIN', 'EGRET'],
      ['warning 6'],
    ],
    ['no title', '?\nROBIN\n-2', ['ROBIN'], []],
    ['a plain list', 'robin\negret\nheron\nRobin', ['ROBIN', 'EGRET', 'HERON'], ['warning 4']],
    ['a title and no end mark', 'Garden birds\nrobin\negret', ['ROBIN', 'EGRET'], ['warning 1']],
  ])('with %s', (_name, text, items, problems) => {
    const reading = read(text);
    expect([reading.kind, reading.items, located(reading)]).toEqual(['words', items, problems]);
  });
});

test.each([
  ['a bank', 'Question,Answer\nOne?,Yes\n'.repeat(2000), 3000 * MB, /limit of 20 MB/],
  ['prizes', 'KAYAK,640\n'.repeat(4000), 2 * MB, /limit of 1 MB/],
])('%s past the limit is refused from its start alone', (_name, start, size, limit) => {
  const file = path.join(folderWith({ large: start }), 'large');
  truncateSync(file, size);
  let bytesRead = 0;
  const counting = {
    ...library,
    read: (...args: [string, number?]) => {
      const bytes = library.read(...args);
      bytesRead += bytes.length;
      return bytes;
    },
  };
  expect(readFile(file, counting, ALL_FORMATS).problems[0]?.message).toMatch(limit);
  expect(bytesRead).toBeLessThanOrEqual(32 * 1024);
});

test('a bank over 1 MB loads', () => {
  const text = `Question,Answer\n${Array.from({ length: 50_000 }, (_, index) => `Which number follows ${index}?,${index + 1}`).join('\n')}`;
  expect(
    readFile(path.join(folderWith({ 'bank.csv': text }), 'bank.csv'), library, ALL_FORMATS).items,
  ).toHaveLength(50_000);
});

const textsAndAnswers = (text: string) =>
  (read(text).items as Question[]).map((each) => `${each.text} ${each.answer}`);

test.each(['b) Lima\nAnswer: b) Lima', 'b) Lima\nAnswer: Lima', '*b) Lima'])('Aiken takes %j', (ending) => {
  expect(textsAndAnswers(`1. Peru?\na) Quito\n${ending}\n\n2. Again?\na) Quito\n${ending}`)).toEqual([
    'Peru? Lima',
    'Again? Lima',
  ]);
});

test.each(['b) Lima\nAnswer: a) Lima', '*b) Lima\nAnswer: a'])(
  'Aiken leaves out %j, which says two things',
  (ending) => {
    expect(textsAndAnswers(`Peru?\na) Quito\n${ending}\nOne?\na) x\nb) y\nAnswer: b`)).toEqual(['One? y']);
  },
);

test('alternating lines go by their marks and numbers too', () => {
  expect(textsAndAnswers('Q : Le Pérou ?\nR : Lima\nQ : Le Chili ?\nR : Santiago')).toEqual([
    'Le Pérou ? Lima',
    'Le Chili ? Santiago',
  ]);
  expect(
    textsAndAnswers(
      'Round 1\n1. Name a river.\nAnswer: Nile\n2. Which film?\nWho Framed Roger Rabbit?\n3. Pi?\n3.14',
    ),
  ).toEqual(['Name a river. Nile', 'Which film? Who Framed Roger Rabbit?', 'Pi? 3.14']);
});

test('a picture or a clip is part of the id of a question, and ids without one are as stored', () => {
  const { items } = read(
    'Question,Answer,Media,Start\nWho?,Cat\nWho?,Cat,1.png\nWho?,Cat,2.png\nWho?,Cat,a.mp3\nWho?,Cat,a.mp3,9\nWho?,Cat,media/1.png',
  );
  const ids = (items as Question[]).map(idOf);
  expect([ids[0], new Set(ids).size, ids[5]]).toEqual([fingerprint('who?\ncat'), 5, ids[1]]);
});
