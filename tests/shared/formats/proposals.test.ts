import { mapValues, range } from 'es-toolkit';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';

import { withPlacesKept } from '@shared/kit/choice-order';
import { seededRandom, shuffled } from '@shared/random';
import { workbook } from '../../support/workbook';
import { readAs as read } from '../../support/read';

const answers = (items) => items.map(({ answer, answers: all = [answer] }) => all.join('+'));

describe('a file that could be read in several ways', () => {
  test.each([
    [
      'a column of tags',
      'What is dew?\tWater\tset::one\nWhat is rust?\tIron oxide\tset::two',
      ['Water', 'Iron oxide'],
    ],
    [
      'an unknown column of choices',
      'Question,Candidates,Correct\nWhich swims?,Eel;Hen;Ant,Eel\nWhich flies?,Cod;Owl;Ox,Owl',
      ['Eel', 'Owl'],
    ],
    ['flash cards', 'Isthmus - a neck of land\nAtoll - a ring of coral', ['Isthmus', 'Atoll']],
    [
      'a first row that could be a header',
      'Spell ten,X\nWhat is five in Roman numerals?,V\nWhat is one in Roman numerals?,I',
      ['X', 'V'],
    ],
  ])('asks, with %s, and loads as the host chooses', (_shape, text, wanted) => {
    const { items, problems, proposals } = read(text);
    expect([items, problems[0].severity]).toEqual([[], 'error']);
    const { mapping, first } = proposals.find((each) => answers(each.first).join() === wanted.join());
    expect(read(text, { as: 'questions', mapping }).items.slice(0, 2)).toEqual(first);
  });
});

test.each([
  [
    'columns of praise',
    'question,answer,correct_feedback,incorrect_feedback\nWhat is dew?,Water,Bravo!,No',
    ['Water'],
  ],
  ['choices under 1, 2 and 3', 'Question,1,2,3,Answer\nWhich swims?,Hen,Eel,Ant,2', ['Eel']],
  [
    "a bot's list",
    'Sea: Which fish is long*eel\nSky: Name a night bird*owl*nightjar\nSky: Who hoots*owl\nSea: Who nips*crab',
    ['eel', 'owl+nightjar', 'owl', 'crab'],
  ],
  [
    "Moodle's export",
    '::N::[html]<p>Legs on an ant?</p>{#=%100%6:0#}\n\n::C::[html]<p>Is 1 &lt; 2?</p>{=<p>Yes</p> ~<p>No</p>}',
    ['6', 'Yes'],
  ],
  [
    'answers at the end',
    'Round 1\n1. Who hoots?\n2. Who nips?\nRound 2\n1. Who moos?\nAnswers\nRound 1\n1. Owl\n2. Crab\nRound 2\n1. Cow',
    ['Owl', 'Crab', 'Cow'],
  ],
  [
    'answers below, beside and starred',
    '## Pets\n1. Who purrs?\n> **Cat**\n2. Who barks? - Dog\n3. Who hops?\na) Cod\n*b) Hare',
    ['Cat', 'Dog', 'Hare'],
  ],
])('a file with %s loads unasked', (_shape, text, wanted) => {
  expect(answers(read(text).items)).toEqual(wanted);
});

test("answers at the end that don't pair off with the questions are refused", () => {
  const { items, problems } = read('1. Who hoots?\n2. Who nips?\n3. Who moos?\nAnswers\n1. Owl\n2. Cow');
  expect([items, problems[0].message]).toEqual([
    [],
    expect.stringContaining('up to 3, but the answers up to 2'),
  ]);
});

test('any bank, however it is laid out, reads back the same or offers that reading', () => {
  const random = seededRandom(29);
  const word = () =>
    range(3 + random(6))
      .map(() => 'bdfgklmnprstvz'[random(14)] + 'aeiou'[random(5)])
      .join('');
  for (const _bank of range(30)) {
    const bank = range(2 + random(6)).map(() => ({
      text: `Which ${word()} ${word()}?`,
      answer: word(),
      wrong: word(),
    }));
    const each = (write) => bank.map(write).join('\n');
    const numbered = each(({ text }, index) => `${index + 1}. ${text}`);
    for (const file of [
      ...[',', '\t', '|', '*', ' - '].map((mark) => each(({ text, answer }) => text + mark + answer)),
      each(({ text, answer, wrong }) => [text, answer, wrong].join()),
      each(({ text, answer, wrong }) => [text, wrong, answer].join()),
      `# Quiz\n${each(({ text, answer }, index) => `${index + 1}. ${text}\n> ${answer}`)}`,
      `${numbered}\nAnswers\n${each(({ answer }, index) => `${index + 1}. ${answer}`)}`,
    ]) {
      const { items, proposals } = read(file);
      const ways = proposals?.map(({ mapping }) => read(file, { as: 'questions', mapping }).items) ?? [items];
      expect(
        ways.map((way) => way.map(({ text, answer }) => [text, answer])),
        file,
      ).toContainEqual(bank.map(({ text, answer }) => [text, answer]));
    }
  }
});

test("a line break in a prize's cell is a break in its caption", () => {
  expect(read('Prize,Value,Quantity\n"Tea\nset",40,1\nMug,5,3').items).toMatchObject([
    { lines: [expect.stringMatching(/tea/i), expect.stringMatching(/set/i)], value: 40 },
    { value: 5 },
  ]);
});

test.each([
  ['0;[Red]-0', '<c r="B2" s="3"><v>100</v></c>', '100'],
  ['DD/MM/YYYY', '<c r="B2" s="3"><v>0</v></c>', '01/01/1904'],
  ['hh:mm', '<c r="B2" s="3" t="d"><v>13:29:59.99999999999680</v></c>', '13:30'],
])('a workbook that counts from 1904 shows the format %s as a spreadsheet does', (format, cell, shown) => {
  const parts = unzipSync(
    workbook({
      Quiz: [
        ['Question', 'Answer'],
        ['When?', [1, 3]],
      ],
    }),
  );
  const edit = (xml: string) =>
    xml
      .replace('<sheets>', '<workbookPr date1904="1"/><sheets>')
      .replace('&quot;$&quot;#,##0', format)
      .replace(/<c r="B2".*?<\/c>/, cell);
  expect(answers(read(zipSync(mapValues(parts, (bytes) => strToU8(edit(strFromU8(bytes)))))).items)).toEqual([
    shown,
  ]);
});

describe('a choice that speaks of the others', () => {
  const random = seededRandom(1);
  test('stays last', () => {
    const question = { answer: 'All of the above', choices: ['All of the above', 'Tin', 'Iron', 'Zinc'] };
    for (const _deal of range(10))
      expect(withPlacesKept(question, shuffled(random, question.choices)).at(-1)).toBe('All of the above');
  });

  test('keeps the letters that it names, or is left out', () => {
    const choices = ['Tin', 'Iron', 'Oak', 'Both A and B'];
    expect(withPlacesKept({ answer: 'Both A and B', choices }, shuffled(random, choices))).toEqual(choices);
    expect(withPlacesKept({ answer: 'Both A and B', choices }, ['Oak', 'Both A and B', 'Iron'])).toEqual([
      'Tin',
      'Iron',
      'Both A and B',
    ]);
    expect(withPlacesKept({ answer: 'Oak', choices }, ['Both A and B', 'Oak', 'Iron'])).toEqual([
      'Oak',
      'Iron',
      'Tin',
    ]);
  });
});
