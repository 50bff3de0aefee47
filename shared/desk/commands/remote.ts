import { z } from 'zod';
import { MOST_SEATS } from '../../kit/seats';
import { at } from '../../lists';
import { PUBLIC_URL_FORM, readPublicUrl } from '../../protocol/public-url';
import { refuse } from '../../refusal';
import type { AppServices } from '../services';
import { command, group } from './row';

const unlisted = { group, unlisted: true };
const seat = z.int().min(1).max(MOST_SEATS);

/** Whoever has one of the two codes gets the other, be it a person or a seat. */
function exchangeCodes({ evening, settings }: AppServices, one: string, other: string): void {
  const exchanged = <Code>(code: Code) => (code === one ? other : code === other ? one : code);
  evening.set({
    ...evening.value,
    people: evening.value.people.map((person) => ({ ...person, code: exchanged(person.code) })),
  });
  settings.update({ seatTokens: settings.value.seatTokens.map(exchanged) });
}

export const REMOTE_COMMANDS = [
  command({ id: 'buzzers', title: 'Phones and buzzers', label: 'Buzzers', group, panel: 'buzzers' }),
  command({ id: 'remote', title: 'Streaming and remote control', label: 'Stream', group, panel: 'remote' }),
  command({
    ...unlisted,
    id: 'network.set',
    title: 'Open to this network, or close',
    args: z.strictObject({ on: z.boolean() }),
    run: ({ server }, { on }) => server.setLan(on),
  }),
  command({
    ...unlisted,
    id: 'network.choose',
    title: 'Choose the address to hand out',
    args: z.strictObject({ address: z.string() }),
    run: ({ server }, { address }) => server.choose(address),
  }),
  command({
    ...unlisted,
    id: 'network.public',
    title: 'Set the address of a tunnel or proxy',
    args: z.strictObject({ url: z.string().max(300) }),
    run: ({ server }, { url }) =>
      server.setPublicUrl(
        url.trim() === '' ? null : (readPublicUrl(url) ?? refuse(`Type ${PUBLIC_URL_FORM}.`)),
      ),
  }),
  command({
    ...unlisted,
    id: 'token.renew',
    title: "Renew the host's token",
    run: ({ server }) => server.renewToken(),
  }),
  command({
    ...unlisted,
    id: 'seat.revoke',
    title: "Renew a seat's token, which drops its phone",
    args: z.strictObject({ seat }),
    run(services, args) {
      const { evening, settings, bin } = services;
      const old = at(settings.value.seatTokens, args.seat - 1);
      const code = evening.newCode();
      exchangeCodes(services, old, code);
      bin.add(`The code of seat ${args.seat} was revoked`, () => exchangeCodes(services, old, code));
    },
  }),
  command({
    ...unlisted,
    id: 'seat.swap',
    title: "Swap two seats' phones",
    args: z.strictObject({ from: seat, to: seat }),
    run(services, { from, to }) {
      const { seatTokens } = services.settings.value;
      exchangeCodes(services, at(seatTokens, from - 1), at(seatTokens, to - 1));
    },
  }),
  command({
    ...unlisted,
    id: 'buzzer.press',
    title: "Press a seat's buzzer",
    args: z.strictObject({ seat }),
    run: (_services, args, { contestants }) => void contestants().press(args.seat),
  }),
  command({
    ...unlisted,
    id: 'buzzer.input',
    title: "A gamepad's button was pressed",
    args: z.strictObject({ input: z.string().max(200) }),
    run: (_services, { input }, { contestants }) => void contestants().hear(input),
  }),
  command({
    ...unlisted,
    id: 'buzzer.learn',
    title: 'Give the next key or button to a seat',
    args: z.strictObject({ seat: seat.nullable() }),
    run: (_services, args, { contestants }) => (contestants().learning = args.seat),
  }),
  command({
    ...unlisted,
    id: 'buzzer.forget',
    title: 'Take a key or button from its seat',
    args: z.strictObject({ input: z.string() }),
    run({ settings, bin }, { input }) {
      const others = () => settings.value.buzzers.filter((each) => each.input !== input);
      const old = settings.value.buzzers.filter((each) => each.input === input);
      settings.update({ buzzers: others() });
      if (old.length > 0)
        bin.add('A buzzer was forgotten', () => settings.update({ buzzers: [...others(), ...old] }));
    },
  }),
];
