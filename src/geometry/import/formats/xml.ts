import { Parser } from 'htmlparser2';
import type { Allowance } from './allowance';
import { textIn } from '../json';
import { Unusable, type ImportNote } from '../result';
import { MAX_XML_DEPTH } from '../limits';

/** As much of a DOM element as togeojson reads. A worker has no DOM, and a whole one takes many times the memory. */
export class XmlElement {
  readonly nodeType = 1;
  /** Its own text, without its children's. */
  textContent = '';

  constructor(
    readonly tagName: string,
    readonly attributes: Readonly<Record<string, string | undefined>> = {},
    readonly children: XmlElement[] = [],
    readonly parent?: XmlElement,
  ) {}

  get childNodes(): ArrayLike<unknown> & { item(index: number): XmlElement | undefined } {
    return { length: this.children.length, item: (index) => this.children[index] };
  }

  getAttribute(name: string): string | null {
    return this.attributes[name] ?? null;
  }

  getElementsByTagName(name: string, found: XmlElement[] = []): XmlElement[] {
    for (const child of this.children) {
      if (name === '*' || child.tagName === name) found.push(child);
      child.getElementsByTagName(name, found);
    }
    return found;
  }

  normalize(): void {}

  child(name: string): XmlElement | undefined {
    return this.children.find(({ tagName }) => tagName === name);
  }
}

const ROOTS = /^(?:[\w.-]+:)?(svg|kml|Document|Folder|Placemark)$/;
const ENTITY = /<!ENTITY\s+([\w.-]+)\s+(?:"([^"<]*)"|'([^'<]*)')/g;

/** Illustrator keeps styles in entities. They are put in once, never within each other, and never from another file. */
function withEntities(text: string, allowance: Allowance): string {
  const entities = new Map<string, string>();
  for (const [, name, double, single] of text.matchAll(ENTITY)) {
    allowance.elements(1);
    entities.set(name!, double ?? single!);
  }
  if (entities.size === 0) return text;
  return text.replace(/&([\w.-]+);/g, (reference, name: string) => {
    const value = entities.get(name) ?? reference;
    allowance.elements(1);
    allowance.bytes(value.length);
    return value;
  });
}

/** The encoding that the declaration names, if it is one that we know and the text is not sound UTF-8. */
function declaredText(bytes: Uint8Array): string | undefined {
  const label = /^<\?xml[^>]*encoding=["']([\w-]+)/.exec(String.fromCharCode(...bytes.subarray(0, 100)))?.[1];
  if (!label || /^utf|ascii|8859-1$/i.test(label)) return undefined;
  try {
    return new TextDecoder(label).decode(bytes, { stream: true });
  } catch {
    return undefined;
  }
}

/** The root of a KML or SVG file. Elements lose the prefix that the root has, and keep any other. */
export function xmlIn(bytes: Uint8Array, allowance: Allowance, notes: ImportNote[]): XmlElement {
  const guesses: ImportNote[] = [];
  const guessed = textIn(bytes, guesses);
  const declared = guesses.length > 0 || guessed.includes('\ufffd') ? declaredText(bytes) : undefined;
  if (declared === undefined) notes.push(...guesses);

  const top = new XmlElement('');
  let [open, depth, prefix, isOver] = [top, 0, '', false];
  const parser = new Parser(
    {
      onattribute: () => allowance.elements(0.25),
      onopentag(name, attributes) {
        if (top.children.length === 0) {
          if (!ROOTS.test(name)) throw new Unusable('unknown-format');
          prefix = name.slice(0, name.indexOf(':') + 1);
        }
        if (++depth > MAX_XML_DEPTH) throw new Unusable('too-complex');
        allowance.elements(1);
        const bare = name.startsWith(prefix) ? name.slice(prefix.length) : name;
        const element = new XmlElement(bare.replace(/^(svg|kml):/, ''), attributes, [], open);
        open.children.push(element);
        open = element;
      },
      ontext(text) {
        allowance.values(1);
        open.textContent += text;
      },
      onclosetag() {
        // The parser would close whatever a file that stops short has left open.
        if (isOver) throw new Unusable('broken-xml');
        depth--;
        open = open.parent!;
      },
    },
    { xmlMode: true },
  );
  parser.write(withEntities(declared ?? guessed, allowance));
  isOver = true;
  parser.end();
  if (!top.children[0]) throw new Unusable('unknown-format');
  return top.children[0];
}
