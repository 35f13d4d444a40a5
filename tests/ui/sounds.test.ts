import { beforeEach, expect, test, vi } from 'vitest';

let contexts;
let isInGesture;
let page;
let sounds;

/** As in Safari, where audio starts only during a gesture. */
class Audio {
  state = 'suspended';
  currentTime = 0;
  sampleRate = 8;
  heard = 0;
  constructor() {
    contexts.push(this);
  }
  createBuffer = () => ({ length: 8, copyToChannel() {} });
  resume = async () => void (isInGesture && (this.state = 'running'));
  close = async () => void (this.state = 'closed');
}

class Node {
  gain = { setValueCurveAtTime() {} };
  constructor(readonly context) {}
  connect = () => this;
  start = () => this.context.state === 'running' && this.context.heard++;
}

function touch() {
  isInGesture = true;
  window.dispatchEvent(new Event('touchend'));
  isInGesture = false;
}

function setHidden(hidden) {
  page.hidden = hidden;
  page.dispatchEvent(new Event('visibilitychange'));
}

function isHeard() {
  const before = contexts.at(-1)?.heard;
  sounds.playSound('knock');
  contexts.at(-1).currentTime += 1;
  return contexts.at(-1).heard > before;
}

beforeEach(async () => {
  [contexts, isInGesture, page] = [[], false, new EventTarget()];
  vi.stubGlobal('window', Object.assign(new EventTarget(), { AudioContext: Audio }));
  vi.stubGlobal('document', page);
  vi.stubGlobal('navigator', {});
  vi.stubGlobal('AudioContext', Audio);
  for (const name of ['AudioBufferSourceNode', 'GainNode', 'BiquadFilterNode']) vi.stubGlobal(name, Node);
  sounds = await import('../../src/ui/kit/sounds');
  sounds.keepSoundAwake();
  setHidden(true);
  setHidden(false);
  sounds.playSound('ink');
  touch();
  expect(isHeard()).toBe(true);
});

test.each(['interrupted', 'suspended', 'closed'])(
  'sound that was %s comes back with the next touch',
  (state) => {
    contexts[0].state = state;
    touch();
    expect(isHeard()).toBe(true);
  },
);

test('after a sleep the old audio is not trusted, though it claims to be running', () => {
  setHidden(true);
  sounds.playSound('cross');
  setHidden(false);
  touch();
  expect(isHeard()).toBe(true);
  expect(contexts.map(({ state }) => state)).toEqual(['closed', 'running']);
});
