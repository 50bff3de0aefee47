import { sum } from 'es-toolkit';
import { automationsToPack, takePackedAutomations } from '@shared/desk/commands/production';
import { optionsAfter, peopleIn } from '@shared/engine/new-game';
import { edit } from '@shared/evening/edits';
import { replaceOrder, toPackItems, unpacked } from '@shared/evening/order/items';
import { Progress } from '@shared/evening/order/progress';
import { ownWords, withOwnWords } from '@shared/evening/plan/wording';
import { MEDIA_KINDS } from '@shared/formats/media';
import type { Manifest } from '@shared/formats/pack';
import { gameCalled } from '@shared/games';
import { plural } from '@shared/kit/money';
import { AT_RANDOM, dealingSchema } from '@shared/kit/question-pool';
import { changesTo } from '@shared/kit/schemas';
import { isUnnamed } from '@shared/kit/seats';
import {
  computerPreferencesSchema,
  eveningPreferencesSchema,
  fieldsIn,
  ownShowSchema,
} from '@shared/protocol/preferences';
import { refuse } from '@shared/refusal';
import { salvaged } from '@shared/salvage';
import { checksumOf, modifiedAt } from '../storage/disk';
import { banksInUse, setDealing } from './banks';
import { type FileContext, readingsIn } from './context';
import type { ToPack } from './jobs/packs';
import type { Plan } from './jobs/plan';
import { carryOut, checkPlan, loadFile } from './loading';

type PackPlan = NonNullable<Plan['pack']>;

/** A pack goes into the running show, unless it is for another game or mode, or nothing has happened in that show. */
function needsNewShow(
  { dispatcher: { show } }: FileContext,
  { game, mode = show.state.mode, names }: Manifest,
): boolean {
  return (
    game !== show.game.id || mode !== show.state.mode || (names !== undefined && show.undoLabel === undefined)
  );
}

/** What loading a pack does besides loading its files, in words for the host. */
export function consequencesOf(context: FileContext, { manifest, slots, items }: PackPlan): string[] {
  const { title, modes } = gameCalled(manifest.game);
  const mode = manifest.mode && modes[manifest.mode]?.label;
  const own = sum(MEDIA_KINDS.map((kind) => Object.keys(context.media.files[kind]).length));
  return [
    needsNewShow(context, manifest) &&
      `It starts a new show of ${title}${mode ? ` (${mode})` : ''}. This one stays under Earlier shows.`,
    items.length > 0 &&
      (new Progress(context.tonight).inUse.length > 0
        ? 'Its running order is left out, since yours is under way.'
        : `Its running order of ${plural(items.length, 'item')} becomes yours.`),
    manifest.automations !== undefined &&
      `It has ${plural(manifest.automations.length, 'automation')}. None works until you allow it, under Connect.`,
    own > 0 &&
      `${slots.length > 0 ? 'Its sounds and pictures take the place of yours, which' : 'Your own sounds and pictures'} go to a folder called replaced.`,
  ].filter((text) => text !== false);
}

function takeSettings(
  context: FileContext,
  { look, ownShow, words, automations = [], dealings = [] }: Manifest,
): void {
  const { settings, tonight } = context;
  const { plan } = tonight.evening;
  const by = edit("A pack's look and words took the place of yours");
  // Whoever has reduced the flashing has a guest who needs that.
  settings.update({
    ...fieldsIn(computerPreferencesSchema, look),
    reducedFlashing: look.reducedFlashing === true || settings.value.reducedFlashing,
  });
  plan.change(fieldsIn(eveningPreferencesSchema, look), by);
  // One that this version doesn't know, such as a later theme, costs only itself.
  plan.change(salvaged(changesTo(ownShowSchema), fieldsIn(ownShowSchema, ownShow ?? {}), []) ?? {}, by);
  if (words) plan.change(withOwnWords(plan.value, words), by);
  takePackedAutomations(tonight, automations, by);
  banksInUse(context).forEach((bank, index) => setDealing(context, bank, dealings[index] ?? AT_RANDOM));
}

/** With `staysInShow`, a pack for another mode brings all but that mode. */
export async function loadPack(
  context: FileContext,
  plan: Plan,
  pack: PackPlan,
  staysInShow = false,
): Promise<void> {
  const { run, tasks, media, tonight } = context;
  const { manifest, folder, stamp } = pack;
  const { game, mode, names, options } = manifest;
  checkPlan(plan);
  if (staysInShow && game !== context.dispatcher.show.game.id)
    refuse(
      `${plan.reports[0]?.name} is for another game, ${gameCalled(game).title}. Load it under Files, which starts that game.`,
    );
  await run('keepPack', plan.file, folder, stamp);
  tasks.change(() => {
    if (!staysInShow && needsNewShow(context, manifest))
      tonight.startNew({ game, mode, setup: { names, seats: names?.length || undefined, options } });
    const sources = plan.sources.map(({ file }) => ({
      file,
      modified: modifiedAt(file) ?? 0,
      checksum: checksumOf(file),
    }));
    carryOut(context, { ...plan, sources });
    takeSettings(context, manifest);

    if (pack.items.length > 0 && new Progress(context.tonight).inUse.length === 0)
      replaceOrder(tonight, unpacked(tonight.evening, pack.items), stamp);
  });
  await run('fillSlotsFrom', folder).finally(() => media.scan());
}

export function loadAny(context: FileContext, plan: Plan): Promise<void> {
  return plan.pack ? loadPack(context, plan, plan.pack) : loadFile(context, plan);
}

/** The running show, as the job that makes a pack takes it. */
export function toPack(context: FileContext): ToPack {
  const { settings, questions, tonight } = context;
  const plan = tonight.evening.plan.value;
  const { game, state } = context.dispatcher.show;
  const { title, holdingText, explainOnAir } = plan;
  const { reducedFlashing, musicVolume, effectsVolume } = settings.value;
  const automations = automationsToPack(plan);
  const banks: ToPack['banks'] = new Map();
  // A dry run, to learn which banks it takes.
  game.files?.pack(state, (bank) => (banks.set(bank?.id, questions.questionsIn(bank)), []));
  return {
    state,
    banks,
    items: toPackItems(tonight.evening),
    readings: readingsIn(context),
    manifest: {
      game: game.id,
      mode: state.mode,
      names: peopleIn(game.modes, state).map((sitter) => (isUnnamed(sitter) ? '' : sitter.name)),
      options: { ...optionsAfter(game, state) },
      look: { title, holdingText, reducedFlashing, explainOnAir, musicVolume, effectsVolume },
      ownShow: ownShowSchema.parse(plan),
      words: ownWords(plan),
      ...(automations.length > 0 && { automations }),
      dealings: banksInUse(context).map((bank) => dealingSchema.parse(questions.dealingOf(bank))),
    },
  };
}
