import { CloseOutlined } from '@ant-design/icons';
import type { ReactNode } from 'react';
import { t } from '@shared/words/say';
import { Picture } from '@renderer/entities/product/pictures/picture';
import { Sortable, useSortableItem } from '@renderer/ui/controls/sortable';
import styles from './gallery-field.module.css';

interface SortablePicturesProps {
  images: string[];
  onChange: (images: string[]) => void;
}

/** Small pictures that move by pointer, or by Space and the arrow keys. */
export function SortablePictures({ images, onChange }: SortablePicturesProps): ReactNode {
  return (
    <Sortable kind="picture" items={images} onChange={onChange}>
      <ol className={styles.tiles} aria-label={t('Pictures')}>
        {images.map((image, index) => (
          <Tile
            key={image}
            image={image}
            number={index + 1}
            onRemove={() => onChange(images.filter((other) => other !== image))}
          />
        ))}
      </ol>
    </Sortable>
  );
}

interface TileProps {
  image: string;
  number: number;
  onRemove: () => void;
}

function Tile({ image, number, onRemove }: TileProps): ReactNode {
  const { itemProps, handleProps } = useSortableItem(image);
  return (
    <li {...itemProps}>
      <button
        type="button"
        className={styles.handle}
        aria-label={t('Move picture {number}', { number })}
        {...handleProps}
      >
        <Picture image={image} size="thumb" />
      </button>
      <button
        type="button"
        className={styles.remove}
        aria-label={t('Remove picture {number}', { number })}
        onClick={onRemove}
      >
        <CloseOutlined aria-hidden />
      </button>
    </li>
  );
}
