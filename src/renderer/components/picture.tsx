import { PictureOutlined } from '@ant-design/icons';
import { useState, type ReactNode } from 'react';
import { sizedPicture, type PictureSize } from '@shared/pictures';
import styles from './picture.module.css';

interface PictureProps {
  image: string;
  size: PictureSize;
  /** Leave it out where the product's name stands beside the picture. */
  alt?: string;
}

/** A product's picture in a square, or a stand-in where it has none or it fails to load. */
export function Picture({ image, size, alt = '' }: PictureProps): ReactNode {
  const [brokenImage, setBrokenImage] = useState('');
  const isMissing = image === '' || image === brokenImage;
  return (
    <span className={styles.frame} data-size={size}>
      {isMissing ? (
        <PictureOutlined aria-label="No picture" aria-hidden={alt === ''} />
      ) : (
        <img
          src={sizedPicture(image, size)}
          alt={alt}
          loading={size === 'full' ? 'eager' : 'lazy'}
          referrerPolicy="no-referrer"
          onError={() => setBrokenImage(image)}
        />
      )}
    </span>
  );
}
