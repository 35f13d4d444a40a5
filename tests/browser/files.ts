import { readFileSync } from 'node:fs';
import { button } from './battles';
import { tap } from './hands';

/** Opens a file, given by its path or as `{ name, content }`, with the button called `label`. */
export async function pickFile(page, label, file) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), tap(button(page, label))]);
  await chooser.setFiles(
    typeof file === 'string' ? file : { name: file.name, mimeType: '', buffer: Buffer.from(file.content) },
  );
}

/** The file that the button called `label` downloads. */
export async function downloaded(page, label) {
  const [file] = await Promise.all([page.waitForEvent('download'), tap(button(page, label))]);
  return { name: file.suggestedFilename(), content: readFileSync(await file.path()) };
}
