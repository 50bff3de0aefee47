import type { Args, Call } from '../call';
import type { Command } from '../engine/command';

/** So many seats have keys of their own. */
export const KEYED_SEATS = 3;

/** A per-player command, for only the seats that this show has. */
export function forSeats<Subject, Context>(
  command: Command<Subject, Context>,
  seats: number,
): Command<Subject, Context> {
  const isSeated = ({ player }: Args): boolean => typeof player !== 'number' || player <= seats;
  if (!command.variants?.some(({ args }) => !isSeated(args))) return command;
  return {
    ...command,
    variants: command.variants.filter(({ args }) => isSeated(args)),
    args: command.args.refine(isSeated, `This game has only ${seats} players.`),
  };
}

/** A call for one of the keyed seats, moved on to the next three. Any other stays as it is. */
export function forLaterSeat(call: Call): Call {
  const player = call.args?.player;
  return typeof player === 'number' && player <= KEYED_SEATS
    ? { ...call, args: { ...call.args, player: player + KEYED_SEATS } }
    : call;
}
