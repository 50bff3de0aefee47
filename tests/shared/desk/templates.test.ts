import { checkDeed, oscOf, requestOf } from '@shared/production/templates';
import { MidiPads } from '@shared/input/midi';
import fc from 'fast-check';
import { expect, test } from 'vitest';

const post = (format: string, body: string) => ({
  kind: 'http',
  method: 'POST',
  url: 'http://127.0.0.1:9/of/{name}/lamp?who={name}&n={player}',
  format,
  body,
  authorization: '',
});
const names = fc.oneof(
  fc.string({ unit: 'grapheme', minLength: 1 }),
  fc.constantFrom('..', '.', '../..', '"},{"', 'a&n=9#', '{player}', '12', 'a\r\nb', '\\'),
);

test('a name stays text in an address, a body and an OSC message', () => {
  fc.assert(
    fc.property(names, (name) => {
      const values = { name, player: 2 };
      const url = new URL(requestOf(post('json', ''), values).url);
      expect([url.host, url.pathname.split('/').length, url.hash, url.searchParams.getAll('n')]).toEqual([
        '127.0.0.1:9',
        4,
        '',
        ['2'],
      ]);
      expect(JSON.parse(requestOf(post('json', '{"who":"{name}","n":{player}}'), values).body!)).toEqual({
        who: name,
        n: 2,
      });
      expect([...new URLSearchParams(requestOf(post('form', 'who={name}'), values).body)]).toEqual([
        ['who', name],
      ]);
      const { address, args } = oscOf({ address: '/lamp/{name}', values: '{name} {player} 0.5 "7"' }, values);
      expect(address).toMatch(/^\/lamp\/[\w.-]+$/);
      expect(args).toEqual([
        { type: 'string', value: name },
        { type: 'integer', value: 2 },
        { type: 'float', value: 0.5 },
        { type: 'string', value: '7' },
      ]);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('a name outside quotes is refused in JSON', () => {
  expect(() => checkDeed(post('json', '{"who": {name}}'))).toThrow('not JSON');
});

test('a pad presses as it goes down, and a fader once as it passes the middle', () => {
  const pads = new MidiPads();
  const messages = [
    [0x99, 36, 100],
    [0x99, 36, 0],
    [0x89, 36, 64],
    [0xf8],
    [0xb0, 7, 20],
    [0xb0, 7, 70],
    [0xb0, 7, 127],
    [0xb0, 7, 0],
    [0xb0, 7, 127],
  ];
  expect(messages.flatMap((message) => pads.pressedBy(message) ?? [])).toEqual([
    'Note 36, channel 10',
    'Control 7, channel 1',
    'Control 7, channel 1',
  ]);
});
