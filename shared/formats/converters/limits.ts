import { formatMegabytes, LIMITS } from '../../limits';
import { UnreadableFile } from '../problems';

export function checkSheetCount(count: number): void {
  if (count > LIMITS.sheets)
    throw new UnreadableFile(`The workbook has more than the limit of ${LIMITS.sheets} sheets.`);
}

/** Returns a function that passes each text through, and throws once their total length exceeds the limit. */
export function textCounter(): (text: string) => string {
  let characters = 0;
  return (text) => {
    if ((characters += text.length) > LIMITS.bankBytes)
      throw new UnreadableFile(
        `The workbook holds more than the limit of ${formatMegabytes(LIMITS.bankBytes)} of text.`,
      );
    return text;
  };
}
