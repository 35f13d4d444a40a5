import { describe, expect, it } from 'vitest';
import { fixture } from '../geometry/import/made-files';
import { area, box, collection, packaged } from '../geometry/import/support';
import { answersOf, run, scratchFile } from './command';

describe('import', () => {
  it('prints names, borders, lanes and notes', async () => {
    const file = collection(area('West', box(0, 0)), area('East', box(10, 0)), area('', box(25, 0, 3)));
    const outcome = await run(['import', scratchFile(JSON.stringify(file))]);
    expect(outcome).toMatchObject({ status: 0, stderr: '' });
    expect(answersOf(outcome)).toMatchObject([
      {
        countries: [{ label: 'A', name: 'West' }, { name: 'East' }, { label: 'C', name: 'C' }],
        borders: [['A', 'B']],
        seaLanes: [['B', 'C']],
        notes: ['Found no name for 1, and used the label: C.'],
      },
    ]);
  });

  it('offers the flags that make too many districts fit, and takes them', async () => {
    const file = scratchFile(fixture('districts-with-state.geojson'));
    const { status, stderr } = await run(['import', file]);
    expect(status).toBe(1);
    expect(stderr).toContain('\n  --group-by state (2 countries)\n  --only state=North (or South)\n');
    const narrowed = ['--only', 'state=north', '--only', 'district=D0', '--only', 'district=D1'];
    expect(answersOf(await run(['import', file, ...narrowed]))).toMatchObject([
      { countries: [{ name: 'D0' }, { name: 'D1' }], nameField: 'district' },
    ]);
    expect(answersOf(await run(['import', file, '--group-by', 'state']))[0].countries).toHaveLength(2);
    expect((await run(['import', file, '--only', 'North'])).status).toBe(2);
  });

  it.each(['two-areas.kml', 'shapefile.zip'])('reads %s from standard input', async (name) => {
    expect(answersOf(await run(['import', '-'], fixture(name)))[0].countries[1].name).toBe('Birch');
  });

  it.each([
    [['--object', 'cities'], 'one of: counties, states, nation'],
    [['--object', 'counties'], 'at most 200'],
    [['--name-field', 'title'], 'one of: name'],
  ])('explains %j', async (flags, message) => {
    const outcome = await run(['import', '-', ...flags], packaged('us-atlas/counties-10m.json'));
    expect(outcome).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining(message) });
  });
});
