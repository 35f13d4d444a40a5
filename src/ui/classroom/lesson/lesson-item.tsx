import { accept } from '../../../base/outcome';
import type { Parsed } from '../../../storage/format';
import { lessonId, lessonSetup, parseInvitation } from '../../../storage/lesson';
import type { Item } from '../../app/shelf/kinds';
import { JoinDialog } from './JoinDialog';

export default function readLesson(document: unknown): Parsed<Item> {
  const invitation = parseInvitation(document);
  if (!invitation.ok) return invitation;
  const { lesson, group, round } = invitation.value;
  const place = { lesson: lessonId(lesson), group, round, sums: lesson.sums, gentle: lesson.gentle };
  return accept({
    dialog: (onClose) => <JoinDialog place={place} setup={() => lessonSetup(lesson)} onClose={onClose} />,
  });
}
