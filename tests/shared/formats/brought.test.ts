import { mapValues } from 'es-toolkit';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';

import { QUESTION_TABLE } from '@shared/formats/questions/table';
import { writeItems } from '@shared/formats/sheet';

import { writeTournament } from '@shared/games/whammy/files/tournament';
import { replyOf } from '@shared/games/whammy/rules/referee/quiz';
import { readCaption } from '@shared/games/whammy/rules/slides';
import { parseAmount } from '@shared/kit/money';
import { Refereed } from '../../support/refereed';
import { workbook } from '../../support/workbook';
import { readAs as read } from '../../support/read';

// The shapes in which teachers and quiz hosts keep their files.

const lines = ({ problems }) => problems.map(({ line }) => line);
const brief = ({ items }) => items.map(({ text, answer, choices }) => [text, answer, ...choices].join(' / '));

describe('a table', () => {
  test.each([
    [
      'French',
      'Catégorie;Question;Bonne réponse;Mauvaise réponse 1\nEau;Quel fleuve passe à Lyon ?;Rhône;Seine',
    ],
    ['German', 'Thema;Frage;Richtige Antwort;Falsche Antwort 1\nEau;Quel fleuve passe à Lyon ?;Rhône;Seine'],
    [
      'Spanish',
      'Tema,Pregunta,Opción A,Opción B,Respuesta correcta\nEau,Quel fleuve passe à Lyon ?,Rhône,Seine,A',
    ],
    [
      'choices in one cell',
      'Topic,Question,Options,Answer\nEau,Quel fleuve passe à Lyon ?,a) Rhône b) Seine,a',
    ],
    [
      'a column of numbers',
      'Question #,Topic,Question Text,Answer,Wrong\n1,Eau,Quel fleuve passe à Lyon ?,Rhône,Seine\n2,,,,\n3,,,,',
    ],
  ])('with a header in %s needs no warning', (_shape, text) => {
    expect(read(text)).toMatchObject({
      problems: [],
      items: [
        { text: 'Quel fleuve passe à Lyon ?', answer: 'Rhône', choices: ['Rhône', 'Seine'], category: 'Eau' },
      ],
    });
  });

  test.each([
    [
      'a header in another language',
      'Vraag;Antwoord;Fout\nWelke is rood?;Mars;Venus\nWelke is groot?;Jupiter;Mars',
    ],
    [
      'numbers and categories first',
      '1,Ruimte,Welke is rood?,Mars,Venus\n2,Ruimte,Welke is groot?,Jupiter,Mars',
    ],
    ['a place last', 'Welke is rood?,Mars,Venus,1\nWelke is groot?,Jupiter,Mars,1'],
    ['a letter first', 'Welke is rood?,A,Mars,Venus\nWelke is groot?,A,Jupiter,Mars'],
  ])('with %s is read by its content, and asks unless a key names the answer', (shape, text) => {
    const { proposals } = read(text);
    expect(proposals === undefined).toBe(/place|letter/.test(shape));
    const reading = read(text, { mapping: proposals?.[0].mapping });
    expect(brief(reading)).toEqual([
      'Welke is rood? / Mars / Mars / Venus',
      'Welke is groot? / Jupiter / Jupiter / Mars',
    ]);
    expect(reading.problems).toEqual([]);
  });

  const FULL =
    'Question,A,B,C,D,Correct,Time limit (sec),Explanation\nWhich fly?,Bat,Cod,Owl,Eel,"1, 3",30,Both have wings.';

  test('gives several right answers, an explanation and a time limit, and keeps them when it is saved', () => {
    const reading = read(FULL);
    const kept = { answer: 'Bat', answers: ['Bat', 'Owl'], seconds: 30, explanation: 'Both have wings.' };
    expect(reading).toMatchObject({
      problems: [],
      items: [{ ...kept, choices: ['Bat', 'Cod', 'Owl', 'Eel'] }],
    });
    expect(read(writeItems(QUESTION_TABLE.sheet, reading.items))).toMatchObject({
      problems: [],
      items: [{ ...kept, choices: ['Bat', 'Cod', 'Eel', 'Owl'] }],
    });
  });

  test('with several right answers offers one, takes any that is typed, and explains only to the host', () => {
    const game = new Refereed().loadText('birds.csv', FULL).toRoundTwo().keys('Enter F10');
    expect(game.step.question!.notes).toBe('Also right: Owl. Both have wings.');
    expect(game.labels).not.toContain('Owl');
    expect(JSON.stringify([game.view, game.phones])).not.toMatch(/Owl|wings/);
    expect(replyOf(game.state.referee.asking!, 'owl').right).toBe(true);
  });

  test('makes True or False two choices, and points a level', () => {
    expect(read('Question,Answer,Level\nIce floats.,TRUE,100\nLead floats.,false,500').items).toMatchObject([
      { answer: 'True', choices: ['True', 'False'], level: 1 },
      { answer: 'False', choices: ['True', 'False'], level: 2 },
    ]);
  });
});

test('GIFT gives its choices, truths, gaps and short answers, and reports what a show cannot ask', () => {
  const reading = read(String.raw`// A comment
$CATEGORY: top/Sums

::One:: What is 1 \= 1? {
  ~False#No
  =Sound#It always is.
}
::Two:: Two is odd.{F}

The sun {~sets =rises} in the east.

Name a prime below 4. {=two =three}

Which are even? {~%50%2 ~%-100%3 ~%50%4}

What is 2 + 2? {#4}

Match them. {=a -> 1 =b -> 2}

Discuss. {}`);
  expect(brief(reading)).toEqual([
    'What is 1 = 1? / Sound / False / Sound',
    'Two is odd. / False / True / False',
    'The sun _____ in the east. / rises / sets / rises',
    'Name a prime below 4. / two',
    'Which are even? / 2 / 2 / 3 / 4',
    'What is 2 + 2? / 4',
  ]);
  expect(reading.items).toMatchObject([
    { category: 'Sums', explanation: 'It always is.' },
    {},
    {},
    { answers: ['two', 'three'] },
    { answers: ['2', '4'] },
    {},
  ]);
  expect(lines(reading)).toEqual([18, 20]);
});

test('Aiken loses only the question that has no answer line', () => {
  const reading = read(
    '1. Red, or not?\nA. Mars\nB. Venus\nANSWER: A\nLost?\nA) x\nB) y\n\nBig?\na) Mars\nb) Jupiter\nAnswer: b',
  );
  expect([brief(reading), lines(reading)]).toEqual([
    ['Red, or not? / Mars / Mars / Venus', 'Big? / Jupiter / Mars / Jupiter'],
    [5],
  ]);
});

test('alternating lines stay in step past a title and a missing answer', () => {
  const reading = read(
    'Pub quiz\n\nWho wrote Emma?\nJane Austen\nWho is lost?\nQ: Name the symbol for gold.\nA: Au\nWhere is Rome, then?\nItaly',
  );
  expect([brief(reading), lines(reading)]).toEqual([
    ['Who wrote Emma? / Jane Austen', 'Name the symbol for gold. / Au', 'Where is Rome, then? / Italy'],
    [1, 5],
  ]);
});

describe('amounts', () => {
  test.each(['£1,250', '1.250 €', '€ 1 250,00', "CHF 1'250.–", 'R$ 1.250,00', '1250 kr', 'US$1,250.00'])(
    '%s is 1250',
    (text) => {
      expect(parseAmount(text)).toBe(1250);
    },
  );

  test.each(['1.250', '12,50 €', '£1.25', '1,2,50', 'TOP 1250'])('%s is no whole amount', (text) => {
    expect(parseAmount(text)).toBeUndefined();
  });

  test('on a board mean the same in any currency', () => {
    expect(['£750+SPIN', '1.500 € / SPIN', '750'].map(readCaption)).toEqual([
      { kind: 'cash', amount: 750, extra: 'plus-spin' },
      { kind: 'cash', amount: 1500, extra: 'or-spin' },
      { kind: 'custom' },
    ]);
  });

  test('in prizes come with their quantities, under a header in another language', () => {
    expect(read('Anzahl;Gewinn;Preis\n3;Tasse;8 €\n1;Rad;1.250\n1;Freier Tag;').items).toMatchObject([
      { lines: ['Tasse'], value: 8, quantity: 3 },
      { lines: ['Rad'], value: 1250 },
      { lines: ['Freier Tag'], value: 0 },
    ]);
  });
});

describe('the kind of a file', () => {
  test.each([
    ['prizes', "WHAT'S IN THE BOX?,500\nMYSTERY TRIP?,900", undefined],
    ['prizes', 'Who knows what this is?,500\nKayak,640', undefined],
    [
      'prizes',
      'A weekend for two in York,500\nA year of free cinema tickets,lots\nA very large box of tea,9',
      undefined,
    ],
    ['questions', 'What is 6 times 7?,42\nHow many legs has a cat?,4', undefined],
    [
      'tournament',
      writeTournament([{ name: 'Ann', score: 5200 }, null, { name: 'Bo', score: 10 }]),
      'night.dat',
    ],
    ['tournament', 'Ann,5200\r\nBo,10\r\n', 'TOURNAMENT.DAT'],
  ])('is %s for %j', (kind, text, name) => {
    expect(read(text, {}, name).kind).toBe(kind);
  });

  test('is named as well as can be in a refusal', () => {
    expect(read('Who wrote Emma?\nWhere is Rome?\nWhat is gold?').problems[0]!.message).toContain(
      'looks most like questions',
    );
  });
});

test('another encoding is pointed out, and read once it is chosen', () => {
  const bytes = Buffer.from('Question,Answer\rWhich drink?,Caf\x8e cr\x8fme', 'latin1');
  expect(read(bytes).problems).toEqual([
    { line: 2, severity: 'warning', message: expect.stringContaining('another encoding') },
  ]);
  expect(read(bytes, { encoding: 'macintosh' })).toMatchObject({
    items: [{ answer: 'Café crème' }],
    problems: [],
  });
});

describe('a workbook', () => {
  const ROWS = [
    ['Question', 'Answer'],
    ['Broken?', 'x'],
    ['Hidden?', 'y'],
    ['Seen?', 'z'],
  ];
  const edited = (bytes: Uint8Array, change: (xml: string) => string) =>
    zipSync(mapValues(unzipSync(bytes), (part) => strToU8(change(strFromU8(part)))));

  test('has its error cells, hidden rows and hidden sheets reported, and not asked', () => {
    const reading = read(
      edited(workbook({ Now: ROWS, Old: ROWS }), (xml) =>
        xml
          .replace('name="Old"', '$& state="hidden"')
          .replace('<row r="3"', '$& hidden="1"')
          .replace(/<c r="B2".*?<\/c>/, '<c r="B2" t="e"><v>#REF!</v></c>'),
      ),
    );
    expect([
      brief(reading),
      reading.problems.map(({ message }) => /hidden|#REF!/.exec(message)?.[0]),
    ]).toEqual([['Seen? / z'], ['hidden', '#REF!', 'hidden']]);
  });

  test('is refused past the limits on its sheets and on its text', () => {
    const many = edited(workbook({ One: ROWS }), (xml) => xml.replace(/<sheet .*?\/>/, '$&'.repeat(101)));
    const repeated = edited(workbook({ One: [['x'.repeat(30_000)]] }), (xml) =>
      xml.replace(/<row.*<\/row>/, '<row><c t="s"><v>0</v></c></row>'.repeat(800)),
    );
    expect([many, repeated].map((bytes) => read(bytes).problems[0]!.message)).toEqual([
      expect.stringContaining('100 sheets'),
      expect.stringContaining('20 MB of text'),
    ]);
  });
});

test('a hundred problems are listed and the rest counted, and too many rows are refused', () => {
  const { problems } = read(`Question,Answer\nOne?,Yes\n${'x\n'.repeat(250)}`);
  expect([problems.length, problems.at(-1)!.message]).toEqual([101, 'And 150 more problems.']);
  expect(
    [250_000, 3_000_000].map((rows) => read(`Question,Answer\n${'x\n'.repeat(rows)}`).problems[0]!.message),
  ).toEqual([expect.stringContaining('200,000 rows'), expect.stringContaining('1,500,000 lines')]);
});
