import type { Item } from '@shared/protocol/order';
import {
  Clapperboard,
  Coffee,
  Dices,
  Gift,
  ListOrdered,
  type LucideIcon,
  Network,
  Presentation,
  Ticket,
  TrendingUp,
} from 'lucide-react';

export const KINDS: Record<Item['kind'], { label: string; Icon: LucideIcon; minutes: number }> = {
  game: { label: 'Game', Icon: Dices, minutes: 20 },
  slide: { label: 'Slide', Icon: Presentation, minutes: 1 },
  video: { label: 'Video', Icon: Clapperboard, minutes: 1 },
  break: { label: 'Break', Icon: Coffee, minutes: 10 },
  standings: { label: 'Standings', Icon: ListOrdered, minutes: 2 },
  league: { label: 'League', Icon: TrendingUp, minutes: 2 },
  bracket: { label: 'Bracket', Icon: Network, minutes: 1 },
  draw: { label: 'Draw', Icon: Ticket, minutes: 5 },
  winnings: { label: 'Prize-giving', Icon: Gift, minutes: 5 },
};
