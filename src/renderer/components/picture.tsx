import { PictureOutlined } from '@ant-design/icons';
import { useState, type ReactNode } from 'react';
import { sizedPicture, type PictureSize } from '@shared/pictures';
import { thisDevice } from '@renderer/device/this-device';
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
  // A kiosk must work with the internet down, and tells no other site what is looked at.
  const isOutOfBounds = thisDevice !== undefined && !image.startsWith('/');
  const isMissing = image === '' || isOutOfBounds || image === brokenImage;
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
