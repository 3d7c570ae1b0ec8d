import { closestCenter, DndContext, KeyboardSensor, PointerSensor } from '@dnd-kit/core';
import { useSensor, useSensors, type Announcements, type UniqueIdentifier } from '@dnd-kit/core';
import { arrayMove, SortableContext, sortableKeyboardCoordinates } from '@dnd-kit/sortable';
import { useSortable } from '@dnd-kit/sortable';
import type { CSSProperties, HTMLAttributes, ReactNode, RefCallback } from 'react';
import { t } from '@shared/words/say';

interface SortableProps {
  /** What one item is, for a screen reader. */
  kind: 'picture' | 'value' | 'stop';
  items: string[];
  onChange: (items: string[], moved: string) => void;
  children: ReactNode;
}

/** Items that move by pointer, or by Space and the arrow keys. */
export function Sortable({ kind, items, onChange, children }: SortableProps): ReactNode {
  const sensors = useSensors(
    useSensor(PointerSensor, { activationConstraint: { distance: 4 } }),
    useSensor(KeyboardSensor, { coordinateGetter: sortableKeyboardCoordinates }),
  );
  const indexOf = (id: UniqueIdentifier): number => items.indexOf(String(id));
  const placeOf = (id: UniqueIdentifier): number => indexOf(id) + 1;
  const count = items.length;
  const announcements: Announcements = {
    onDragStart: ({ active }) =>
      t(
        'Picked up the {kind, select, picture {picture} stop {stop} other {value}} in place {place} of {count}.',
        { kind, place: placeOf(active.id), count },
      ),
    onDragOver: ({ over }) =>
      over ? t('Over place {place} of {count}.', { place: placeOf(over.id), count }) : undefined,
    onDragEnd: ({ over }) =>
      over
        ? t('Put down in place {place} of {count}.', { place: placeOf(over.id), count })
        : t('Put back.'),
    onDragCancel: () => t('Put back.'),
  };
  return (
    <DndContext
      sensors={sensors}
      collisionDetection={closestCenter}
      accessibility={{
        announcements,
        screenReaderInstructions: {
          draggable: t(
            'Press Space to pick it up, the arrow keys to move it, and Space to put it down.',
          ),
        },
      }}
      onDragEnd={({ active, over }) => {
        if (!over || over.id === active.id) return;
        onChange(arrayMove(items, indexOf(active.id), indexOf(over.id)), String(active.id));
      }}
    >
      <SortableContext items={items}>{children}</SortableContext>
    </DndContext>
  );
}

interface SortableItem {
  itemProps: { ref: RefCallback<HTMLElement>; style: CSSProperties; 'data-dragging': boolean };
  /** For the button that it is moved by. */
  handleProps: HTMLAttributes<HTMLElement>;
}

export function useSortableItem(id: string): SortableItem {
  const { attributes, listeners, setNodeRef, transform, transition, isDragging } = useSortable({
    id,
  });
  const moved = transform ? `translate(${transform.x}px, ${transform.y}px)` : undefined;
  const style = { transform: moved, transition };
  return {
    itemProps: { ref: setNodeRef, style, 'data-dragging': isDragging },
    handleProps: { ...attributes, ...listeners },
  };
}
