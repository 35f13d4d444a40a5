import { expect } from '@playwright/test';
import { playMove, replay, stateOf } from '../../src/game/match/match';
import { ONLOOKER, plainSeats, tableOf } from '../../src/game/match/table';
import { CASTLES } from '../../src/game/siege/castles';
import { BALL_RADIUS } from '../../src/game/siege/field';
import { GRAVITY, launchOf, powerOf, WEAPONS } from '../../src/game/siege/launch';
import { siege } from '../../src/game/siege/rules';
import { figuresOf, PLAIN_RULES } from '../../src/game/siege/state';
import { SIEGE } from '../../src/host/siege/definition';
import { makeSave, parseSave } from '../../src/storage/save';
import { firstShot, LONGEST_PULL, SLACK, SWING } from '../../src/ui/siege/play/pull';
import { button, prompt, records } from './battles';
import { pickFile } from './files';
import { handsOn, tap } from './hands';

/** The game that is open, as it has been saved. */
export async function savedMatch(page) {
  const all = await records(page);
  const record = all.find(({ id }) => page.url().endsWith(`/${id}`)) ?? all[0];
  return parseSave(SIEGE, record.document).value.match;
}

/** A game between ready castles in which `actions` are legal and lead to a state that `isWanted`. */
export function matchWhere(actions, isWanted = () => true, seats = plainSeats([0, 1])) {
  const rules = { ...PLAIN_RULES, volcano: true, vikings: true, crossingLoses: false };
  const builds = CASTLES.slice(0, 2).map(({ castle }) => ({ type: 'build', castle }));
  for (let seed = 1; seed < 5000; seed++) {
    const setup = { table: tableOf(seats, 'off'), rules, seed };
    let match = replay(siege, setup, []);
    const play = (action) => (match = playMove(siege, match.value, action));
    for (const action of [...builds, ...actions]) {
      if (match.ok) play(action);
      while (match.ok && stateOf(match.value).phase === 'settle') play({ type: 'settle', moved: [] });
    }
    if (match.ok && isWanted(stateOf(match.value))) return match.value;
  }
  throw new Error('No seed leads there.');
}

/** Opens a game at its next decision. */
export async function openMatch(page, match) {
  await page.goto('./#/shelf');
  const content = JSON.stringify(makeSave(SIEGE, { title: '', match }));
  await pickFile(page, 'Open a file', { name: 'siege.json', content });
  await tap(button(page, 'Open this game'));
  await expect(prompt(page)).toBeVisible();
  if (SIEGE.project(match, ONLOOKER).opening) await skipTo(page, /pull back/);
}

/** The first of the shots at each enemy figure that fells one, or else the one that moves most. */
export function goodShot(physics, state) {
  const { side } = state.turn;
  const { climb } = WEAPONS.catapult;
  const start = state.lastShots[side] ?? firstShot('catapult');
  const { from } = launchOf(start, side, 'catapult', state.rules);
  const targets = figuresOf(state.pieces, 1 - side);
  let best;
  for (const lift of [BALL_RADIUS, 0, 3, -3]) {
    for (const { pose } of targets) {
      const [x, y, z] = pose.at.map((value, axis) => value - from[axis]);
      const speed = Math.sqrt((GRAVITY * x * x) / 2 / (climb * Math.abs(x) - y - lift));
      const [aim, power] = [z / x, Math.min(1, powerOf('catapult', speed))].map((value) => +value.toFixed(3));
      const shot = { ...start, aim, power };
      const { moved } = physics.shoot(
        state.pieces,
        launchOf(shot, side, 'catapult', state.rules),
        state.rules,
      );
      const after = siege.play(state, { type: 'shoot', shot, moved }).value;
      if (figuresOf(after.pieces, 1 - side).length < targets.length) return shot;
      if (!best || moved.length > best.count) best = { shot, count: moved.length };
    }
  }
  return best.shot;
}

export async function slingOn(page) {
  const { touch } = await handsOn(page);
  const grip = { x: page.viewportSize().width / 2, y: 140 };
  // The sling is only a picture, and is there when the cards can be looked at.
  const isReady = button(page, /^Cards/).and(page.locator(':enabled'));
  async function pull(right, back) {
    await isReady.waitFor();
    await touch('touchStart', grip);
    await touch('touchMove', { x: grip.x + right / 2, y: grip.y + back / 2 });
    await touch('touchMove', { x: grip.x + right, y: grip.y + back });
  }
  return {
    pull,
    cancel: () => touch('touchCancel'),
    release: () => touch('touchEnd'),
    async shoot({ aim, power }, last) {
      const turn = (last ?? firstShot('catapult')).aim - aim;
      await pull(turn / SWING.catapult, SLACK + power * LONGEST_PULL);
      await touch('touchEnd');
      await expect(isReady).toBeHidden();
    },
  };
}

/** Skips whatever is being shown, until the prompt says `words`. */
export async function skipTo(page, words) {
  await expect
    .poll(
      async () => {
        const line = await prompt(page).textContent();
        // Clicked from within, since a beat that ends by itself can take its button from under a tap.
        if (!words.test(line)) await button(page, /^(Skip|Next)$/).evaluateAll(([onward]) => onward?.click());
        return line;
      },
      { intervals: [30], timeout: 60_000 },
    )
    .toMatch(words);
}

/** Taps the picture, which passes over nothing, until the prompt says `words`. */
export async function stepTo(page, words) {
  let taps = 0;
  await expect
    .poll(
      async () => {
        const line = await prompt(page).textContent();
        // Each in another place, or they would be one double tap.
        if (!words.test(line)) await page.touchscreen.tap(30 + 60 * (taps++ % 5), 200);
        return line;
      },
      { intervals: [100], timeout: 60_000 },
    )
    .toMatch(words);
}
