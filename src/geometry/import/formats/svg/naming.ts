import { tally } from '../../../../base/lists';
import { likenessOf, NAME_LIKE } from '../../fields/likeness';
import { textOf } from '../../fields/table';
import { SVG } from '../../tolerances';
import type { XmlElement } from '../xml';
import { isMeaningful, type Label } from './labels';
import type { Drawn, Shape } from './shapes';

export interface Naming {
  readonly name?: string;
  /** The nearest named group round the country. */
  readonly group?: string;
}

/** From the nearest outwards, without the root, whose title is the whole map's. */
export function groupsOf({ outer }: Drawn): Drawn[] {
  const groups: Drawn[] = [];
  for (let group = outer; group?.outer; group = group.outer) groups.push(group);
  return groups;
}

/** A class names a country if few shapes have it: "Angola", or the "fr" of "land coast fr". */
function classNames(shapes: readonly Shape[]): (string | undefined)[] {
  const classes = shapes.map(({ element }) => {
    const whole = textOf(element.attributes.class) ?? '';
    const isOneName = /^\p{Lu}\D*$/u.test(whole);
    return (isOneName ? [whole] : whole.split(' ')).filter(
      (one) => /^\p{L}\D+$/u.test(one) && isMeaningful(one),
    );
  });
  const counts = tally(classes.flat());
  const rarest = classes.map((names) => names.sort((a, b) => counts.get(a)! - counts.get(b)!)[0]);
  const variety = tally(rarest).size;
  return rarest.map((name) => {
    if (!name || counts.get(name) === shapes.length) return undefined;
    // A few words in lower case, such as "red" and "blue", are styles.
    const isStyle = name === name.toLowerCase() && variety * (name.length > 2 ? 1.5 : 10) < shapes.length;
    return isStyle ? undefined : name;
  });
}

/** Programs put the same word before every id: "state_Texas". */
function withoutPrefix(namings: Naming[]): Naming[] {
  const parts = namings.map(({ name }) =>
    name ? /^((?:[a-z]+[ _])+)(\p{Lu}\p{L}.*)$/u.exec(name) : undefined,
  );
  if (parts.includes(null) || tally(parts.map((part) => part?.[1])).size !== 1) return namings;
  return namings.map((naming, at) => ({ ...naming, name: parts[at]?.[2] }));
}

/** Each shape's country. A named group is one country, unless it holds the whole map or its members are countries. */
export function namingsOf(shapes: readonly Shape[], labelOf: (element: XmlElement) => Label): Naming[] {
  const called = ({ element }: Drawn): string | undefined => labelOf(element).title ?? labelOf(element).id;
  const named = shapes.map((shape) => groupsOf(shape).filter(called));
  const sizes = tally(named.flat());
  const withAnyName = shapes.filter((shape, at) => called(shape) ?? named[at]![0]).length;
  const namedShapesIn = tally(shapes.filter(called).map(({ outer }) => outer));
  const byClass = classNames(shapes);

  const units = tally(shapes.map((shape, at) => called(shape) ?? named[at]![0])).size;
  const isLayer = (group: Drawn): boolean => {
    const size = sizes.get(group)!;
    return size > 1 && (size === withAnyName || (units <= SVG.fewLayers && size > SVG.layerShapes));
  };

  const namings = shapes.map((shape, at): Naming => {
    const groups = named[at]!.filter((group) => !isLayer(group));
    const { title, id } = labelOf(shape.element);
    const [nearest] = groups;
    const holdsPieces = (group: Drawn): boolean => {
      const label = labelOf(group.element);
      if (!id) return true;
      if (sizes.get(group) === 1)
        return (
          label.title !== undefined || likenessOf(label.id!) > likenessOf(id) || likenessOf(id) < NAME_LIKE
        );
      if (label.id && id.toLowerCase().startsWith(label.id.toLowerCase())) return true;
      if (label.title && likenessOf(id) < NAME_LIKE)
        return group.element.attributes['inkscape:groupmode'] !== 'layer';
      // Russia's two pieces stand among the other countries, where a continent would stand among groups.
      return likenessOf(id) < 1 && (namedShapesIn.get(group.outer) ?? 0) > sizes.get(group)!;
    };
    // A group with only a code may itself be a piece of one with a title.
    const isCoded = nearest && likenessOf(called(nearest)!) < NAME_LIKE;
    const titled = isCoded && groups.find((group) => labelOf(group.element).title && holdsPieces(group));
    const whole = title || !nearest || !holdsPieces(nearest) ? undefined : titled || nearest;
    const outer = whole ? groups[groups.indexOf(whole) + 1] : nearest;
    const classed = byClass[at];
    const own =
      id && classed && likenessOf(classed) >= 1 && likenessOf(id) < NAME_LIKE ? classed : (id ?? classed);
    return { name: title ?? (whole ? called(whole) : own), group: outer && called(outer) };
  });
  return withoutPrefix(namings);
}
