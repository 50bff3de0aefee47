import { say } from '../words';
import type { Face } from './dice';
import { type Die, type Property, propertyOf } from './scoring';

const WILD_COLOR = '#c98a00';

export const COLORS: Record<Property, string> = {
  50: '#0aa5b5',
  UTIL: '#5578a8',
  100: '#2f6bff',
  150: '#8a3dff',
  200: '#5aa80c',
  250: '#e0309a',
  RR: '#9a5a2a',
  300: '#f2700c',
  400: '#4630c9',
  500: '#e3173c',
};

export function colorOf(die: Pick<Die, 'face' | 'as'>): string {
  const property = propertyOf(die);
  return property ? COLORS[property] : WILD_COLOR;
}

/** A face or a set, as the audience reads it. */
export function inWords(name: Face | Property): string {
  return name === 'RR' || name === 'WW' || name === 'ELEC' || name === 'UTIL' || name === 'WILD'
    ? say(name)
    : name;
}
