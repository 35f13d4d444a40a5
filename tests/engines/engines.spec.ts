import { test } from '@playwright/test';
import { firefox, webkit } from './browsers';
import { tour } from './tour';

let browser;
test.afterEach(() => browser?.close());

for (const [name, start] of Object.entries({ WebKit: webkit, Firefox: firefox }))
  test(`the whole site works in ${name}`, async () => tour((browser = await start())));
