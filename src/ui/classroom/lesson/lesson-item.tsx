import { accept } from '../../../base/outcome';
import type { Parsed } from '../../../storage/format';
import { lessonId, lessonSetup, parseInvitation } from '../../../storage/lesson';
import type { Enclosure } from '../../shell/enclosure';
import { JoinDialog } from './JoinDialog';

export default function readLesson(document: unknown): Parsed<Enclosure> {
  const invitation = parseInvitation(document);
  if (!invitation.ok) return invitation;
  const { lesson, group, round } = invitation.value;
  const place = { lesson: lessonId(lesson), group, round, sums: lesson.sums, gentle: lesson.gentle };
  return accept({
    dialog: (onClose) => <JoinDialog place={place} setup={() => lessonSetup(lesson)} onClose={onClose} />,
  });
}
