import '@fontsource/caveat/600.css';
import { StrictMode } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import '../kit/kit.css';
import '../kit/fields.css';
import '../kit/dialog.css';
import '../shell/shell.css';
import './front.css';
import '../shell/hud.css';
import '../shell/seating.css';
import { ignoreDoubleTaps } from '../kit/double-taps';
import { App } from './App';
import { startTranslations } from '../shell/i18n';
import { prefetchBattles } from './games';
import { startOffline } from './offline';

/** Resolves when the first page has been painted, in its handwriting. Until then it has the line to itself. */
async function showApp(): Promise<void> {
  await startTranslations();
  const root = createRoot(document.getElementById('root')!);
  flushSync(() =>
    root.render(
      <StrictMode>
        <App />
      </StrictMode>,
    ),
  );
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  await document.fonts.ready;
}

ignoreDoubleTaps();
void showApp().then(prefetchBattles);
startOffline();
