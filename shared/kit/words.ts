import { mapValues } from 'es-toolkit';
import { IntlMessageFormat, MissingValueError } from 'intl-messageformat';
import { locale } from './locale';

type NameAt<Text extends string> = Text extends `${infer Inside}}${string}`
  ? Inside extends `${infer Name},${string}`
    ? Name
    : Inside
  : never;

/** What a message has in braces, other than the cases of a plural. */
type NamesIn<Message extends string> = Message extends `${infer Before}{${infer After}`
  ? (Before extends `${string} ${'one' | 'other' | '=0'} ` ? never : NameAt<After>) | NamesIn<After>
  : never;

type Values = Record<string, string | number>;
type ValuesOf<Message extends string> = [NamesIn<Message>] extends [never]
  ? []
  : [values: Record<NamesIn<Message>, string | number>];

type Speak<Messages extends Record<string, string>, Result> = <Key extends keyof Messages & string>(
  key: Key,
  ...values: ValuesOf<Messages[Key]>
) => Result;

/** Gives a message in the audience's language. A wrong key, or a missing value, fails the type check. */
export type Words<Messages extends Record<string, string>> = Speak<Messages, string> & {
  /** Returns a message twice: `label` in English for the console, and `said` in the audience's language. */
  both: Speak<Messages, { label: string; said: string }>;
  /** The English text of each message, by its full key. */
  catalogue: Record<string, string>;
};

const formats: Record<string, Map<string, IntlMessageFormat>> = {};

/** Throws if the message is malformed, or names a value that it isn't given. */
export function formatMessage(message: string, language: string, values: Values = {}): string {
  if (!message.includes('{')) return message;
  const known = (formats[language] ??= new Map<string, IntlMessageFormat>());
  const format =
    known.get(message) ?? new IntlMessageFormat(message, language, undefined, { ignoreTag: true });
  known.set(message, format);
  return String(format.format(values));
}

/** One part of the catalogue of all that the audience and the phones read. Messages are in ICU's syntax. */
export function defineWords<const Messages extends Record<string, string>>(
  part: string,
  messages: Messages,
): Words<Messages> {
  const wholeKeys = mapValues(messages, (_text, key) => `${part}.${String(key)}`);
  const english = (key: string, values?: Values): string => formatMessage(messages[key] ?? key, 'en', values);
  const reworded = (key: string, values?: Values): string | undefined => {
    const { language, words } = locale();
    const message = words[wholeKeys[key] ?? key];
    try {
      return message === undefined ? undefined : formatMessage(message, language, values);
    } catch {
      // A message that was checked can still fail on some value, and the show must go on.
      return undefined;
    }
  };
  return Object.assign((key: string, values?: Values) => reworded(key, values) ?? english(key, values), {
    both(key: string, values?: Values) {
      const label = english(key, values);
      return { label, said: reworded(key, values) ?? label };
    },
    catalogue: Object.fromEntries(Object.entries(messages).map(([key, text]) => [`${part}.${key}`, text])),
  }) as Words<Messages>;
}

/** A step's headline, from `both`. */
export function headlined({ label, said }: { label: string; said: string }): {
  headline: string;
  said: string;
} {
  return { headline: label, said };
}

/** The values that an English message is given. */
export function namesIn(message: string): string[] {
  return [
    ...new Set(Array.from(message.matchAll(/(?<! (?:one|other|=0) )\{(\w+)[,}]/g), ([, name = '']) => name)),
  ];
}

/** Why a text can't stand for this message, if it can't. */
export function faultIn(text: string, english: string): string | undefined {
  const names = namesIn(english);
  try {
    formatMessage(text, 'en', Object.fromEntries(names.map((name) => [name, 1])));
    return undefined;
  } catch (fault) {
    if (!(fault instanceof MissingValueError))
      return "Its braces don't match, or a plural lacks its case for other.";
    return names.length > 0
      ? `In braces it can have only: ${names.join(', ')}.`
      : 'This one can have nothing in braces.';
  }
}

/** Changes a word wherever the audience would read it, in the case that it has there. What is in braces is kept. */
export function replaceWord(message: string, from: string, to: string): string {
  const literal = from.replace(/[^\p{L}\p{N} ]/gu, (sign) => `\\u{${sign.codePointAt(0)?.toString(16)}}`);
  const syntax = String.raw`(?<! (?:one|other|=0) )\{\w+(?:\}|, plural,)|(?:one|other|=0) (?=\{)`;
  return message.replace(
    new RegExp(String.raw`(${syntax})|(?<!\p{L})${literal}(?!\p{L})`, 'giu'),
    (found, kept?: string) => {
      if (kept) return kept;
      if (found === found.toUpperCase()) return to.toUpperCase();
      return found === found.toLowerCase() ? to : to.replace(/^./u, (letter) => letter.toUpperCase());
    },
  );
}
