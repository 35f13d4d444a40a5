import '@fontsource/caveat/600.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import '../kit/units.css';
import '../kit/kit.css';
import '../kit/fields.css';
import '../kit/dialog.css';
import '../shell/shell.css';
import './front.css';
import '../shell/hud.css';
import '../shell/hud-sizes.css';
import '../shell/seating.css';
import { pause } from '../../base/pause';
import { ignoreDoubleTaps } from '../kit/double-taps';
import { keepSoundAwake } from '../kit/sounds';
import { App } from './App';
import { startTranslations } from '../shell/i18n';
import { prefetchBattles } from './games';
import { startOffline } from './offline';

/** Milliseconds. A tab that opens in the background is not painted. */
const LONGEST_WAIT = 3000;

const firstPaint = (): Promise<void> =>
  new Promise((resolve) =>
    new PerformanceObserver(
      (list) => list.getEntriesByName('first-contentful-paint').length > 0 && resolve(),
    ).observe({ type: 'paint', buffered: true }),
  );

/** Resolves when the first page has been painted, in its handwriting. Until then it has the line to itself. */
async function showApp(element: HTMLElement): Promise<void> {
  await startTranslations();
  createRoot(element).render(
    <StrictMode>
      <App />
    </StrictMode>,
  );
  await Promise.race([firstPaint(), pause(LONGEST_WAIT)]);
  await document.fonts.ready;
}

// public/start-check.js takes it away in a browser that is too old.
const element = document.getElementById('root');
if (element) {
  ignoreDoubleTaps();
  keepSoundAwake();
  startOffline(showApp(element).then(prefetchBattles));
}
