import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Castle } from '../../../game/siege/building';
import { playSound } from '../../kit/sounds';
import { hasWallsLeft, siteOf, spare, withoutPiece, withStep, type Site } from './site';
import { KINDS, type Tool } from './Tray';
import { useCastleDraft, type CastleDraft } from './use-castle-draft';
import { usePlacer, type Placer } from './use-placer';

interface Workshop {
  draft: CastleDraft;
  placer: Placer;
  tool: Tool;
  /** What the last change led to, or why it was refused. */
  remark: { text: string; isProblem: boolean } | null;
  /** The step whose piece would be picked up by the keyboard. */
  chosen: number | null;
  choose(tool: Tool): void;
  point(step: number): void;
  take(piece: number): void;
  replace(castle: Castle): void;
}

function refusalOf({ pieces }: Site, tool: Tool): 'none-left' | 'walls-first' | null {
  if (tool === 'take') return null;
  if (spare(pieces, tool).length === 0) return 'none-left';
  return tool === 'figure' && hasWallsLeft(pieces) ? 'walls-first' : null;
}

/** The builder's hand: it holds what was asked for while that lasts, and otherwise the next piece of the kit. */
export function useWorkshop(side: number, turn: number): Workshop {
  const { t } = useTranslation('siege-build');
  const draft = useCastleDraft(side);
  const { site } = draft;
  const [wish, setWish] = useState<Tool | null>(null);
  const [said, setSaid] = useState<{ about: Site; text: string; isProblem: boolean } | null>(null);
  const [pointed, setPointed] = useState<{ at: Site; step: number } | null>(null);
  const isUsable = (tool: Tool): boolean =>
    tool === 'take' ? site.castle.length > 0 : !refusalOf(site, tool);
  const tool = wish && isUsable(wish) ? wish : (KINDS.find(isUsable) ?? 'take');

  const change = (next: Site, expected: number): void => {
    const more = expected - next.castle.length;
    if (more > 0) setSaid({ about: next, text: t('build.cameOff', { more }), isProblem: false });
    draft.change(next);
    playSound('knock');
  };
  const piece = tool === 'take' ? null : spare(site.pieces, tool)[0]!;
  const placer = usePlacer({
    piece,
    pieces: site.pieces,
    turn,
    onPlace: (placement) =>
      change(withStep(side, site, { kind: piece!.kind, ...placement }), site.castle.length + 1),
  });
  return {
    draft,
    placer,
    tool,
    remark: said?.about === site && !(said.isProblem && (placer.scene.ghost ?? placer.problem)) ? said : null,
    chosen: tool === 'take' && pointed?.at === site ? pointed.step : null,
    point: (step) => setPointed({ at: site, step }),
    choose(wanted) {
      const refusal = refusalOf(site, wanted);
      placer.dismiss();
      setSaid(refusal && { about: site, text: t(`refusals.${refusal}`), isProblem: true });
      if (!refusal) setWish(wanted);
    },
    take(id) {
      const taken = site.standing.find((other) => other.id === id);
      if (!taken) return;
      change(withoutPiece(side, site, id), site.castle.length - 1);
      setWish(KINDS.find((kind) => kind === taken.kind)!);
    },
    replace(castle) {
      change(siteOf(side, castle), castle.length);
      setWish(null);
    },
  };
}
