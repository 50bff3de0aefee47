import { range } from 'es-toolkit';

/**
 * A chord names a key by its place on a US keyboard, after its modifiers in a fixed order:
 * `Ctrl+Alt+Shift+M`. It is the same physical key on every layout.
 */
export type Chord = string;

export interface KeyPress {
  chord: Chord;
  /** What the key types on the user's layout, if anything. */
  text?: string;
  /** True if the key came from a keyboard or a clicker rather than a script. */
  byHand?: boolean;
}

export interface KeyEventFacts {
  code: string;
  ctrlKey: boolean;
  altKey: boolean;
  shiftKey: boolean;
}

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'.split('');
const NAMED_KEYS = [
  ...'Enter Space Tab Backspace Escape Delete Insert Home End PageUp PageDown Pause'.split(' '),
  ...['Up', 'Down', 'Left', 'Right'].map((direction) => `Arrow${direction}`),
  ...['Add', 'Subtract', 'Multiply', 'Divide', 'Decimal', ...range(10)].map((key) => `Numpad${key}`),
  ...range(24).map((index) => `F${index + 1}`),
];

const KEY_BY_CODE = new Map<string, string>([
  ...LETTERS.map((letter) => [`Key${letter}`, letter] as const),
  ...range(10).map((digit) => [`Digit${digit}`, String(digit)] as const),
  ...NAMED_KEYS.map((name) => [name, name] as const),
  ...Object.entries({
    Backquote: '`',
    Minus: '-',
    Equal: '=',
    BracketLeft: '[',
    BracketRight: ']',
    Backslash: '\\',
    Semicolon: ';',
    Quote: "'",
    Comma: ',',
    Period: '.',
    Slash: '/',
    NumpadEnter: 'Enter',
  }),
]);

const KEY_LABELS: Record<string, string> = {
  Escape: 'Esc',
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  NumpadAdd: 'Keypad +',
  NumpadSubtract: 'Keypad -',
};

const labelOf = (key: string): string => KEY_LABELS[key] ?? key.replace('Numpad', 'Keypad ');

const KEY_BY_NAME = new Map<string, string>([
  ...[...KEY_BY_CODE].flatMap(([code, key]) => [
    [code.toLowerCase(), key] as const,
    [key.toLowerCase(), key] as const,
    [labelOf(key).toLowerCase(), key] as const,
  ]),
  ...Object.entries({
    ' ': 'Space',
    return: 'Enter',
    up: 'ArrowUp',
    down: 'ArrowDown',
    left: 'ArrowLeft',
    right: 'ArrowRight',
  }),
]);

const UNSHIFTED = "`1234567890-=[]\\;',./";
const SHIFTED = '~!@#$%^&*()_+{}|:"<>?';

function joinChord(key: string, { ctrlKey, altKey, shiftKey }: Omit<KeyEventFacts, 'code'>): Chord {
  return `${ctrlKey ? 'Ctrl+' : ''}${altKey ? 'Alt+' : ''}${shiftKey ? 'Shift+' : ''}${key}`;
}

/** Undefined for a lone modifier, or a key that no command can have. */
export function chordOfEvent(event: KeyEventFacts): Chord | undefined {
  const key = KEY_BY_CODE.get(event.code);
  return key === undefined ? undefined : joinChord(key, event);
}

/**
 * On layouts with AltGr, Windows reports left Ctrl+Alt as AltGr, without the Ctrl and Alt flags.
 * If the left Alt is down, it is one of our chords. Otherwise the host is typing a symbol.
 */
export function chordWithAltGr(event: KeyEventFacts, isLeftAltDown: boolean): Chord | undefined {
  return isLeftAltDown
    ? chordOfEvent({ code: event.code, shiftKey: event.shiftKey, ctrlKey: true, altKey: true })
    : undefined;
}

function textOf(name: string, key: string, shift: boolean): string | undefined {
  if (key === 'Space') return ' ';
  if (/^Numpad\d$/.test(key)) return key.slice(-1);
  if (key.length > 1) return undefined;
  if (shift) return SHIFTED[UNSHIFTED.indexOf(key)] ?? key;
  return name.length === 1 ? name : key.toLowerCase();
}

/** Parses a key as scripts write it: `Ctrl+M`, `shift+f1`, `+`, `é`. A capital letter doesn't imply Shift. */
export function parseKey(written: string): KeyPress | undefined {
  const [, modifiers = '', name = ''] = /^((?:(?:ctrl|control|alt|shift)\+)*)(.+)$/isu.exec(written) ?? [];
  const shiftedFrom = name.length === 1 ? UNSHIFTED[SHIFTED.indexOf(name)] : undefined;
  const held = {
    ctrlKey: /ctrl|control/i.test(modifiers),
    altKey: /alt/i.test(modifiers),
    shiftKey: /shift/i.test(modifiers) || shiftedFrom !== undefined,
  };
  const types = !held.ctrlKey && !held.altKey;
  const key = shiftedFrom ?? KEY_BY_NAME.get(name.toLowerCase());
  if (key === undefined) return types && /^\P{C}$/u.test(name) ? { chord: name, text: name } : undefined;
  return { chord: joinChord(key, held), text: types ? textOf(name, key, held.shiftKey) : undefined };
}

/** What is printed on a user's keys, by `event.code`. */
export type Layout = ReadonlyMap<string, string>;

const CODE_BY_KEY = new Map([...KEY_BY_CODE].map(([code, key]) => [key, code]));

/** How a chord is shown. With a layout, letters and signs are those on the user's own keys. */
export function labelChord(chord: Chord, layout?: Layout): string {
  const split = chord.lastIndexOf('+') + 1;
  const key = chord.slice(split);
  // Digits keep their names: French keyboards print them too, although they need Shift to type.
  const printed = /^\D$/.test(key) ? layout?.get(CODE_BY_KEY.get(key) ?? '')?.toUpperCase() : undefined;
  const label = chord.slice(0, split) + (printed ?? labelOf(key));
  return label === 'Shift+=' ? '+' : label;
}

/** Chords that close or switch windows, which are left to the desktop. */
export function isSystemChord(chord: Chord): boolean {
  return ['Alt+F4', 'Alt+Tab', 'Alt+Shift+Tab', 'Alt+Space'].includes(chord);
}

/** Escape always cancels, so it can't be bound to a command. */
export function isBindable(chord: Chord): boolean {
  return (
    CODE_BY_KEY.has(chord.slice(chord.lastIndexOf('+') + 1)) &&
    parseKey(chord)?.chord === chord &&
    chord !== 'Escape' &&
    !isSystemChord(chord)
  );
}
