import type { ReactNode } from 'react';
import { accept } from '../../../base/outcome';
import type { Parsed } from '../../../storage/format';
import { tagOf, lessonSetup, parseInvitation, type Invitation } from '../../../storage/lesson';
import type { Enclosure } from '../../shell/enclosure';
import { WhichTable } from './WhichTable';

/** Asks for the table, and opens the game that the teacher's code describes. */
export function InvitedDialog({
  invitation,
  onClose,
}: {
  invitation: Invitation;
  onClose(): void;
}): ReactNode {
  const { lesson, group, round, redraws } = invitation;
  const place = { ...tagOf(lesson), group, round, ...(redraws && { redraws }) };
  return <WhichTable place={place} setup={() => lessonSetup(lesson)} onClose={onClose} />;
}

export default function readLesson(document: unknown): Parsed<Enclosure> {
  const invitation = parseInvitation(document);
  if (!invitation.ok) return invitation;
  return accept({ dialog: (onClose) => <InvitedDialog invitation={invitation.value} onClose={onClose} /> });
}
