import type { Args, Call } from '../call';
import type { Command } from '../engine/command';

/** The number of seats that have their own keys. */
export const KEYED_SEATS = 3;

/** Limits a per-player command to the seats that this show has. */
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

/** Shifts a call for seats 1 to 3 to seats 4 to 6. Any other call is returned unchanged. */
export function forLaterSeat(call: Call): Call {
  const player = call.args?.player;
  return typeof player === 'number' && player <= KEYED_SEATS
    ? { ...call, args: { ...call.args, player: player + KEYED_SEATS } }
    : call;
}
