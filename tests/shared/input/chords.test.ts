import { expect, test } from 'vitest';
import { chordOfEvent, chordWithAltGr, labelChord, parseKey } from '@shared/input/chords';

test.each([
  ['Ctrl+M', 'Ctrl+M', undefined],
  ['shift+control+backspace', 'Ctrl+Shift+Backspace', undefined],
  ['q', 'Q', 'q'],
  ['Q', 'Q', 'Q'],
  ['+', 'Shift+=', '+'],
  ['Shift+[', 'Shift+[', '{'],
  ['$', 'Shift+4', '$'],
  ['Alt+5', 'Alt+5', undefined],
  ['Space', 'Space', ' '],
  ['Esc', 'Escape', undefined],
  ['BracketLeft', '[', '['],
  ['é', 'é', 'é'],
])('%s is the chord %s and types %j', (written, chord, text) => {
  expect(parseKey(written)).toEqual({ chord, text });
});

test.each(['', 'Ctrl+', 'Hyper+M', 'F99', 'Ctrl+é'])('%j is not a key', (written) => {
  expect(parseKey(written)).toBeUndefined();
});

test('an event is matched by the place of its key, with exact modifiers', () => {
  const none = { ctrlKey: false, altKey: false, shiftKey: false };
  expect(chordOfEvent({ ...none, code: 'KeyQ', ctrlKey: true, shiftKey: true })).toBe('Ctrl+Shift+Q');
  expect(chordOfEvent({ ...none, code: 'NumpadEnter' })).toBe('Enter');
  expect(chordOfEvent({ ...none, code: 'ShiftLeft', shiftKey: true })).toBeUndefined();
});

test("keys are labelled for the user's layout", () => {
  const french = new Map([
    ['KeyQ', 'a'],
    ['Digit1', '&'],
  ]);
  expect(['Ctrl+Q', '1', 'F1', 'Shift+='].map((chord) => labelChord(chord, french))).toEqual([
    'Ctrl+A',
    '1',
    'F1',
    '+',
  ]);
});

test.each([
  ['←', 'ArrowLeft'],
  ['Keypad +', 'NumpadAdd'],
  ['Ctrl+Keypad 5', 'Ctrl+Numpad5'],
  ['Esc', 'Escape'],
])('a script can send %s as the manual prints it', (written, chord) => {
  expect(parseKey(written)?.chord).toBe(chord);
});

test('what Windows reports as AltGr is a chord with the left Alt, and a typed sign with the right', () => {
  const event = { code: 'Digit2', ctrlKey: false, altKey: false, shiftKey: false };
  expect([true, false].map((isLeft) => chordWithAltGr(event, isLeft))).toEqual(['Ctrl+Alt+2', undefined]);
});
