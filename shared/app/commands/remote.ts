import { z } from 'zod';
import { at } from '../../lists';
import { MOST_SEATS } from '../../kit/seats';
import { command, group } from './row';

const unlisted = { group, unlisted: true };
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
    id: 'token.renew',
    title: "Renew the host's token",
    run: ({ server }) => server.renewToken(),
  }),
  command({
    ...unlisted,
    id: 'seat.revoke',
    title: "Renew a seat's token, which drops its phone",
    args: z.strictObject({ seat }),
    run: ({ server }, args) => server.renewSeat(args.seat),
  }),
  command({
    ...unlisted,
    id: 'seat.swap',
    title: "Swap two seats' phones",
    args: z.strictObject({ from: seat, to: seat }),
    run({ settings }, { from, to }) {
      const tokens = settings.value.seatTokens;
      settings.update({
        seatTokens: tokens.with(from - 1, at(tokens, to - 1)).with(to - 1, at(tokens, from - 1)),
      });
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
    run: ({ settings }, { input }) =>
      settings.update({ buzzers: settings.value.buzzers.filter((each) => each.input !== input) }),
  }),
];
