import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test, vi } from 'vitest';
import { ExamplePicture } from '../../src/ui/battles/rules/ExamplePicture';

vi.mock('../../src/ui/shell/i18n', () => ({ currentLanguage: () => 'en' }));

// `npx vitest run front-picture -u` draws it again.
test('the picture on the front page is the one that the game would draw', async () => {
  const markup = renderToStaticMarkup(createElement(ExamplePicture, { step: 'attack' }));
  const rounded = markup.replace(/(\.\d\d)\d+/g, '$1');
  await expect(`${rounded}\n`).toMatchFileSnapshot('../../src/ui/app/front-picture.svg');
});
