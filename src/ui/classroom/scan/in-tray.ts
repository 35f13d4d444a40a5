import { queue } from '../../../base/queue';
import type { ReadFailure } from '../../../storage/format';
import type { GameResult } from '../../../storage/result';
import type { Landing } from '../class/land-result';
import { Sightings, type Sighting } from './sightings';

export interface Handed extends Pick<Sighting, 'key' | 'progress'> {
  readonly result: GameResult;
  readonly landing: Landing;
  /** The score of a cycle went in at once, and its moves were then refused. */
  readonly isScoreAlone?: boolean;
}

/** What became of a code. */
export type Report = Handed | { readonly key: string; readonly failure: ReadFailure };

interface Hands {
  land(result: GameResult, mayReplace: boolean): Promise<Landing>;
  /** `news` is what has just happened, or null when a question has only been put aside. */
  show(questions: readonly Report[], news: Report | null): void;
}

export const isQuestion = (report: Report): boolean =>
  'landing' in report && report.landing.code === 'differs';

/** Whether the rest of a cycle would add anything to a score that has landed so. */
function wantsMoves({ code, seated }: Landing): boolean {
  return code === 'new' || code === 'differs' || (code === 'already' && !seated?.held?.game?.hasReplay);
}

/** Lands the results that a camera sees, one at a time. A question waits for the teacher while other tables go on. */
export class InTray {
  private readonly sightings = new Sightings();
  /** In the order in which they first came, so that no question moves under the teacher's finger. */
  private readonly reports = new Map<string, Report>();
  private readonly inTurn = queue();

  constructor(private readonly hands: Hands) {}

  see(text: string, now: number): Promise<void> {
    const sighting = this.sightings.see(text, now);
    return this.inTurn(() => (sighting ? this.take(sighting) : undefined));
  }

  replace(key: string): Promise<void> {
    return this.inTurn(async () => {
      const asked = this.reports.get(key);
      if (asked && 'result' in asked && isQuestion(asked))
        this.tell({ ...asked, landing: await this.hands.land(asked.result, true) });
    });
  }

  keep(key: string): Promise<void> {
    return this.inTurn(async () => {
      this.reports.delete(key);
      this.hands.show(this.questions(), null);
    });
  }

  private async take({ key, isFirst, result: read, progress }: Sighting): Promise<void> {
    if (!read.ok) return this.tell({ key, failure: read });
    const result = read.value;
    if (isFirst) {
      const landing = await this.hands.land(result, false);
      return this.tell({ key, result, landing, progress: wantsMoves(landing) ? progress : null });
    }
    const begun = this.reports.get(key);
    if (!begun || !('landing' in begun) || !begun.progress) return;
    if (progress) return this.tell({ ...begun, progress });
    const landing = await this.hands.land(result, false);
    if (begun.landing.code !== 'new' || landing.code === 'differs')
      return this.tell({ key, result, landing, progress });
    // The score that the table holds came from this very cycle.
    const isScoreAlone = !landing.seated;
    this.tell({
      key,
      result,
      landing: isScoreAlone ? landing : { ...landing, code: 'new' },
      progress,
      isScoreAlone,
    });
  }

  private tell(report: Report): void {
    if (!this.questions().some(({ key }) => key === report.key)) this.reports.delete(report.key);
    this.reports.set(report.key, report);
    this.hands.show(this.questions(), report);
  }

  private questions(): Report[] {
    return [...this.reports.values()].filter(isQuestion);
  }
}
