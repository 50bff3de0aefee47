const MB = 1024 * 1024;

export const LIMITS = {
  bankBytes: 20 * MB,
  dataFileBytes: MB,
  /** A zipped document, with its pictures and clips. */
  documentBytes: 200 * MB,
  mediaFileBytes: 50 * MB,
  phonePictureBytes: 100_000,
  videoBytes: 500 * MB,
  packBytes: 2048 * MB,
  packTextBytes: 64 * MB,
  packFiles: 5000,
  messageBytes: 64 * 1024,
  messagesPerSecond: 50,
  browsers: 200,

  crowdJoinsPerSecond: 200,
  crowdMessagesPerSecond: 10,
  teams: 200,
  automations: 100,
  listeners: 100,
  nameLength: 40,
  answerLength: 80,
  people: 2000,
  peopleInSeason: 50_000,
  fileLines: 1_500_000,
  tableRows: 200_000,
  /** What a library must hold in memory at once: Word's elements, and Markdown's lines. */
  documentParts: 200_000,
  jsonParts: 1_000_000,
  sheets: 100,
  problemsListed: 100,
  titleLength: 60,
  items: 200,
  itemFiles: 12,
  eveningFiles: 100,
  itemText: 200,
  drawNames: 1000,
  drawPrizes: 100,
  tickets: 100_000,
  itemNotes: 2000,
  itemMinutes: 600,
  money: 999_999_999,
} as const;

/** Counts code points, so that a letter outside the basic plane is one character and not two. */
export function lengthOf(text: string): number {
  return Array.from(text).length;
}

export function formatMegabytes(bytes: number): string {
  return bytes >= 1024 * MB ? `${Math.round(bytes / MB / 1024)} GB` : `${Math.round(bytes / MB)} MB`;
}
