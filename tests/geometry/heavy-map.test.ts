import { expect, it } from 'vitest';
import { unionOf } from '../../src/geometry/outline';
import { islandsMap } from './import/awkward-shapes';

it('the coast of a map with thousands of islets is one main land, and every islet as it is', () => {
  const shapes = islandsMap(20_000).countries.map(({ polygons }) => polygons);
  const islets = new Set(shapes.flatMap((polygons) => polygons.slice(1)));
  const coast = unionOf(shapes);
  expect(coast).toHaveLength(islets.size + 1);
  expect(coast.filter((part) => !islets.has(part)).map((part) => part.map(({ length }) => length))).toEqual([
    [5],
  ]);
});
