import { SaxesParser } from 'saxes';
import { UnreadableFile } from '../problems';

export type Attributes = Record<string, string | undefined>;

/** Tag names are passed without their namespace prefixes. */
interface Listener {
  open?(tag: string, attributes: Attributes, line: number): void;
  text?(text: string): void;
  /** `text` is what stood directly before the closing tag. */
  close?(tag: string, text: string): void;
}

export function walk(xml: string | undefined, listener: Listener): void {
  if (!xml) return;
  const parser = new SaxesParser();
  const local = (name: string): string => name.slice(name.indexOf(':') + 1);
  let text = '';
  const hear = (more: string): void => {
    text += more;
    listener.text?.(more);
  };
  parser.on('opentag', ({ name, attributes }) => {
    text = '';
    listener.open?.(local(name), attributes, parser.line);
  });
  parser.on('text', hear);
  parser.on('cdata', hear);
  parser.on('closetag', ({ name }) => listener.close?.(local(name), text));
  try {
    parser.write(xml.trimStart()).close();
  } catch (failure) {
    if (failure instanceof UnreadableFile) throw failure;
    throw new UnreadableFile('The file is damaged. Open it in the program that made it, and save it again.');
  }
}

export interface Element {
  tag: string;
  attributes: Attributes;
  line: number;
  /** The element's own text, without that of its children. */
  text: string;
  children: Element[];
}

/** Calls `take` as each element called `name` ends, so that the whole tree is never in memory. */
export function eachElement(
  xml: string,
  name: string,
  take: (element: Element, ancestors: readonly Element[]) => void,
): void {
  const open: Element[] = [];
  let depthOfWanted = Infinity;
  walk(xml, {
    open(tag, attributes, line) {
      const element = { tag, attributes, line, text: '', children: [] };
      if (open.length > depthOfWanted) open.at(-1)?.children.push(element);
      else if (tag === name) depthOfWanted = open.length;
      open.push(element);
    },
    text(text) {
      const element = open.at(-1);
      if (element && open.length > depthOfWanted) element.text += text;
    },
    close() {
      const element = open.pop();
      if (!element || open.length !== depthOfWanted) return;
      depthOfWanted = Infinity;
      take(element, open);
    },
  });
}

/** The elements at the end of a path of tags. */
export function below(element: Element, ...path: string[]): Element[] {
  return path.reduce(
    (found, name) => found.flatMap(({ children }) => children.filter(({ tag }) => tag === name)),
    [element],
  );
}
