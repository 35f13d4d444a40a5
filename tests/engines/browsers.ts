import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect } from '@playwright/test';
import puppeteer from 'puppeteer-core';

const WINDOW = { width: 1180, height: 820 };
/** Milliseconds for which a button is held, so that the page is laid out again under it, as under a finger. */
const PRESS = 60;
/** Milliseconds that a driver gets for one command. */
const PATIENCE = 60_000;

/** All that the tour needs of a browser, from a page of Puppeteer's or Playwright's. */
export function driverOf(page) {
  return {
    goto: (url) => page.goto(url),
    run: (script, value) => page.evaluate(script, value),
    async drag([first, ...rest]) {
      await page.mouse.move(first.x, first.y);
      await page.mouse.down();
      await new Promise((resolve) => setTimeout(resolve, PRESS));
      for (const { x, y } of rest) await page.mouse.move(x, y);
      await page.mouse.up();
    },
    screenshot: () => page.screenshot(),
  };
}

const output = (command) => execFileSync('sh', ['-c', command], { encoding: 'utf8' }).trim();

export async function firefox() {
  const executablePath = output('command -v firefox-esr');
  const browser = await puppeteer.launch({ browser: 'firefox', executablePath, defaultViewport: WINDOW });
  return { ...driverOf(await browser.newPage()), close: () => browser.close() };
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** A browser behind plain WebDriver. `command` starts the driver on a port, and all that it starts is ended with it. */
export async function overWebDriver(command, alwaysMatch) {
  const port = await freePort();
  const driver = spawn('sh', ['-c', command(port)], { detached: true, stdio: 'ignore' });
  const stop = () => process.kill(-driver.pid);
  const call = async (path, body, method = body ? 'POST' : 'GET') => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(PATIENCE),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  let session;
  try {
    await expect(() => call('/status'), command(port)).toPass({ timeout: 30_000, intervals: [100] });
    session = `/session/${(await call('/session', { capabilities: { alwaysMatch } })).sessionId}`;
  } catch (error) {
    if (driver.exitCode === null) stop();
    throw error;
  }
  const moveTo = ({ x, y }) => ({ type: 'pointerMove', x: Math.round(x), y: Math.round(y), duration: 0 });
  return {
    goto: (url) => call(`${session}/url`, { url }),
    run: (script, value = null) =>
      call(`${session}/execute/sync`, { script: `return (${script})(arguments[0])`, args: [value] }),
    drag([first, ...rest]) {
      const actions = [
        moveTo(first),
        { type: 'pointerDown', button: 0 },
        { type: 'pause', duration: PRESS },
        ...rest.map(moveTo),
        { type: 'pointerUp', button: 0 },
      ];
      return call(`${session}/actions`, { actions: [{ type: 'pointer', id: 'mouse', actions }] });
    },
    screenshot: async () => Buffer.from(await call(`${session}/screenshot`), 'base64'),
    close: () => call(session, undefined, 'DELETE').finally(stop),
  };
}

export function webkit() {
  const binary = output('ls /usr/lib/*/webkit2gtk-4.1/MiniBrowser');
  // Safari has WebAssembly's SIMD only from 16.4.
  const settings = 'JSC_useWasmSIMD=false NO_AT_BRIDGE=1';
  return overWebDriver(
    (port) =>
      `${settings} xvfb-run -a -s '-screen 0 1400x1000x24' dbus-run-session WebKitWebDriver --port=${port}`,
    {
      'webkitgtk:browserOptions': {
        binary,
        args: ['--automation', `--geometry=${WINDOW.width}x${WINDOW.height}`],
      },
    },
  );
}
