import { closestCenter, DndContext, KeyboardSensor, PointerSensor } from '@dnd-kit/core';
import { useSensor, useSensors, type Announcements, type UniqueIdentifier } from '@dnd-kit/core';
import { arrayMove, SortableContext, sortableKeyboardCoordinates } from '@dnd-kit/sortable';
import { useSortable } from '@dnd-kit/sortable';
import type { CSSProperties, HTMLAttributes, ReactNode, RefCallback } from 'react';

interface SortableProps {
  /** What one item is, for a screen reader. */
  noun: string;
  items: string[];
  onChange: (items: string[]) => void;
  children: ReactNode;
}

/** Items that move by pointer, or by Space and the arrow keys. */
export function Sortable({ noun, items, onChange, children }: SortableProps): ReactNode {
  const sensors = useSensors(
    useSensor(PointerSensor, { activationConstraint: { distance: 4 } }),
    useSensor(KeyboardSensor, { coordinateGetter: sortableKeyboardCoordinates }),
  );
  const indexOf = (id: UniqueIdentifier): number => items.indexOf(String(id));
  const placeOf = (id: UniqueIdentifier): string => `place ${indexOf(id) + 1} of ${items.length}`;
  const announcements: Announcements = {
    onDragStart: ({ active }) => `Picked up the ${noun} in ${placeOf(active.id)}.`,
    onDragOver: ({ over }) => (over ? `Over ${placeOf(over.id)}.` : undefined),
    onDragEnd: ({ over }) => (over ? `Put down in ${placeOf(over.id)}.` : 'Put back.'),
    onDragCancel: () => 'Put back.',
  };
  return (
    <DndContext
      sensors={sensors}
      collisionDetection={closestCenter}
      accessibility={{ announcements }}
      onDragEnd={({ active, over }) => {
        if (over) onChange(arrayMove(items, indexOf(active.id), indexOf(over.id)));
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
