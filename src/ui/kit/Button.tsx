import type { ComponentProps, ReactNode } from 'react';

interface Props extends ComponentProps<'button'> {
  /** `solid` is the one thing to do next; `outline` an alternative; `word` is written straight on the paper. */
  look?: 'solid' | 'outline' | 'word';
}

export function Button({ look = 'word', className = '', ...rest }: Props): ReactNode {
  return <button type="button" className={`button ${look} ${className}`} {...rest} />;
}

const ICONS = {
  undo: 'M9 5L4 10L9 15M4.5 10H14C22 10 22 20 14 20H10',
  redo: 'M15 5L20 10L15 15M19.5 10H10C2 10 2 20 10 20H14',
  plus: 'M12 5V19M5 12H19',
  minus: 'M5 12H19',
  fit: 'M4 9V4H9M15 4H20V9M20 15V20H15M9 20H4V15',
  close: 'M6 6L18 18M18 6L6 18',
  check: 'M4 13L10 19L20 6',
  erase: 'M9 5H21V19H9L2 12ZM12 9L17 15M17 9L12 15',
  hint: 'M9 17C9 13 5.5 13 5.5 9A6.5 6.5 0 0 1 18.5 9C18.5 13 15 13 15 17ZM10 21H14',
  previous: 'M15 5L8 12L15 19',
  next: 'M9 5L16 12L9 19',
  pause: 'M9 6V18M15 6V18',
  picture: 'M3 5H21V19H3ZM3 16L9 10L15 17M13 15L16 12L21 17M16.5 8.5h0',
  menu: 'M4 6H20M4 12H20M4 18H20',
} as const;

export function Icon({ icon }: { icon: keyof typeof ICONS }): ReactNode {
  return (
    <svg className="icon" viewBox="0 0 24 24" aria-hidden>
      <path d={ICONS[icon]} />
    </svg>
  );
}

export function IconButton({
  icon,
  label,
  className = '',
  ...rest
}: Props & { icon: keyof typeof ICONS; label: string }): ReactNode {
  return (
    <Button className={`icon-only ${className}`} aria-label={label} title={label} {...rest}>
      <Icon icon={icon} />
    </Button>
  );
}
