import type { QuestionMedia } from '../../kit/question-media';
import type { Question } from '../../kit/quiz';
import { formatMegabytes, LIMITS } from '../../limits';
import type { Surroundings } from '../files';
import { type Problem, quote, UnreadableFile, warning } from '../problems';
import type { Draft } from './draft';

const EXTENSIONS: Record<QuestionMedia['kind'], string> = {
  picture: 'png jpg jpeg jfif gif webp avif bmp svg heic heif tif tiff',
  sound: 'mp3 wav ogg oga opus m4a aac flac weba wma aif aiff mid midi',
  video: 'mp4 m4v mov webm mkv ogv avi wmv mpg mpeg flv 3gp mts',
};

/** Judges by the file's extension alone. The pre-show check finds out whether the file really plays. */
export function mediaKindOf(name: string): QuestionMedia['kind'] | undefined {
  const extension = /\.(\w+)$/.exec(name)?.[1]?.toLowerCase() ?? '';
  return (['picture', 'sound', 'video'] as const).find((kind) =>
    EXTENSIONS[kind].split(' ').includes(extension),
  );
}

export function mostBytesOf(kind: QuestionMedia['kind']): number {
  return kind === 'picture' ? LIMITS.mediaFileBytes : LIMITS.videoBytes;
}

/** `75`, `1:15` or `0:01:15`, perhaps with a fraction. */
function secondsOf(text: string): number | undefined {
  const parts = text
    .replace(/ ?s(ecs?|econds?)?$/i, '')
    .replace(',', '.')
    .split(':');
  const isTime = parts.length <= 3 && parts.every((part) => /^\d{1,5}(\.\d+)?$/.test(part));
  return isTime ? parts.reduce((total, part) => total * 60 + Number(part), 0) : undefined;
}

function clipOf(draft: Draft, problems: Problem[]): Pick<QuestionMedia, 'start' | 'end'> {
  const [start, end] = [draft.start, draft.end].map((text = '') => {
    const seconds = secondsOf(text);
    if (text !== '' && seconds === undefined)
      problems.push(warning(draft.line, `${quote(text)} is not a time such as 75 or 1:15, and is not used.`));
    // A spreadsheet turns a typed 1:15 into 1:15:00.
    if (/:.*:00$/.test(text) && seconds !== 0)
      problems.push(
        warning(
          draft.line,
          `${quote(text)} is read as hours, minutes and seconds. If the spreadsheet changed what you typed, give it in seconds.`,
        ),
      );
    return seconds;
  });
  const isBackwards = end !== undefined && end <= (start ?? 0);
  if (isBackwards)
    problems.push(warning(draft.line, 'The clip ends before it starts, so it plays to its end.'));
  return { ...(start && { start }), ...(end && !isBackwards && { end }) };
}

export function mediaOf(draft: Draft, problems: Problem[]): QuestionMedia | undefined {
  const [name, other] = (draft.media ?? []).filter(Boolean);
  if (name === undefined) return undefined;
  const kind = mediaKindOf(name);
  const without = (why: string): undefined =>
    void problems.push(warning(draft.line, `${quote(name)} ${why} The question is asked without it.`));

  if (/^(https?:|www\.)/i.test(name))
    return without('is on the internet. Save it beside this file, and give its name.');
  if (!kind) return without('is not the name of a picture, a sound or a video, such as cat.jpg.');
  if (other)
    problems.push(warning(draft.line, `A question carries one file, so ${quote(other)} is not used.`));
  return { name, kind, ...(kind !== 'picture' && clipOf(draft, problems)) };
}

/** Where to look for a media file. A path that leaves the sheet's folder is reduced to its file name. */
function placesFor(name: string): string[] {
  const parts = name.split(/[\\/]/);
  const last = parts.at(-1) ?? '';
  const isInside = !parts.includes('..') && !/^([\\/]|\w+:)/.test(name);
  return [...(isInside ? [name] : []), last, `media/${last}`];
}

/** Finds the media file of a question that was read from `path`. */
export function locateMedia(question: Question, { path, library, inside, complain }: Surroundings): Question {
  const { exhibit } = question;
  if (!exhibit) return question;
  if (inside.has(exhibit.name))
    return { ...question, exhibit: { ...exhibit, file: `${path}/${exhibit.name}` } };
  const file = placesFor(exhibit.name).reduce<string | undefined>(
    (found, place) => found ?? library.beside(path, place),
    undefined,
  );
  const limit = mostBytesOf(exhibit.kind);
  try {
    if (file === undefined) complain(`${quote(exhibit.name)} is not beside this file.`);
    else if (library.sizeOf(file) <= limit) return { ...question, exhibit: { ...exhibit, file } };
    else complain(`${quote(exhibit.name)} is larger than the limit of ${formatMegabytes(limit)}.`);
  } catch (failure) {
    if (!(failure instanceof UnreadableFile)) throw failure;
    complain(`${quote(exhibit.name)}: ${failure.message}`);
  }
  return question;
}
