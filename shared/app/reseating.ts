import { isStandIn, type Seat } from '../kit/seats';
import { range } from '../lists';

/** Whose phone each seat's token is on. A name is empty while nobody is known. */
export interface Holders {
  seatTokens: string[];
  seatNames: string[];
}

type Seated = Pick<Seat, 'name' | 'human'>;

const ownName = (seat: Seated | undefined): string => (seat?.human && !isStandIn(seat.name) ? seat.name : '');

/** Those in the seats, and those who sit this game out. */
export function namesKnown({ seatNames }: Holders, seats: readonly Seated[]): string[] {
  const seated = seats.map(ownName);
  return seatNames.map((name, index) => seated[index] || (seated.includes(name) ? '' : name));
}

/** Gives each seat of a new game the phone of the person in it. Other phones stay where they are, if they can. */
export function reseat(holders: Holders, before: readonly Seated[], after: readonly Seated[]): Holders {
  const seatNames = namesKnown(holders, before);
  const seatTokens = [...holders.seatTokens];
  for (const seat of range(after.length)) {
    const name = ownName(after[seat]);
    const from = name === '' || seatNames[seat] === name ? -1 : seatNames.indexOf(name);
    if (from < 0) continue;
    for (const list of [seatNames, seatTokens])
      [list[seat], list[from]] = [list[from] ?? '', list[seat] ?? ''];
  }
  return { seatTokens, seatNames };
}
