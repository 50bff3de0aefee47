import { atRestOf, type ShowData } from '../engine/show-data';
import { Book, type Patch } from './book';
import { Evening, type KeptShow, type ShowShelf } from './evening';
import { PLAY, type PlayState } from './play/play';
import { ASKED, type AskedState } from './season';

/** Shows that are only in memory. The real evening's can be read, for the files and options that they pass on. */
function passingShelf(real: ShowShelf): ShowShelf {
  const shows = new Map<string, ShowData>();
  const kept = (name: string, data: ShowData): KeptShow => {
    shows.set(name, data);
    return {
      name,
      data,
      save() {},
      close: (show) => void shows.set(name, atRestOf(show)),
    };
  };
  const read = (name: string): ShowData => shows.get(name) ?? real.read(name);
  return {
    read,
    begin: (data) => kept(`rehearsal ${shows.size} ${data.game.id}.jsonl`, data),
    resume: (name) => kept(name, read(name)),
  };
}

/** The same plan, with a play that is thrown away. Nothing listens to its books, so none of it reaches the disk. */
export function rehearsalOf({ parts, play }: Evening): Evening {
  return new Evening({
    ...parts,
    play: new Book<PlayState>(PLAY, [{ patch: roomOf(play) }]),
    asked: new Book<AskedState>(ASKED, [{ patch: parts.asked.asPatch() }]),
    shelf: passingShelf(parts.shelf),
  });
}

/** Whether guests may join, and the guests who have joined. A rehearsal shares both with the real evening. */
export function roomOf({ value: { isDoorOpen, came } }: Book<PlayState>): Patch<PlayState> {
  return { isDoorOpen, came: Object.fromEntries([...came].filter(([, how]) => how !== 'named')) };
}
