import { z } from 'zod';
import { LIMITS } from '../../limits';
import {
  automationSchema,
  linksSchema,
  portSchema,
  type Automation,
  type Links,
} from '../../protocol/production';
import { attempt, checked, refuse } from '../../refusal';
import { checkDeed, describeDeed } from '../../production/templates';
import type { LinksPort } from '../services';
import { command, group } from './row';

const unlisted = { group, unlisted: true };
const id = z.int();

function automationIn({ value }: LinksPort, wanted: number): Automation {
  return value.automations.find((each) => each.id === wanted) ?? refuse('There is no such automation.');
}

/** Replaces the one with this id, or with no id adds it. */
function putAutomation(links: LinksPort, automation: Omit<Automation, 'id'> & { id?: number }): void {
  const { automations } = links.value;
  const whole = {
    ...automation,
    id: automation.id ?? 1 + Math.max(0, ...automations.map((each) => each.id)),
  };
  const index = automations.findIndex((each) => each.id === whole.id);
  checkDeed(whole.deed);
  links.update({
    automations: checked(
      linksSchema.shape.automations,
      index < 0 ? [...automations, whole] : automations.with(index, whole),
    ),
  });
}

/** Those that are on, without what signs them in. */
export function automationsToPack({ automations }: Links): unknown[] {
  return automations.flatMap(({ on, delayMs, deed, state }) =>
    state === 'on' ? { on, delayMs, deed: deed.kind === 'http' ? { ...deed, authorization: '' } : deed } : [],
  );
}

/** A pack can come from anyone, so its automations do nothing until the host has seen and allowed them. */
export function takePackedAutomations(links: LinksPort, packed: readonly unknown[]): void {
  const gistOf = ({ on, delayMs, deed }: Omit<Automation, 'id' | 'state'>): string =>
    `${on} ${delayMs} ${describeDeed(deed)}`;
  for (const each of packed.slice(0, LIMITS.automations)) {
    const { data } = automationSchema.safeParse(each);
    if (data && !links.value.automations.some((own) => gistOf(own) === gistOf(data)))
      attempt(() => putAutomation(links, { ...data, state: 'unseen' }));
  }
}

export const LINK_COMMANDS = [
  command({
    id: 'links',
    title: 'Automations, OSC and MIDI',
    label: 'Lights and buttons…',
    group,
    panel: 'links',
  }),
  command({
    ...unlisted,
    id: 'obs.connect',
    title: 'Connect to OBS, and build our scenes',
    args: z.strictObject({ port: portSchema.optional(), password: z.string().max(500).optional() }),
    run({ links }, given) {
      links.update({ obs: { ...links.value.obs, ...given, isOn: true, owesScenes: true } });
      links.connectObs();
    },
  }),
  command({
    ...unlisted,
    id: 'obs.change',
    title: 'Change the link to OBS',
    args: z.strictObject({ isOn: z.boolean().optional(), followsCamera: z.boolean().optional() }),
    run: ({ links }, changes) => links.update({ obs: { ...links.value.obs, ...changes } }),
  }),
  command({
    ...unlisted,
    id: 'osc.change',
    title: 'Listen for OSC, or stop',
    args: linksSchema.shape.osc.partial().strict(),
    run: ({ links }, changes) => links.changeOsc(changes),
  }),
  command({
    ...unlisted,
    id: 'automation.save',
    title: 'Add or change an automation',
    args: automationSchema.extend({ id: id.optional() }).strict(),
    run: ({ links }, automation) =>
      putAutomation(links, {
        ...automation,
        state: automation.id === undefined ? 'on' : automationIn(links, automation.id).state,
      }),
  }),
  command({
    ...unlisted,
    id: 'automation.switch',
    title: 'Switch an automation on or off',
    args: z.strictObject({ id, on: z.boolean() }),
    run: ({ links }, args) =>
      putAutomation(links, { ...automationIn(links, args.id), state: args.on ? 'on' : 'off' }),
  }),
  command({
    ...unlisted,
    id: 'automation.remove',
    title: 'Remove an automation',
    args: z.strictObject({ id }),
    run({ links, bin }, args) {
      const old = automationIn(links, args.id);
      links.update({ automations: links.value.automations.filter((each) => each !== old) });
      bin.add('An automation was removed', () => putAutomation(links, { ...old, id: undefined }));
    },
  }),
  command({
    ...unlisted,
    id: 'automation.test',
    title: 'Try an automation',
    args: z.strictObject({ id }),
    run({ links }, args) {
      const automation = automationIn(links, args.id);
      if (automation.state === 'unseen') refuse('That one came in a pack. Allow it first.');
      links.test(automation);
    },
  }),
  command({
    ...unlisted,
    id: 'midi.learn',
    title: 'Give the next MIDI pad to an action',
    args: z.strictObject({ action: z.string().nullable() }),
    run: ({ links }, { action }) => void (links.learning = action),
  }),
  command({
    ...unlisted,
    id: 'midi.forget',
    title: 'Forget a MIDI pad',
    args: z.strictObject({ input: z.string() }),
    run: ({ links }, { input }) =>
      links.update({ midi: links.value.midi.filter((each) => each.input !== input) }),
  }),
  command({
    ...unlisted,
    id: 'midi.input',
    title: 'A MIDI pad was pressed',
    args: z.strictObject({ input: z.string().max(200) }),
    run({ links }, { input }, dispatcher) {
      const { midi } = links.value;
      const action = dispatcher.table().actions.find((each) => each.id === links.learning);
      const known = midi.find((each) => each.input === input);
      links.learning = null;
      if (action)
        links.update({
          midi: [
            ...midi.filter((each) => each !== known),
            { input, title: action.title, call: { id: action.command, args: action.args } },
          ],
        });
      else if (known) dispatcher.run(known.call);
    },
  }),
];
