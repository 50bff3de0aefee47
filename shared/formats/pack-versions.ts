import { pick } from 'es-toolkit';
import { z } from 'zod';
import { tongueOf } from '../kit/locale';
import { MEDIA_KINDS, slotOf } from './media';
import { quote, UnreadableFile } from './problems';

const fields = z.record(z.string(), z.unknown());
const oldItem = z.looseObject({
  id: z.string(),
  files: z.array(z.looseObject({ path: z.string() })).optional(),
  players: z.looseObject({ of: z.array(z.string()).optional() }).optional(),
});

/** Packs of versions 1 and 2 held one game and the files to `load` into it. Version 1 had none of the optional fields. */
const oldSchema = z.object({
  game: z.string(),
  mode: z.string().optional(),
  names: z.array(z.string()).optional(),
  load: z.array(z.string()).max(20),
  options: fields,
  look: fields,
  ownShow: fields.default({}),
  words: z.record(z.string(), z.string()).optional(),
  dealings: z.array(fields).default([]),
  order: z.array(oldItem).default([]),
  automations: z.array(fields).default([]),
});

const QUESTIONS = /^(PACK-QUESTIONS\.CSV|quiz\.csv|round1\.csv)$/;
/** The prize file of an old pack. It isn't listed in `load`, because the pack's file of defaults names it. */
const PRIZES = 'PACK-PRIZES1.DAT';

/** Converts an old pack's manifest to an evening, or returns undefined if it is damaged. `names` lists the pack's files. */
export function upgradedManifest(json: unknown, names: readonly string[]): object | undefined {
  const { data: old } = oldSchema.safeParse(json);
  if (!old) return undefined;
  const { game, load, look, ownShow, words, order } = old;
  const missing = load.find((name) => !names.includes(name));
  if (missing !== undefined) throw new UnreadableFile(`The pack lacks ${quote(missing)}.`);

  const banks = [
    ...load.filter((name) => QUESTIONS.test(name)),
    ...names.filter((name) => name === 'round2.csv'),
  ];
  const items = order.map((item) => ({
    ...item,
    // In old packs, a name with no folder meant a file that comes with the program.
    files: item.files?.map((file) =>
      file.path.includes('/') ? file : { ...file, path: `shipped:${file.path}` },
    ),
    players: item.players && {
      ...item.players,
      champion: !order.some(({ players }) => players?.of?.includes(item.id)),
    },
  }));
  const media = names.flatMap((name) => {
    const [, kind, slot = ''] = /^(\w+)\/(.*)\.\w+$/.exec(name) ?? [];
    return MEDIA_KINDS.some((each) => each === kind) ? [[`${kind}/${slotOf(slot)}`, name] as const] : [];
  });
  return {
    show: pick(old, ['game', 'mode', 'names', 'options']),
    reducedFlashing: look.reducedFlashing,
    plan: {
      ...pick(look, ['title', 'holdingText', 'explainOnAir']),
      ...ownShow,
      rewordings: words && {
        [tongueOf(typeof ownShow.language === 'string' ? ownShow.language : 'en')]: words,
      },
      files: [
        ...load.map((path) => (QUESTIONS.test(path) ? { path, kind: 'questions' } : { path, game })),
        ...(names.includes(PRIZES) ? [{ path: PRIZES, kind: 'prizes', game }] : []),
      ],
      dealings: old.dealings.flatMap((dealing, index) =>
        banks[index] ? { ...dealing, name: banks[index] } : [],
      ),
      media: Object.fromEntries(media),
      automations: old.automations.map((automation, index) => ({ ...automation, id: index + 1 })),
      order: items.map(({ id }) => id),
      items: Object.fromEntries(items.map((item) => [item.id, item])),
    },
  };
}
