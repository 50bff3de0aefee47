import { without } from 'es-toolkit';
import { z } from 'zod';
import type { Edit } from '../../evening/book';
import { edit } from '../../evening/edits';
import { group, unlisted } from '../../evening/row';
import type { Tonight } from '../../evening/tonight';
import { changesTo } from '../../kit/schemas';
import { checkDeed } from '../../production/templates';
import {
  type Automation,
  automationSchema,
  automationsSchema,
  equipmentSchema,
  portSchema,
} from '../../protocol/production';
import { checked, refuse } from '../../refusal';
import { command } from './row';

const id = z.int();

function automationIn({ evening }: Tonight, wanted: number): Automation {
  return (
    evening.plan.value.automations.find((each) => each.id === wanted) ??
    refuse('There is no such automation.')
  );
}

/** Replaces the automation that has this id, or adds a new one if there is no id. */
function putAutomation(
  { evening: { plan } }: Tonight,
  automation: Omit<Automation, 'id'> & { id?: number },
  by: Edit,
): void {
  const { automations } = plan.value;
  const whole = {
    ...automation,
    id: automation.id ?? 1 + Math.max(0, ...automations.map((each) => each.id)),
  };
  const index = automations.findIndex((each) => each.id === whole.id);
  checkDeed(whole.deed);
  plan.change(
    {
      automations: checked(
        automationsSchema,
        index < 0 ? [...automations, whole] : automations.with(index, whole),
      ),
    },
    by,
  );
}

export const PRODUCTION_COMMANDS = [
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
    run({ settings, production }, given) {
      settings.update({ obs: { ...settings.value.obs, ...given, isOn: true, owesScenes: true } });
      production.connectObs();
    },
  }),
  command({
    ...unlisted,
    id: 'obs.change',
    title: 'Change the link to OBS',
    args: z.strictObject({ isOn: z.boolean().optional(), followsCamera: z.boolean().optional() }),
    run: ({ settings }, changes) => settings.update({ obs: { ...settings.value.obs, ...changes } }),
  }),
  command({
    ...unlisted,
    id: 'osc.change',
    title: 'Listen for OSC, or stop',
    args: changesTo(equipmentSchema.shape.osc.unwrap()),
    run: ({ production }, changes) => production.changeOsc(changes),
  }),
  command({
    ...unlisted,
    id: 'automation.save',
    title: 'Add or change an automation',
    args: automationSchema.extend({ id: id.optional() }).strict(),
    run({ tonight }, automation) {
      const state = automation.id === undefined ? 'on' : automationIn(tonight, automation.id).state;
      putAutomation(tonight, { ...automation, state }, edit('An automation was saved'));
    },
  }),
  command({
    ...unlisted,
    id: 'automation.switch',
    title: 'Switch an automation on or off',
    args: z.strictObject({ id, on: z.boolean() }),
    run({ tonight }, args) {
      const state = args.on ? 'on' : 'off';
      putAutomation(
        tonight,
        { ...automationIn(tonight, args.id), state },
        edit(`An automation was switched ${state}`),
      );
    },
  }),
  command({
    ...unlisted,
    id: 'automation.remove',
    title: 'Remove an automation',
    args: z.strictObject({ id }),
    run({ tonight }, args) {
      const { plan } = tonight.evening;
      plan.change(
        { automations: without(plan.value.automations, automationIn(tonight, args.id)) },
        edit('An automation was removed'),
      );
    },
  }),
  command({
    ...unlisted,
    id: 'automation.test',
    title: 'Try an automation',
    args: z.strictObject({ id }),
    run({ tonight, production }, args) {
      const automation = automationIn(tonight, args.id);
      if (automation.state === 'unseen') refuse('That one came in a pack. Allow it first.');
      production.test(automation);
    },
  }),
  command({
    ...unlisted,
    id: 'midi.learn',
    title: 'Give the next MIDI pad to an action',
    args: z.strictObject({ action: z.string().nullable() }),
    run: ({ production }, { action }) => void (production.learning = action),
  }),
  command({
    ...unlisted,
    id: 'midi.forget',
    title: 'Forget a MIDI pad',
    args: z.strictObject({ input: z.string() }),
    run: ({ settings }, { input }) =>
      settings.update({ midi: settings.value.midi.filter((each) => each.input !== input) }),
  }),
  command({
    ...unlisted,
    id: 'midi.input',
    title: 'A MIDI pad was pressed',
    args: z.strictObject({ input: z.string().max(200) }),
    run({ settings, production }, { input }, dispatcher) {
      const { midi } = settings.value;
      const action = dispatcher.table().actions.find((each) => each.id === production.learning);
      const known = midi.find((each) => each.input === input);
      production.learning = null;
      if (action)
        settings.update({
          midi: [
            ...midi.filter((each) => each !== known),
            { input, title: action.title, call: { id: action.command, args: action.args } },
          ],
        });
      else if (known) dispatcher.run(known.call);
    },
  }),
];
