// SVG as plain data, so that one drawing serves the page and the exported file.
type Attributes = Readonly<Record<string, string | number>>;

export interface Shape {
  readonly tag: string;
  readonly attributes: Attributes;
  readonly children: readonly (Shape | string)[];
}

export const SVG_NAMESPACE = 'http://www.w3.org/2000/svg';

export function shape(tag: string, attributes: Attributes, children: Shape['children'] = []): Shape {
  return { tag, attributes, children };
}

export function rounded(value: number): number {
  return Math.round(value * 100) / 100;
}

function written(value: string | number): string {
  return String(typeof value === 'number' ? rounded(value) : value);
}

export function toElement({ tag, attributes, children }: Shape): SVGElement {
  const created = document.createElementNS(SVG_NAMESPACE, tag);
  for (const [name, value] of Object.entries(attributes)) {
    // The theme's colours are CSS expressions, which not every browser reads in an attribute.
    if (name === 'fill' || name === 'stroke') created.style.setProperty(name, written(value));
    else created.setAttribute(name, written(value));
  }
  for (const child of children) created.append(typeof child === 'string' ? child : toElement(child));
  return created;
}

/** XML has no spelling for control characters and lone surrogates, and a case's name may hold them. */
function escaped(text: string): string {
  return text
    .replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, ' ')
    .replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function toMarkup({ tag, attributes, children }: Shape): string {
  const pairs = Object.entries(attributes).map(([name, value]) => ` ${name}="${escaped(written(value))}"`);
  const content = children.map((child) => (typeof child === 'string' ? escaped(child) : toMarkup(child)));
  return `<${tag}${pairs.join('')}>${content.join('')}</${tag}>`;
}
