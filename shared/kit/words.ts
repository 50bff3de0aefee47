import { IntlMessageFormat } from 'intl-messageformat';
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
  /** For what both see: the console's `label` is always English. */
  both: Speak<Messages, { label: string; said: string }>;
  /** The English of each, by its whole key. */
  catalogue: Record<string, string>;
};

const formats = new Map<string, IntlMessageFormat>();

/** Throws if the message is malformed, or names a value that it isn't given. */
export function formatMessage(message: string, language: string, values: Values = {}): string {
  if (!message.includes('{')) return message;
  const id = `${language} ${message}`;
  const format = formats.get(id) ?? new IntlMessageFormat(message, language, undefined, { ignoreTag: true });
  formats.set(id, format);
  return String(format.format(values));
}

/** One part of the catalogue of all that the audience and the phones read. Messages are in ICU's syntax. */
export function defineWords<const Messages extends Record<string, string>>(
  part: string,
  messages: Messages,
): Words<Messages> {
  const english = (key: string, values?: Values): string => formatMessage(messages[key] ?? key, 'en', values);
  const reworded = (key: string, values?: Values): string | undefined => {
    const { language, words } = locale();
    const message = words[`${part}.${key}`];
    return message === undefined ? undefined : formatMessage(message, language, values);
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
