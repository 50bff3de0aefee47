import type { Preferences } from './preferences';

export interface EveningCard {
  id: string;
  title: string;
  /** When its first game began, or else when it was made. */
  date: number;
  look: Pick<Preferences, 'theme' | 'brand'>;
  /** The number of items in its running order. */
  items: number;
  /** The number of games in which anything was played. */
  games: number;
}

/** The host's page of evenings. */
export interface EveningsView {
  open: string;
  seasons: { id: string; name: string; evenings: EveningCard[] }[];
  binned: EveningCard[];
}
