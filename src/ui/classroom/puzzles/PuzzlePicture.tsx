import type { ComponentProps, ReactNode } from 'react';
import type { Puzzle } from '../../../classroom/puzzles';
import { plainSeats } from '../../../game/match/table';
import { looksOf } from '../../battles/board/looks';
import { MapPicture } from '../../battles/board/MapPicture';
import './puzzles.css';

const RED_AND_BLUE = { seats: plainSeats([0, 1]) };

interface Props extends Omit<ComponentProps<typeof MapPicture>, 'looks'> {
  puzzle: Puzzle;
  chosen?: number;
}

export function PuzzlePicture({ puzzle: { map, state }, chosen, ...rest }: Props): ReactNode {
  const looks = looksOf(map, state.holdings, RED_AND_BLUE).map((look, country) =>
    country === chosen ? { ...look, glow: 'highlighter' as const } : look,
  );
  return <MapPicture looks={looks} lanes={map.seaLanes} {...rest} />;
}
