import type { ComponentType } from 'react';
import type { Output } from '@shared/protocol/outputs';

/** A game's audience screens, each drawn on a 1920×1080 stage. */
export type GameScreens = Record<Output | 'strip' | 'Mascot', ComponentType>;
