export interface Keys {
  keyTop: boolean;
  keyBottom: boolean;
}

export function hasCar({ keyTop, keyBottom }: Keys): boolean {
  return keyTop && keyBottom;
}
