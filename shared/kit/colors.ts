/** The few colours from which a stage derives all its others. */
export interface Colors {
  /** The set: backdrops, panels and plates. */
  set: string;
  /** Frames, bulbs and figures. */
  trim: string;
  /** What should stand out from the set. */
  pop: string;
  /** Thin lines of light. */
  neon: string;
}

export const USUAL_COLORS: Colors = { set: '#4a19c8', trim: '#ffd23f', pop: '#f0257f', neon: '#22d3ff' };
