/** Stated in docs/limits.md. Each is far above what a table brings, and is refused with its number. */
export const LIMITS = {
  nameLength: 50,
  noteLength: 500,
  textLength: 4000,
  campaignsPerServer: 100,
  characters: 1000,
  ships: 200,
  /** Of every other kind: notes, clocks, items and so on. */
  sheetsPerKind: 2000,
  /** One sheet, as JSON. */
  sheetLength: 100_000,
  /** All of a campaign's sheets, as JSON. An import allows more, so that every export opens. */
  campaignLength: 12_000_000,
} as const;
