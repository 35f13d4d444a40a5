import { MAX_RECORD_LENGTH, PATIENCE_MS } from '../limits';
import { balanceOf } from './brackets';
import { LineSplitter, type Passage } from './lines';

/** A record whose brackets have not closed yet. */
interface OpenRecord {
  readonly line: number;
  readonly indent: number;
  /** It began with a bracket on a line of its own, as the output of pretty-printers does. */
  readonly pretty: boolean;
  indented: boolean;
  depth: number;
  length: number;
  lines: string[];
}

const indentOf = (text: string): number => text.search(/\S/);

/**
 * Gathers lines into records. A line with open brackets is either cut short or the start of a longer
 * object, and a cut line must not swallow the good ones after it, so the layout decides.
 */
class RecordGatherer {
  private open: OpenRecord | undefined;
  private seenWholeLine = false;

  /** Whether the held lines may be either cut-off records or the start of one that spans several lines. */
  get inDoubt(): boolean {
    return this.open !== undefined && !this.open.pretty && !this.open.indented;
  }

  *push({ line, text }: Passage): Generator<Passage> {
    if (text === null) {
      if (this.open?.pretty) return yield* this.grow(this.open, MAX_RECORD_LENGTH);
      yield* this.giveUp();
      return yield { line, text };
    }
    if (this.open && startsAnother(this.open, text)) yield* this.giveUp();
    if (this.open) yield* this.extend(this.open, text);
    else if (text.trim() !== '') yield* this.begin(line, text);
  }

  /** Releases an unclosed record: whole if it was laid out as one object, otherwise line by line. */
  *giveUp(): Generator<Passage> {
    const { open } = this;
    this.open = undefined;
    if (!open || open.length > MAX_RECORD_LENGTH) return;
    if (open.indented) return yield { line: open.line, text: open.lines.join('\n') };
    for (const [offset, text] of open.lines.entries()) {
      if (text.trim() !== '') yield { line: open.line + offset, text };
    }
  }

  private *begin(line: number, text: string): Generator<Passage> {
    const { opened, endsInString } = balanceOf(text);
    const pretty = /^[{[]$/.test(text.trim());
    const mayWrap = !this.seenWholeLine && !endsInString && /^\s*[{[]/.test(text);
    if (opened > 0 && (pretty || mayWrap)) {
      const indent = indentOf(text);
      this.open = {
        line,
        indent,
        pretty,
        indented: false,
        depth: opened,
        length: text.length,
        lines: [text],
      };
      return;
    }
    this.seenWholeLine = true;
    yield { line, text };
  }

  private *extend(open: OpenRecord, text: string): Generator<Passage> {
    open.depth += balanceOf(text).opened;
    open.indented ||= indentOf(text) > open.indent;
    open.lines.push(text);
    yield* this.grow(open, text.length + 1);
    if (open.depth > 0) return;
    this.open = undefined;
    if (open.length <= MAX_RECORD_LENGTH) yield { line: open.line, text: open.lines.join('\n') };
  }

  private *grow(open: OpenRecord, characters: number): Generator<Passage> {
    const fitted = open.length <= MAX_RECORD_LENGTH;
    open.length += characters;
    if (open.length <= MAX_RECORD_LENGTH) return;
    open.lines = [];
    if (fitted) yield { line: open.line, text: null };
  }
}

function startsAnother(open: OpenRecord, text: string): boolean {
  const indent = indentOf(text);
  if (text[indent] !== '{' || indent > open.indent) return false;
  // Pretty-printing with no indentation puts inner objects at the margin too.
  const awaitsValue = /[:[,]$/.test(open.lines.at(-1)?.trimEnd() ?? '');
  return !(open.pretty && !open.indented && awaitsValue);
}

function staysSilent(arrival: Promise<unknown>): Promise<boolean> {
  return new Promise((resolve) => {
    // On a busy machine timers run before waiting input is read, so the input gets one more turn.
    const timer = setTimeout(() => setImmediate(resolve, true), PATIENCE_MS);
    const arrived = (): void => {
      clearTimeout(timer);
      resolve(false);
    };
    arrival.then(arrived, arrived);
  });
}

/** The records of a JSON Lines text, each as soon as it is complete. They are not yet known to be JSON. */
export async function* readRecords(pieces: AsyncIterator<string>): AsyncGenerator<Passage> {
  const splitter = new LineSplitter();
  const gatherer = new RecordGatherer();
  for (;;) {
    const arrival = pieces.next();
    // A bot that has sent a cut line is waiting for its answer, and will send nothing until it has one.
    if (gatherer.inDoubt && !splitter.midLine && (await staysSilent(arrival))) yield* gatherer.giveUp();
    const piece = await arrival;
    for (const line of piece.done ? splitter.endLine() : splitter.push(piece.value)) {
      for (const record of gatherer.push(line)) yield record;
    }
    if (piece.done) return yield* gatherer.giveUp();
  }
}
