import { expect, test } from 'vitest';
import { MAX_PUPILS, readRoster } from '../../../src/classroom/roster';
import { read } from './support';

const PUPILS = ['Anna Sample', 'Ben Example', 'Anna Sample'];

/** A line for each pupil, with F, L and N standing for the first name, the last name and the number. */
function list(pattern: string): string {
  const line = (pupil: string, at: number) => {
    const [F, L] = pupil.split(' ');
    return pattern.replace(/\b[FLN]\b/g, (key) => ({ F, L, N: `${at + 1}` })[key]!);
  };
  return `${PUPILS.map(line).join('\n')}\n`;
}

test.each([
  ['', 'F L'],
  ['', 'N. F L'],
  ['', 'N) L, F'],
  ['', '• F\u00a0L'],
  ['', '- F L'],
  ['', 'N\tF L'],
  ['', 'L, F'],
  ['', '"L, F"'],
  ['', 'F,L'],
  ['', 'F L,'],
  ['', 'N;L;F;5a;w;01.02.2015'],
  ['', 'Year 5,F,L,F.N@example.org'],
  ['', 'Blue;F;L'],
  ['No;First;Last', '#REF!;F;L'],
  ['', 'F L;Carol Parent N'],
  ['Name', 'F L'],
  ['Name', 'L, F'],
  ['Pupils', 'F L'],
  ['Class 5B\nSample Primary School\n', 'F L'],
  ['Maths club\n', 'F L'],
  ['Maths club', 'N. F L'],
  ['First name,Last name', 'F,L'],
  ['sep=|\nSURNAME|FORENAME', 'L|F'],
  ['Surname, Name', 'L, "F"'],
  ['student_id,last_name,firstName,Parent first name', 'N,L,F,Carol'],
  ["Teacher name,Student's name,E-mail", 'Carol Teacher,F L,F.N@example.org'],
  ['Name (parent),Name (pupil)', 'Carol Parent,F L'],
  ['Student,Name', 'N,F L'],
  ['Name,First name,Class', 'F L,F,5'],
  ['"Name (Last, First)",Class', '"L, F",5'],
  ['Code,Who', 'N,F L'],
  ['Class,Guardian,Entrant,Gender', '5,Carol Parent,F L,f'],
  ['Klassenliste 5a, Schuljahr 2026;;\nLehrer:;Frau Muster;\n;;\nNr.;Name;Vorname', 'N;L;F'],
  ['Name, Vorname;Klasse', 'L, F;5a'],
  ['Name der Mutter\tVorname des Kindes\tFamilienname', 'Muster\tF\tL'],
  ['Schüler/in;Klasse', 'F L;5a'],
  ['Lp.;NAZWISKO;IMIĘ;Drugie imię', 'N;L;F;Maria'],
  ['Imię i nazwisko rodzica;Imię i nazwisko ucznia', 'Ewa Testowa;F L'],
  ['Nr;Nazwisko i imię', 'N;L F'],
  ['№;Фамилия;Имя;Отчество', 'N;L;F;Ивановна'],
  ['№ п/п;Ф.И.О. ученика;ФИО родителя', 'N;L F Ивановна;Тестова Мария'],
  ['Имя', 'F L'],
  ['| First | Last |\n|---|---|', '| F | L |'],
  ['First,Last,Notes', 'F,L,"one; ""two"",\nthree"'],
])('%j above %j', async (top, pattern) => {
  for (const [ending, footer] of [
    ['\n', ''],
    ['\r\n', '\nTotal: 3\nPrinted on 2026-09-01'],
    ['\r', 'Итого 3'],
  ]) {
    const text = `${top && `${top}\n`}${list(pattern)}${footer}`.replaceAll('\n', ending!);
    expect((await read(text)).pupils).toEqual(PUPILS);
  }
});

test.each([
  [['=1+1', '+SUM(A1)', '-2+3', '@sample', '<b>Ben</b>', '=HYPERLINK("a","b")', '__proto__']],
  [['Tom Lehrer', 'Zed Page', 'Zed Last', 'Kind', 'Sam Sample, Jr.', '"Ace" Sample']],
  [['Pupil 1', 'Pupil 2', 'Pupil 1000']],
  [['Student A', 'Student I', 'Schüler 3']],
  [['样本', 'مثال تجريبي', "O'Sample-Test"]],
])('keeps %j as written', async (names) => {
  const cells = names.map((name, at) => `${at},"${name.replaceAll('"', '""')}"`);
  expect((await read(names.join('\n'))).pupils).toEqual(names);
  expect((await read(['No,Name', ...cells].join('\n'))).pupils).toEqual(names);
});

test('keeps a pupil whose name is a word of titles, where the row is like the others', async () => {
  const { pupils } = await read('First,Last\nZed,School\nTotal,Sample\nAnna,Last\nTotal,3');
  expect(pupils).toEqual(['Zed School', 'Total Sample', 'Anna Last']);
});

test.each([
  'Anna Sample, Ben Example, Anna Sample',
  `${';\n'.repeat(70)}Anna;Sample\nBen;Example\nAnna;Sample`,
  '```csv\nAnna,Sample\nBen,Example\nAnna,Sample\n```',
  '\u001b[32mAnna Sample\u001b[0m\nBen Example\nAnna Sample',
  'Anna Sample,n/a\nBen Example,5\nAnna Sample,5',
  '"Anna\nSample"\nBen Example\nAnna Sample',
  '\nAnna Sample\n\nBen Example\n\n\nAnna Sample\n',
  'Name;Class\nAnna Sample;5\nName;Class\nBen Example;5\n;\nAnna Sample;5\nGrand total;3',
])('reads %j', async (text) => {
  expect((await read(text)).pupils).toEqual(PUPILS);
});

test.each(['#N/A', '#NV', '#N/D!', '#Н/Д', '#ЗНАЧ!', '#NAME?', '#DIV/0!', 'Err:502'])(
  '%s is no pupil',
  async (error) => {
    // A form that looks its names up has more rows than the class has pupils.
    const spare = `5a;${error};${error}\n`.repeat(5);
    expect(await read(`Class;First;Last\n${list('5a;F;L')}${spare}`)).toMatchObject({
      pupils: PUPILS,
      leftOut: { length: 5 },
    });
    expect((await read(`${list('F L')}${error}`)).pupils).toEqual(PUPILS);
  },
);

test('composes accents and drops what cannot be seen', async () => {
  expect((await read(' Zoe\u0308\u200b  Sample \nBen')).pupils).toEqual(['Zoë Sample', 'Ben']);
});

test.each([
  ['First,Last\nAnna,Sample', []],
  ['Sample,Anna\nExample,Ben', ['order-guessed']],
  ['First,Last\nAnna,Sample\nBen,', ['part-missing']],
  ['Name,Class\nSample, Anna,5', ['columns-guessed']],
  ['First,Last\nAnna,\nBen,', ['columns-guessed']],
  ['Name,E-mail\nAnna Sample,a@example.org\nBen Example,b@example.org\nZed Other,', ['unlike-others']],
  ['Nazwisko i imię\nSample Zed Anna\nExample Ben', ['names-turned', 'surname-guessed']],
  ['Anna Sample\nExample, Ben', ['names-turned']],
  ['Тестова Анна\nПримеров Иван', ['order-kept']],
  ['J\uFFFDrg\nAnna', ['damaged-letters']],
])('says what it assumed of %j', async (text, codes) => {
  expect((await read(text)).codes).toEqual(codes);
});

test('offers the columns, and takes those that are chosen', async () => {
  expect(await read('Name;;Vorname\nSample;;Anna', { columns: [0, 2] })).toMatchObject({
    pupils: ['Sample Anna'],
    used: [0, 2],
    columns: [
      { index: 0, header: 'Name', sample: 'Sample' },
      { index: 2, header: 'Vorname', sample: 'Anna' },
    ],
  });
  expect(await readRoster('Anna\nBen', { columns: [1] })).toMatchObject({ code: 'no-such-column' });
});

test('reads the largest list, and refuses one pupil more', async () => {
  const text = `First,Last\n${'Anna,Sample\n'.repeat(MAX_PUPILS)}`;
  expect((await read(text)).pupils).toHaveLength(MAX_PUPILS);
  expect(await readRoster(`${text}Ben,Example`)).toMatchObject({ code: 'too-many' });
});

test.each([
  [' \n\n', 'empty', {}],
  ['First,Last\n', 'no-names', {}],
  ['1,2\n3,4', 'no-names', {}],
  ['First,Last\nAnna,Sample\n"Ben,Example\nEva,Test', 'broken-quotes', { line: 3 }],
  [`Anna\n${'x'.repeat(300)}\nBen`, 'long-name', { line: 2 }],
])('refuses %j', async (text, code, values) => {
  expect(await readRoster(text)).toMatchObject({ ok: false, code, values });
});
