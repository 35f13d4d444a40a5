import type { GenericSchema, InferOutput } from 'valibot';
import { BadInput, EXIT, messageOf } from '../failure';
import { print, say } from '../output';
import { nameOf, readText } from './file';
import { checkShape, parseJson } from './parse';
import { readRecords } from './records';

/**
 * Answers each record of a JSON Lines file with one line, as soon as it is read.
 * `answer` refuses a record by throwing BadInput; the records after it are still answered.
 */
export async function answerLines<Schema extends GenericSchema>(
  file: string,
  schema: Schema,
  answer: (question: InferOutput<Schema>) => object | Promise<object>,
): Promise<void> {
  let empty = true;
  for await (const record of readRecords(readText(file))) {
    empty = false;
    let reply: object;
    try {
      reply = await answer(checkShape(schema, parseJson(record), record.line));
    } catch (error) {
      const code = error instanceof BadInput ? error.code : 'internal';
      reply = { error: { code, message: messageOf(error), line: record.line } };
      process.exitCode = EXIT.badInput;
    }
    await print(JSON.stringify(reply));
  }
  if (empty) say(`There was nothing to answer: ${nameOf(file)} is empty.`);
}
