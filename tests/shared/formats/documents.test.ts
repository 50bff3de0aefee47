import { range } from 'es-toolkit';
import { describe, expect, test } from 'vitest';
import { writeItems } from '@shared/formats/sheet';
import { QUESTIONS } from '@shared/formats/questions/sheet';
import { SURVEYS } from '@shared/formats/surveys/survey';
import { readNumber } from '@shared/kit/numbers';
import { idOf, kindOf } from '@shared/kit/quiz';
import { seededRandom } from '@shared/random';
import { openSheet, siGame, word } from '../../support/documents';
import { readAs as read } from '../../support/read';
import { workbook } from '../../support/workbook';

const brief = ({ items }) =>
  items.map(({ round, text, answer }) => [round, text, answer].filter(Boolean).join(' / '));
const messages = ({ problems }) => problems.map(({ message }) => message).join('\n');
const item = (text, level = 0) => ({ text, level });

describe('a quiz typed in Word', () => {
  test("has its headings as rounds, and Word's own numbers go on past each answer", () => {
    const reading = read(
      word([
        { text: 'Birds', style: 'Heading1' },
        item('Who hoots?'),
        'Answer: Owl',
        item('Who quacks? (2 points)'),
        'Answer: Duck',
        { text: 'Fish', isBold: true },
        '1. Who is long?',
        item('Cod'),
        item('Eel*'),
        'Tie-break: How many bones has an adult? Answer: 206',
      ]),
    );
    expect(brief(reading)).toEqual([
      'Birds / Who hoots? / Owl',
      'Birds / Who quacks? / Duck',
      'Fish / Who is long? / Eel',
      'Tie-break / How many bones has an adult? / 206',
    ]);
    expect(reading.items).toMatchObject([
      {},
      { points: 2 },
      { choices: ['Cod', 'Eel'] },
      { type: 'tie-break' },
    ]);
    expect(reading.problems).toEqual([]);
  });

  test('can list its answers at the end, numbered straight through', () => {
    const blocks = [
      'Round 1',
      item('Who hoots?'),
      item('Who nips?'),
      'Round 2',
      item('Who moos?'),
      'Answers',
    ];
    expect(brief(read(word([...blocks, ...['Owl', 'Crab', 'Cow'].map((each) => item(each))])))).toEqual([
      'Round 1 / Who hoots? / Owl',
      'Round 1 / Who nips? / Crab',
      'Round 2 / Who moos? / Cow',
    ]);
  });

  test('takes the one choice in bold as the answer, and says so', () => {
    const asking = (text) => [item(text), item('Hen', 1), { ...item('Owl', 1), isBold: true }];
    const reading = read(word([...asking('Who hoots?'), ...asking('Who is wise?')]));
    expect(brief(reading)).toEqual(['Who hoots? / Owl', 'Who is wise? / Owl']);
    expect(messages(reading)).toMatch(/"Owl" is in bold/);
  });

  test('can be tables, with what lies outside them reported', () => {
    const round = (title, ...row) => [{ text: title, style: 'Heading1' }, [['Question', 'Answer'], row]];
    const reading = read(
      word(['Doors at 7', ...round('Birds', 'Who hoots?', 'Owl'), ...round('Fish', 'Who is long?', 'Eel')]),
    );
    expect(brief(reading)).toEqual(['Birds / Who hoots? / Owl', 'Fish / Who is long? / Eel']);
    expect(messages(reading)).toMatch(/"Doors at 7" is outside/);
  });

  test('with no numbers, a question that was not seen as one is reported, and not taken for a choice', () => {
    const reading = read(
      word(['Who hoots?', 'Owl*', 'Hen', 'The longest fish', 'Eel*', 'Cod', 'Who moos?', 'Cow*', 'Pig']),
    );
    expect(brief(reading)).toEqual(['Who moos? / Cow']);
    expect(reading.leftOut).toHaveLength(1);
  });
});

test('a plain title between rounds is no part of the question above it', () => {
  expect(
    brief(read('BIRDS\n1. Who hoots? - Owl\n2. Who quacks? - Duck\n\nFISH\n1. Who is long? - Eel')),
  ).toEqual(['BIRDS / Who hoots? / Owl', 'BIRDS / Who quacks? / Duck', 'FISH / Who is long? / Eel']);
});

describe('markup becomes text', () => {
  test.each([
    [
      'quiz.md',
      '## Sums\n1. What is _10_<sup>2</sup>?\n   > **100**\n2. Is 1 < 2 in a <table>?\n   - [x] Yes\n   - [ ] No',
    ],
    [
      'quiz.html',
      '<h2>Sums</h2><ol><li>What is <i>10</i><sup>2</sup>?<blockquote>100</blockquote><li>Is 1 &lt; 2 in a &lt;table&gt;?<ul><li>Yes*<li>No</ul></ol>',
    ],
  ])('in %s', (name, text) => {
    expect(brief(read(text, {}, name))).toEqual([
      'Sums / What is 10²? / 100',
      'Sums / Is 1 < 2 in a <table>? / Yes',
    ]);
  });

  const SHEET =
    "Question,Answer\nWho <em>hoots</em>?,An owl&#39;s mate\n'Well, who moos?',Cow\nWhich tag is <b>this</b>?,<b>";
  test('in a table, unless the question is about it', () => {
    expect(brief(read(SHEET))).toEqual([
      "Who hoots? / An owl's mate",
      'Well, who moos? / Cow',
      'Which tag is <b>this</b>? / <b>',
    ]);
  });

  test('or the host says that it was typed', () => {
    const mapping = { roles: ['question', 'answer'], firstLine: 2, keepsMarkup: true };
    expect(read(SHEET, { mapping }).items[0].text).toBe('Who <em>hoots</em>?');
  });
});

describe('a list in JSON', () => {
  const asking = (answer) => ({ question: 'Who hoots?', options: ['Hen', 'Owl', 'Cod'], answer });
  test.each([
    ['by text', { quiz: { questions: [asking('Owl')] } }],
    ['by letter', [{ question: 'Who hoots?', options: { a: 'Hen', b: 'Owl' }, answer: 'b' }]],
    [
      'by a flag',
      [
        {
          text: 'Who hoots?',
          answers: [
            { text: 'Hen', correct: false },
            { text: 'Owl', correct: true },
          ],
        },
      ],
    ],
  ])('gives its answer %s', (_how, json) => {
    expect(brief(read(JSON.stringify(json)))).toEqual(['Who hoots? / Owl']);
  });

  test.each([[[1, 2]], [[0, 1]]])('asks whether the answers %j count from 0', (keys) => {
    const { items, proposals } = read(JSON.stringify(keys.map(asking), null, 2));
    expect([items, proposals.map(({ mapping }) => mapping.answerBy)]).toEqual([[], ['index', 'number']]);
    const chosen = read(JSON.stringify(keys.map(asking), null, 2), { mapping: proposals[0].mapping });
    expect(chosen.items.map(({ answer }) => answer)).toEqual(keys.map((key) => asking(0).options[key]));
  });
});

test("Moodle's XML gives its categories and weights, and reports what can't be asked", () => {
  const question = (type, text, answers = '') =>
    `<question type="${type}"><questiontext format="html"><text><![CDATA[<p>${text}</p>]]></text></questiontext>${answers}</question>\n`;
  const answer = (weight, text) => `<answer fraction="${weight}"><text>${text}</text></answer>`;
  const reading = read(
    `<?xml version="1.0"?>\n<quiz><question type="category"><category><text>$course$/top/Birds</text></category></question>\n${
      question('multichoice', 'Which fly?', answer(50, 'Owl') + answer(-50, 'Emu') + answer(50, 'Wren')) +
      question('essay', 'Discuss.') +
      question('truefalse', 'Emus fly.', answer(0, 'true') + answer(100, 'false'))
    }</quiz>`,
  );
  expect(reading.items).toMatchObject([
    { text: 'Which fly?', category: 'Birds', answers: ['Owl', 'Wren'] },
    { answer: 'False' },
  ]);
  expect(reading.problems).toMatchObject([{ line: 4, message: expect.stringContaining('essay') }]);
});

test("a SIGame pack gives both versions' questions, and no picture that shows an answer", () => {
  const right = (answer) => `<right><answer>${answer}</answer></right>`;
  const { items, problems } = read(
    siGame(
      `<question price="100"><scenario><atom>Who hoots?</atom><atom type="marker"/><atom type="image">@an owl.png</atom></scenario>${right('Owl')}</question>` +
        `<question price="200"><params><param name="question"><item type="image" isRef="True">an owl.png</item></param></params>${right('Tawny')}</question>`,
      { 'Images/an%20owl.png': 'picture' },
    ),
  );
  expect(problems).toEqual([]);
  expect(items).toMatchObject([
    { text: 'Who hoots?', round: 'First', category: 'Birds', points: 100 },
    {
      text: 'Birds',
      answer: 'Tawny',
      exhibit: { kind: 'picture', file: expect.not.stringContaining('owl') },
    },
  ]);
  expect(items[0].exhibit).toBeUndefined();
});

describe("LibreOffice's sheet", () => {
  const row = (attributes, cells) => `<table:table-row ${attributes}>${cells}</table:table-row>`;
  const twice =
    '<table:table-cell table:number-columns-repeated="2"><office:annotation><text:p>Note</text:p></office:annotation><text:p>Who?</text:p></table:table-cell>';
  test('has its runs spread out, and its hidden rows and comments left', () => {
    const reading = read(
      openSheet([
        ['Question', 'Answer'],
        row('table:number-rows-repeated="1000000"', '<table:table-cell/>'),
        row('', twice),
        row('table:visibility="collapse"', twice),
      ]),
    );
    expect([brief(reading), reading.lines, messages(reading)]).toEqual([
      ['Who? / Who?'],
      [1_000_002],
      expect.stringMatching(/1 hidden row/),
    ]);
  });

  test('is refused where a run is longer than the limit', () => {
    expect(messages(read(openSheet([row('table:number-rows-repeated="999999999"', twice)])))).toMatch(
      /limit of 200,000 rows/,
    );
  });
});

describe('kinds, rounds and points', () => {
  const QUIZ = [
    'Round,Question,Answer,Wrong 1,Wrong 2,Points,Type',
    'Warm-up,Who hoots?,Owl,Hen,,0,',
    ',"Who wrote\n  this line?",Blake,,,,',
    'Sums,Bones in an adult?,206,,,2,Nearest',
    ',Smallest first,Ant,Cat,Cow,,order',
    ',Oldest first,Bronze | Iron,,,,Order',
    ',How tall?,Very,,,,nearest',
  ].join('\n');

  test('are read, and a nearest answer must be a number', () => {
    const reading = read(QUIZ);
    expect(reading.items.map((each) => [each.round, kindOf(each), each.points, each.items])).toEqual([
      ['Warm-up', 'choice', 0, undefined],
      ['Warm-up', 'typed', undefined, undefined],
      ['Sums', 'nearest', 2, undefined],
      ['Sums', 'order', undefined, ['Ant', 'Cat', 'Cow']],
      ['Sums', 'order', undefined, ['Bronze', 'Iron']],
    ]);
    expect(reading.problems).toMatchObject([
      { line: 8, message: expect.stringMatching(/must be a number.*"Very"/) },
    ]);
  });

  test('come back from the editor, with their line breaks', () => {
    const { items } = read(QUIZ);
    expect(items[1].text).toBe('Who wrote\n  this line?');
    expect(read(writeItems(QUESTIONS.sheet, items)).items).toEqual(items);
    expect(idOf(items[1])).toBe(idOf({ ...items[1], text: 'Who wrote this line?' }));
  });

  test("a workbook's named sheets are rounds", () => {
    const sheet = (...row) => [['Question', 'Answer'], row];
    const sheets = (one, two) =>
      read(workbook({ [one]: sheet('Who hoots?', 'Owl'), [two]: sheet('Who nips?', 'Crab') }));
    expect(sheets('Sky', 'Sea').items.map(({ round }) => round)).toEqual(['Sky', 'Sea']);
    expect(sheets('Sheet1', 'Sheet2').items.map(({ round }) => round)).toEqual([undefined, undefined]);
  });

  test.each([
    ['1,500', 'en', 1500],
    ['1,500', 'de', 1.5],
    ['1.500', 'de', 1500],
    ['1.5', 'de', 1.5],
    ['1 234,5', 'fr', 1234.5],
    ['−3 °C', 'en', -3],
    ['£8,849', 'en', 8849],
    ['1.5 million', 'en', undefined],
    ['10-12', 'en', undefined],
    ['1,2,3', 'en', undefined],
  ])('%s in %s is %s', (text, language, value) => {
    expect(readNumber(text, language)?.value).toBe(value);
  });
});

describe('surveys', () => {
  const PETS = {
    text: 'Name a pet.',
    answers: [
      ['Dog', 60],
      ['Cat', 30],
      ['Rat', 5],
    ].map(([text, points]) => ({ text, points })),
  };
  test.each([
    [
      'across a row',
      'Question;Answer 1;Points 1;Answer 2;Points 2;Answer 3;Points 3\nName a pet.;Cat;30;Dog;60;Rat;5%',
    ],
    ['with no header', 'Name a pet.,Dog,60,Cat,30,Rat,5'],
    ['a row for each answer', 'Question,Answer,Points\nName a pet.,Dog,60\nName a pet.,Cat,30\n,Rat,5'],
    ['in JSON', JSON.stringify({ rounds: [{ question: PETS.text, answers: PETS.answers }] })],
    ['in a workbook', workbook({ Pets: [['Name a pet.', 'Dog', '60', 'Cat', '30', 'Rat', '5']] })],
    ['from the editor', writeItems(SURVEYS.sheet, [PETS])],
  ])('are read %s', (_how, content) => {
    expect(read(content)).toMatchObject({ kind: 'surveys', items: [PETS], problems: [] });
  });

  test('one with no points is named by its row', () => {
    const reading = read(
      'Question,Answer 1,#1,Answer 2,#2,Answer 3,#3\nName a pet.,Dog,60,Cat,30,Rat,5\nName a fish.,Cod,,Eel,,Ray,',
    );
    expect(reading.problems).toMatchObject([
      { line: 3, message: expect.stringMatching(/"Cod" needs its points/) },
    ]);
  });

  test('a quiz with points is no survey, and a survey is no quiz', () => {
    expect(read('Question,Answer,Points\nName this tune.,Ode,1\nName this tune.,Air,1').kind).toBe(
      'questions',
    );
    expect(messages(read('Name a pet.,Dog,60,Cat,30,Rat,5', { as: 'questions' }))).toMatch(/surveys/);
  });
});

test('any bank, in each format that can hold it, reads back the same', () => {
  const random = seededRandom(7);
  const syllables = ['ba', 'ré', 'ko', 'Zu', '42', "l'o", 'ñi', 'x&y', '猫'];
  const words = (count) =>
    range(count)
      .map(
        () =>
          `w${range(3)
            .map(() => syllables[random(syllables.length)])
            .join('')}${random(999)}`,
      )
      .join(' ');
  const xml = (text) => text.replaceAll('&', '&amp;');
  for (const _bank of range(10)) {
    const bank = range(2 + random(4)).map(() => {
      const choices = range(2 + random(3)).map(() => words(1 + random(2)));
      return { text: `Which, ${words(3)}?`, choices, answer: choices[random(choices.length)] };
    });
    const rows = [
      ['Question', 'Answer', 'A', 'B', 'C', 'D'],
      ...bank.map(({ text, answer, choices }) => [text, answer, ...choices]),
    ];
    const starred = ({ choices, answer }) =>
      choices.map((choice) => (choice === answer ? `${choice}*` : choice));
    const typed = bank.flatMap((each, index) => [
      `${index + 1}. ${each.text}`,
      ...starred(each).map((choice, place) => `${'abcd'[place]}) ${choice}`),
    ]);
    const files = {
      'q.csv': rows.map((cells) => cells.map((cell) => `"${cell}"`).join()).join('\n'),
      'q.xlsx': workbook({ Quiz: rows }),
      'q.ods': openSheet(rows),
      'table.docx': word([rows]),
      'q.docx': word(
        bank.flatMap((each) => [item(each.text), ...starred(each).map((choice) => item(choice, 1))]),
      ),
      'q.txt': typed.join('\n'),
      'q.md': typed.join('\n'),
      'q.html': typed.map((line) => `<p>${xml(line)}</p>`).join(''),
      'q.json': JSON.stringify(bank),
      'q.gift': bank
        .map(
          ({ text, choices, answer }) =>
            `${text} {${choices.map((choice) => (choice === answer ? '=' : '~') + choice).join(' ')}}`,
        )
        .join('\n\n'),
      'q.xml': `<quiz>${bank.map(({ text, choices, answer }) => `<question type="multichoice"><questiontext><text>${xml(xml(text))}</text></questiontext>${choices.map((choice) => `<answer fraction="${choice === answer ? 100 : 0}"><text>${xml(xml(choice))}</text></answer>`).join('')}</question>`).join('')}</quiz>`,
      'q.siq': siGame(
        bank
          .map(
            ({ text, choices, answer }) =>
              `<question><params><param name="question"><item>${xml(text)}</item></param><param name="answerOptions">${choices.map((choice, place) => `<param name="${'ABCD'[place]}"><item>${xml(choice)}</item></param>`).join('')}</param></params><right><answer>${'ABCD'[choices.indexOf(answer)]}</answer></right></question>`,
          )
          .join(''),
      ),
    };
    for (const [name, content] of Object.entries(files))
      expect(read(content, {}, name).items, name).toMatchObject(bank);
  }
});

test.each([
  ['q.docx', word(range(60_000).map(() => ''))],
  ['q.md', 'Who?\n> Me\n1. Who?\n'.repeat(70_000)],
  ['q.json', `[{"a":${'['.repeat(1_000_001)}`],
])('%s is refused before its library is given more than it can hold', (name, content) => {
  expect(messages(read(content, {}, name))).toMatch(/more than the limit/);
});

test('a question with several right choices still offers them all after the editor has saved it', () => {
  const { items } = read('Question,A,B,C,Answer\nWhich fly?,Owl,Emu,Wren,"A,C"');
  expect(read(writeItems(QUESTIONS.sheet, items)).items).toMatchObject([
    { choices: ['Owl', 'Emu', 'Wren'], answers: ['Owl', 'Wren'] },
  ]);
});
