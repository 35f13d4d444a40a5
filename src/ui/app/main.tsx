import '@fontsource/caveat/600.css';
import { StrictMode } from 'react';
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
import { startOffline } from './offline';

void startTranslations().then(() =>
  createRoot(document.getElementById('root')!).render(
    <StrictMode>
      <App />
    </StrictMode>,
  ),
);
ignoreDoubleTaps();
startOffline();
