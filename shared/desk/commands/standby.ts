import { z } from 'zod';
import { refuse } from '../../refusal';
import { PARTNER_ADDRESS_FORM, readPartnerAddress } from '../../protocol/standby';
import { command } from './row';
import { group, unlisted } from '../../evening/row';

/** These commands have no key and can't be searched for, so that none is run by accident. Their page asks first. */
const deliberate = { ...unlisted, args: z.strictObject({ confirm: z.literal(true).optional() }) } as const;

export const STANDBY_COMMANDS = [
  command({ id: 'standby', title: 'A standby computer', label: 'Standby', group, panel: 'standby' }),
  command({
    ...deliberate,
    id: 'standby.invite',
    title: 'Show a code for pairing a standby',
    run: ({ standby }) => standby.invite(),
  }),
  command({
    ...unlisted,
    id: 'standby.pair',
    title: "Become another computer's standby",
    args: z.strictObject({ address: z.string().max(300), code: z.string().max(20) }),
    run: ({ standby }, { address, code }) =>
      standby.pair(
        readPartnerAddress(address) ?? refuse(`Type ${PARTNER_ADDRESS_FORM}.`),
        code.replaceAll(/\D/g, ''),
      ),
  }),
  command({
    ...deliberate,
    id: 'standby.take-over',
    title: 'Take the show over from the main computer',
    run: ({ standby }) => standby.takeOver(),
  }),
  command({
    ...deliberate,
    id: 'standby.follow',
    title: 'Become the standby of the computer that took over',
    run: ({ standby }) => standby.follow(),
  }),
  command({
    ...deliberate,
    id: 'standby.unpair',
    title: 'End the pairing, and carry on alone',
    run: ({ standby }) => standby.unpair(),
  }),
];
