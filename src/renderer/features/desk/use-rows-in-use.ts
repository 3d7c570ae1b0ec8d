import { useState, type DOMAttributes } from 'react';
import { useSearchParams } from 'react-router-dom';

/** Whether the pointer, the keyboard or the side panel is on the rows, and the handlers that tell. */
export function useRowsInUse(): [boolean, DOMAttributes<HTMLElement>] {
  const [params] = useSearchParams();
  const [hasPointer, setHasPointer] = useState(false);
  const [hasKeyboard, setHasKeyboard] = useState(false);
  return [
    hasPointer || hasKeyboard || params.has('open'),
    {
      onPointerMove: () => setHasPointer(true),
      onPointerLeave: () => setHasPointer(false),
      // The focus that a click leaves behind is nobody's cursor.
      onFocus: ({ target }) => setHasKeyboard(target.matches(':focus-visible')),
      onBlur: () => setHasKeyboard(false),
    },
  ];
}
