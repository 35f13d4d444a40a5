import { describe, expect, it } from 'vitest';
import { inlineRows, workbook } from '../classroom/roster/support';
import { answersOf, run, scratchFile } from './command';

describe('class', () => {
  it('seats an odd class, the same way for the same seed', async () => {
    const pupils = ['Anna Sample', 'Ben Example', 'Anna Sample', 'Eva Test', 'Max Muster'];
    const file = scratchFile(
      Buffer.from(workbook({ A: inlineRows(['Name'], ...pupils.map((name) => [name])) })),
    );
    const args = ['class', file, '--team-size', '2', '--seed', '7'];
    const [outcome, again] = await Promise.all([run(args), run(args)]);
    expect(again).toEqual({ status: 0, stdout: outcome.stdout, stderr: '' });
    const [answer] = answersOf(outcome);
    expect(answer).toMatchObject({ pupils, tables: [{ sides: [{ length: 2 }, { length: 3 }] }] });
    expect(answer.tables[0].sides.flat().sort()).toEqual([...pupils].sort());
  });

  it('takes columns from 1, and says on standard error what it left out', async () => {
    const outcome = await run(['class', '-', '--columns', '2,1'], 'Class 5\nAnna;Sample\nBen;Example');
    expect(answersOf(outcome)).toMatchObject([{ pupils: ['Sample Anna', 'Example Ben'] }]);
    expect(outcome.stderr).toContain('Class 5');
  });

  it('gives the reason for each row that it leaves out, and reads the sheet that is chosen', async () => {
    const B = inlineRows(['Name', 'Role'], ['Eva Test', 'Teacher'], ['Anna', 'Pupil'], ['Ben', 'Pupil']);
    const file = scratchFile(Buffer.from(workbook({ A: inlineRows(['Name'], ['Max'], ['Zoe']), B })));
    const [first, chosen] = await Promise.all([run(['class', file]), run(['class', file, '--sheet', 'B'])]);
    expect(first.stderr).toContain('Read the sheet "A"');
    expect(answersOf(chosen)).toMatchObject([{ pupils: ['Anna', 'Ben'] }]);
    expect(chosen.stderr).toBe('Left out line 2, "Eva Test": its role is "Teacher".\n');
  });

  it('says how it took doubtful commas, and can be told', async () => {
    const text = 'Mira, Tobias\nInes, Ben';
    const [guessed, told] = await Promise.all([
      run(['class', '-'], text),
      run(['class', '-', '--commas', 'within'], text),
    ]);
    expect(guessed.stderr).toContain('--commas within');
    expect(answersOf(told)).toMatchObject([{ pupils: ['Tobias Mira', 'Ben Ines'] }]);
  });

  it.each([
    ['Anna\nBen', ['--sheet', '2'], 1, 'not a workbook'],
    ['Anna Sample', [], 1, 'needs two pupils'],
    ['%PDF-1.7', [], 1, 'Save the list as .xlsx or CSV'],
    ['Anna\nBen', ['--team-size', '0'], 2, 'whole number'],
  ])('refuses %j with %j', async (input, flags, status, message) => {
    const outcome = await run(['class', '-', ...flags], input);
    expect(outcome).toMatchObject({ status, stdout: '', stderr: expect.stringContaining(message) });
  });
});
