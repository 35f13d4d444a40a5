import { accept } from '../../../base/outcome';
import type { Parsed } from '../../../storage/format';
import { parseKeptMap } from '../../../storage/kept-map';
import type { Enclosure } from '../../shell/enclosure';
import { MapDialog } from './MapDialog';

export default function readMap(document: unknown): Parsed<Enclosure> {
  const kept = parseKeptMap(document);
  return kept.ok ? accept({ dialog: (onClose) => <MapDialog entry={kept.value} onClose={onClose} /> }) : kept;
}
