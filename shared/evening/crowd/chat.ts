import { LETTERS } from '../../kit/poll';

export type ChatLine =
  | { type: 'ping'; text: string }
  | { type: 'reconnect' | 'joined' }
  | { type: 'notice'; text: string }
  | { type: 'answer'; id: string; name: string; choice?: number; text?: string }
  | { type: 'ban'; id: string };

const LINE = /^(?:@(\S*) )?(?::([^\s!]*)\S* )?(\S+)(?: (?!:)\S+)*(?: :(.*))?$/;
/** A reply begins with a name. Twitch refuses a repeated message, so `1`, `!A` and `A!` all stand for `A`, as does an invisible character after it. */
const ANSWER = /^(?:@\S+\s+)?!?([a-f]|-?\d(?:[\d.,]{0,20}\d)?)[.!)]*[\s\u{e0000}\p{M}]*$/iu;

/** What one line of Twitch's IRC means for the crowd, if anything. */
export function readChatLine(line: string): ChatLine | undefined {
  const [, tagged = '', nick = '', command, text = ''] = LINE.exec(line) ?? [];
  const tag = (name: string): string =>
    tagged
      .split(';')
      .find((each) => each.startsWith(`${name}=`))
      ?.slice(name.length + 1) ?? '';
  if (command === 'PING') return { type: 'ping', text };
  if (command === 'RECONNECT') return { type: 'reconnect' };
  if (command === 'JOIN' || command === 'ROOMSTATE') return { type: 'joined' };
  if (command === 'NOTICE') return { type: 'notice', text };
  // With no target, a moderator has only wiped the chat's window.
  if (command === 'CLEARCHAT' && tag('target-user-id')) return { type: 'ban', id: tag('target-user-id') };
  const typed = command === 'PRIVMSG' ? ANSWER.exec(text.trim())?.[1] : undefined;
  // In shared chat, another channel's viewers are watching another stream.
  const isElsewhere = tag('source-room-id') !== '' && tag('source-room-id') !== tag('room-id');
  if (typed === undefined || !tag('user-id') || isElsewhere) return undefined;
  return {
    type: 'answer',
    id: tag('user-id'),
    name: tag('display-name').replaceAll('\\s', ' ') || nick,
    ...(/^[a-f1-6]$/i.test(typed) && { choice: Number(typed) || LETTERS.indexOf(typed.toUpperCase()) + 1 }),
    ...(/\d/.test(typed) && { text: typed }),
  };
}

/** A channel as people give it: its name, with a # or an @, or its address. */
export function channelIn(text: string): string {
  return text
    .trim()
    .replace(/^(https?:\/\/)?(www\.|m\.)?twitch\.tv\/([^/?]*).*|^[#@]/i, '$3')
    .toLowerCase();
}
