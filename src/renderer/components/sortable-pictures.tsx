import { CloseOutlined } from '@ant-design/icons';
import { closestCenter, DndContext, KeyboardSensor, PointerSensor } from '@dnd-kit/core';
import { useSensor, useSensors, type Announcements, type UniqueIdentifier } from '@dnd-kit/core';
import { arrayMove, SortableContext, sortableKeyboardCoordinates } from '@dnd-kit/sortable';
import { useSortable } from '@dnd-kit/sortable';
import type { ReactNode } from 'react';
import styles from './gallery-field.module.css';
import { Picture } from './picture';

interface SortablePicturesProps {
  images: string[];
  onChange: (images: string[]) => void;
}

/** Small pictures that move by pointer, or by Space and the arrow keys. */
export function SortablePictures({ images, onChange }: SortablePicturesProps): ReactNode {
  const sensors = useSensors(
    useSensor(PointerSensor, { activationConstraint: { distance: 4 } }),
    useSensor(KeyboardSensor, { coordinateGetter: sortableKeyboardCoordinates }),
  );
  const indexOf = (id: UniqueIdentifier): number => images.indexOf(String(id));
  const placeOf = (id: UniqueIdentifier): string => `place ${indexOf(id) + 1} of ${images.length}`;
  const announcements: Announcements = {
    onDragStart: ({ active }) => `Picked up the picture in ${placeOf(active.id)}.`,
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
        if (over) onChange(arrayMove(images, indexOf(active.id), indexOf(over.id)));
      }}
    >
      <SortableContext items={images}>
        <ol className={styles.tiles} aria-label="Pictures">
          {images.map((image, index) => (
            <Tile
              key={image}
              image={image}
              number={index + 1}
              onRemove={() => onChange(images.filter((other) => other !== image))}
            />
          ))}
        </ol>
      </SortableContext>
    </DndContext>
  );
}

interface TileProps {
  image: string;
  number: number;
  onRemove: () => void;
}

function Tile({ image, number, onRemove }: TileProps): ReactNode {
  const { attributes, listeners, setNodeRef, transform, transition, isDragging } = useSortable({
    id: image,
  });
  const moved = transform ? `translate(${transform.x}px, ${transform.y}px)` : undefined;
  return (
    <li ref={setNodeRef} style={{ transform: moved, transition }} data-dragging={isDragging}>
      <button
        type="button"
        className={styles.handle}
        aria-label={`Move picture ${number}`}
        {...attributes}
        {...listeners}
      >
        <Picture image={image} size="thumb" />
      </button>
      <button
        type="button"
        className={styles.remove}
        aria-label={`Remove picture ${number}`}
        onClick={onRemove}
      >
        <CloseOutlined aria-hidden />
      </button>
    </li>
  );
}
