import type { ReactNode } from 'react';
import { Button, IconButton } from '../../kit/Button';
import { CountryTools } from '../board/CountryTools';
import { countryName, say } from '../words';
import { Order } from './Order';
import type { Play } from './play';
import { spaceOn } from './sheet-space';

/** Characters of a name that fit beside the tools. */
const SHORT_NAME = 14;

interface Props {
  play: Play;
}

export const mayCorrect = ({ may }: Play): boolean => may('name') || may('rub-out');

/** What can be done to the chosen country. */
function Corrections({ play, country }: Props & { country: number }): ReactNode {
  const { state, map, draft, sketch, act, may } = play;
  if (draft.isMerging) {
    return (
      <>
        <Order play={play}>{say('correct.mergeWith', { country: countryName(map, country) })}</Order>
        <Button look="outline" onClick={() => sketch({ isMerging: false })}>
          {say('lane.cancel')}
        </Button>
      </>
    );
  }
  const mayMerge = may('merge') && state.neighbours[country]!.length > 0;
  return (
    <>
      <span className="if-roomy">
        <Order play={play}>{say('correct.change', { country: countryName(map, country, SHORT_NAME) })}</Order>
      </span>
      <CountryTools
        map={map}
        country={country}
        onName={may('name') ? (name) => act({ type: 'name', country, name }) : undefined}
        onMerge={mayMerge ? () => sketch({ isMerging: true }) : undefined}
        onRubOut={may('rub-out') ? () => act({ type: 'rub-out', country }) : undefined}
      />
      <IconButton icon="close" label={say('lane.cancel')} onClick={() => sketch({ chosen: null })} />
    </>
  );
}

export function CorrectPrompt({ play }: Props): ReactNode {
  if (play.draft.chosen !== null) return <Corrections play={play} country={play.draft.chosen} />;
  return (
    <>
      <Order play={play}>{say('correct.pick')}</Order>
      <Button look="solid" onClick={() => play.setCorrecting(false)}>
        {say('correct.done')}
      </Button>
    </>
  );
}

export function DrawPrompt({ play }: Props): ReactNode {
  const { state, map, draft, sketch, act, may } = play;
  const drawn = state.holdings.length;
  const space = spaceOn(map, play.state.rules);
  if (draft.lines.length > 0) {
    return (
      <>
        <Order play={play}>{say('draw.finish')}</Order>
        <Button look="outline" onClick={() => sketch({ lines: [] })}>
          {say('draw.rubOut')}
        </Button>
      </>
    );
  }
  if (draft.chosen !== null && mayCorrect(play)) return <Corrections play={play} country={draft.chosen} />;
  const next = drawn === 0 ? 'draw.first' : state.rules.dividing ? 'draw.nextOrCut' : 'draw.next';
  const mayStop = may('stop-drawing') && (drawn >= 2 || space === 'full');
  return (
    <>
      <Order play={play}>{say(space === 'full' ? 'draw.undoOrStop' : next)}</Order>
      {space === 'open' && may('delegate') && (
        <Button
          look="outline"
          className={mayStop ? 'if-roomy' : ''}
          onClick={() => act({ type: 'delegate' })}
        >
          {say(drawn === 0 ? 'draw.allForMe' : 'draw.restForMe')}
        </Button>
      )}
      {mayStop && (
        <Button look={space === 'open' ? 'outline' : 'solid'} onClick={() => act({ type: 'stop-drawing' })}>
          {say(space === 'open' ? 'draw.stop' : 'draw.moveOn')}
        </Button>
      )}
    </>
  );
}

export function LanePrompt({ play }: Props): ReactNode {
  return (
    <>
      <Order play={play}>{say('lane.draw')}</Order>
      <Button look="outline" onClick={() => play.sketch({ isLane: false, chosen: null })}>
        {say('lane.cancel')}
      </Button>
    </>
  );
}
