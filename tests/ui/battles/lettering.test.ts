import { expect, test } from 'vitest';
import { needsUnderline } from '../../../src/ui/battles/board/lettering';

test('writing is underlined if it reads as something else from another side', () => {
  const mistakable = ['6', '9', '16', '91', '60', '69', '18', '81', '108', 'M', 'W', 'N', 'Z'];
  const plain = ['1', '8', '11', '88', '10', '100', '25', '?', 'A', 'AN'];
  expect([...mistakable, ...plain].filter(needsUnderline)).toEqual(mistakable);
});
