import type { GameFiles } from '../../../engine/game';
import { fileName } from '../../../formats/files';
import { refuse } from '../../../refusal';
import type { WhammyState } from '../state';
import { FORMATS, MaterialReader } from './load';
import { filesInUse, shortagesIn } from './readiness';
import { writeTournament } from './tournament';

/** All three shows read the same files, but each has its own defaults. */
export const FILES: GameFiles<WhammyState> = {
  formats: FORMATS,

  load(path, library, options) {
    const reader = new MaterialReader(library);
    const material = reader.read(path, options);
    const { reports, sound, banks } = reader;
    if (reader.failed) return { reports };
    // A board file may cover only some rounds. The other rounds keep their boards.
    const part = reports[0]?.kind === 'board' ? Object.keys(material.boards ?? {}).join() : undefined;
    return {
      reports,
      sound,
      banks,
      part,
      call: { id: 'files.apply', args: { name: fileName(path), material } },
    };
  },
  save(state, kind) {
    if (kind !== 'tournament') refuse(`A ${kind} file can't be saved from a show.`);
    return { name: 'TOURNAMENT.DAT', text: writeTournament(state.tournament) };
  },

  inUse: filesInUse,
  questions: {
    banks: ({ questionBank }) => [questionBank],
    redraw: { id: 'questions.redraw' },
  },
  pictured: ({ prizeFiles }) =>
    Object.values(prizeFiles).flatMap(({ items }) => items.map(({ lines }) => lines.join(' '))),
  shortages: shortagesIn,
};
