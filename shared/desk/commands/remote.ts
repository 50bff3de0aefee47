import { z } from 'zod';
import { edit } from '../../evening/edits';
import { group, unlisted } from '../../evening/row';
import { MOST_SEATS } from '../../kit/seats';
import { LIMITS } from '../../limits';
import { PUBLIC_URL_FORM, readPublicUrl } from '../../protocol/public-url';
import { ROLES } from '../../protocol/roles';
import { refuse } from '../../refusal';
import { command } from './row';

const seat = z.int().min(1).max(MOST_SEATS);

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
    title: "Renew the host's token, or a role's",
    args: z.strictObject({ role: z.enum(ROLES).optional() }),
    run: ({ server }, { role }) => server.renewToken(role),
  }),
  command({
    id: 'presenter.tell',
    title: 'Send the presenter a line of text',
    label: 'Tell the presenter…',
    group,
    args: z.strictObject({ text: z.string().trim().max(LIMITS.itemText) }),
    prompt: [
      {
        label: () => 'To the presenter',
        hint: () => 'Enter alone takes the last line down',
        read: (text) => ({ text }),
      },
    ],
    run: (_services, { text }, dispatcher) => dispatcher.tellPresenter(text),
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
    run: ({ settings }, { input }) =>
      settings.update(
        { buzzers: settings.value.buzzers.filter((each) => each.input !== input) },
        edit('A buzzer was forgotten'),
      ),
  }),
];
