import { z } from 'zod';
import { LIMITS } from '../limits';
import { PUBLIC_EVENTS, type PublicEventType } from './public-events';
import { callSchema } from './call-schema';
import type { ConnectionState } from './connection-state';

export const portSchema = z.int().min(1).max(65_535);
const text = z.string().max(2000);
const name = z.string().min(1, 'Choose a scene and a source.').max(200);

export const deedSchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('osc'),
    host: z
      .string()
      .trim()
      .regex(/^[\w.-]{1,253}$/, "Give the computer's address, such as 127.0.0.1."),
    port: portSchema,
    address: text.trim().regex(/^\/\S*$/, 'An OSC address begins with /, and has no spaces.'),
    values: text.default(''),
  }),
  z.object({
    kind: z.literal('http'),
    method: z.enum(['GET', 'POST', 'PUT']).default('GET'),
    url: text
      .trim()
      .regex(
        /^https?:\/\/[^\s{}/?#\\]+([/?]|$)/i,
        "An address begins with http:// or https://, and has no braces in the computer's name.",
      ),
    format: z.enum(['json', 'form', 'text']).default('json'),
    body: text.default(''),
    /** The value of the Authorization header. It is left out of packs. */
    authorization: text.regex(/^[ -~]*$/, 'A header has only plain letters, digits and signs.').default(''),
  }),
  z.object({ kind: z.literal('scene'), scene: name }),
  z.object({ kind: z.literal('source'), scene: name, source: name, visible: z.boolean() }),
]);

/** An automation: when the event `on` happens, do `deed`. */
export const automationSchema = z.object({
  on: z.enum(Object.keys(PUBLIC_EVENTS) as PublicEventType[]),
  delayMs: z.int().min(0).max(600_000).default(0),
  deed: deedSchema,
});

/** An automation that came in a pack is `unseen` until the host allows it. */
export const automationsSchema = z
  .array(automationSchema.extend({ id: z.int(), state: z.enum(['on', 'off', 'unseen']).default('off') }))
  .max(LIMITS.automations, `There can be at most ${LIMITS.automations} automations.`);

/** The equipment that this computer is connected to. */
export const equipmentSchema = z.object({
  obs: z
    .object({
      isOn: z.boolean().default(false),
      port: portSchema.default(4455),
      password: z.string().default(''),
      /** True if the host has asked for our scenes, and they haven't been built in OBS yet. */
      owesScenes: z.boolean().default(false),
      followsCamera: z.boolean().default(true),
    })
    .prefault({}),
  osc: z
    .object({
      port: portSchema.nullable().default(null),
      senders: z.array(z.ipv4('A sender is an address such as 192.168.1.20.')).max(50).default([]),
    })
    .prefault({}),
  midi: z.array(z.object({ input: z.string(), title: z.string(), call: callSchema })).default([]),
});

export type Equipment = z.infer<typeof equipmentSchema>;
export type Automation = z.infer<typeof automationsSchema>[number];
export type AutomationDeed = Automation['deed'];

export interface ProductionView {
  obs: Omit<Equipment['obs'], 'password' | 'owesScenes'> & {
    hasPassword: boolean;
    connection: ConnectionState;
    scenes: string[];
    built: string;
  };
  osc: Equipment['osc'] & { connection: ConnectionState };
  automations: (Automation & { last: ConnectionState })[];
  midi: Equipment['midi'];
  /** The action that will be bound to the next MIDI pad that is pressed. */
  learning: string | null;
  /** The number of clients that are reading the event stream. */
  listeners: number;
}
