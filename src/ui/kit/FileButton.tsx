import { useRef, type ReactNode } from 'react';
import { Button } from './Button';

export function FileButton({
  onFile,
  onPress,
  isCamera,
  children,
}: {
  onFile(file: File): void;
  onPress?(): void;
  /** Opens the camera, on a device that has one. */
  isCamera?: boolean;
  children: ReactNode;
}): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button look="outline" onClick={() => (input.current?.click(), onPress?.())}>
        {children}
      </Button>
      {/* No `accept`: tablets grey out every file whose ending they do not know, such as .geojson. */}
      <input
        ref={input}
        type="file"
        hidden
        {...(isCamera && { accept: 'image/*', capture: 'environment' })}
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) onFile(file);
          target.value = '';
        }}
      />
    </>
  );
}
