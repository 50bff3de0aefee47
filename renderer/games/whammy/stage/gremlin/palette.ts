export const INK = '#1a0930';
export const WHITE = '#fffdf5';

/** A cel-shaded colour. */
export interface Paint {
  base: string;
  shade: string;
  light: string;
}

export const PINK: Paint = { base: '#ff7db8', shade: '#dc4590', light: '#ffc6e0' };
export const RED: Paint = { base: '#ff4b4b', shade: '#c8233f', light: '#ffb0a0' };
export const GOLD: Paint = { base: '#ffd21f', shade: '#ee9a12', light: '#fff6b8' };
export const LIME: Paint = { base: '#b4f52c', shade: '#6cc417', light: '#f0ffb8' };
export const GREEN: Paint = { base: '#35c862', shade: '#17914b', light: '#b0f7bd' };
export const BLUE: Paint = { base: '#35b6ff', shade: '#1b78dc', light: '#c8efff' };
export const STEEL: Paint = { base: '#cfd9ee', shade: '#8d9ac0', light: '#ffffff' };
export const WOOD: Paint = { base: '#d98f45', shade: '#a55d2a', light: '#f7c98a' };
export const LINEN: Paint = { base: '#f5e0b0', shade: '#d3ad72', light: '#fffaea' };
export const SNOW: Paint = { base: WHITE, shade: '#d6d0ea', light: '#ffffff' };
export const SILK: Paint = { base: '#565b86', shade: '#35365c', light: '#b4bbec' };

/** One gremlin's colouring. */
export interface Coat {
  skin: Paint;
  hair: Paint;
  ear: Paint;
  belly: Paint;
  /** It has horns, a beard and a barbed tail. */
  isDevil?: boolean;
}

export const VIOLET_COAT: Coat = {
  skin: { base: '#ad66ff', shade: '#8139e0', light: '#dcb8ff' },
  hair: LIME,
  ear: PINK,
  belly: { base: '#f3dcff', shade: '#d5aef7', light: '#ffffff' },
};

export const TEAL_COAT: Coat = {
  skin: { base: '#27d0cc', shade: '#1297ad', light: '#a8fbf0' },
  hair: { base: '#ff9c2b', shade: '#ea6514', light: '#ffe0a0' },
  ear: PINK,
  belly: { base: '#dcfff6', shade: '#9fe6df', light: '#ffffff' },
};

export const FLOURED_COAT: Coat = { skin: SNOW, hair: SNOW, ear: STEEL, belly: SNOW };

export const DEVIL_COAT: Coat = {
  skin: { base: '#f0382b', shade: '#b5171f', light: '#ff9d85' },
  hair: { base: '#3a2350', shade: '#22123a', light: '#8a74a8' },
  ear: { base: '#ff8a5c', shade: '#b5171f', light: '#ffd0b8' },
  belly: { base: '#ffc46b', shade: '#f0923a', light: '#ffffff' },
  isDevil: true,
};
