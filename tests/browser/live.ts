import { expect } from '@playwright/test';
import { button, link } from './battles';
import { tap } from './taps';

export const tableCard = (teacher, table) => button(teacher, new RegExp(`^Table ${table} `));

/** Starts round 1 with the lesson for this age, and gives the code on the projector. */
export async function startLive(teacher, pupils, age = /From 7/) {
  await teacher.goto('./');
  await tap(link(teacher, 'For teachers'));
  await tap(button(teacher, age));
  await tap(button(teacher, 'Run it with your class'));
  await teacher.getByLabel('Paste the class list').fill(pupils.join('\n'));
  await tap(button(teacher, 'Use this list'));
  await tap(button(teacher, 'Start round 1'));
  await expect(tableCard(teacher, 1)).toContainText('No tablet yet');
  return teacher.getByRole('img', { name: /^The code/ }).textContent();
}

export async function sitAt(page, code, table, who = 'We share this tablet') {
  await page.goto(`./#/lesson/${code}`);
  await tap(button(page, `Table ${table}`));
  await tap(button(page, who));
}
