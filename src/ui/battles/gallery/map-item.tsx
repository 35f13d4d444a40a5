import { accept } from '../../../base/outcome';
import type { Parsed } from '../../../storage/format';
import { parseKeptMap } from '../../../storage/kept-map';
import type { Item } from '../../app/shelf/kinds';
import { MapDialog } from './MapDialog';

export default function readMap(document: unknown): Parsed<Item> {
  const kept = parseKeptMap(document);
  return kept.ok ? accept({ dialog: (onClose) => <MapDialog entry={kept.value} onClose={onClose} /> }) : kept;
}
