import { UploadOutlined } from '@ant-design/icons';
import type { UseMutationResult } from '@tanstack/react-query';
import { Button } from 'antd';
import { useState, type DragEvent, type ReactNode } from 'react';
import { LIMITS } from '@shared/limits';
import { messageOf } from '@shared/message-of';
import { Picture } from '@renderer/components/picture';
import { platform } from '@renderer/platform/current';
import { toast } from '@renderer/state/toast';
import styles from './picture-field.module.css';

interface PictureFieldProps {
  upload: UseMutationResult<string, Error, File>;
  /** These two come from the `Form.Item` around it. */
  value?: string;
  onChange?: (image: string) => void;
}

export function PictureField({ upload, value = '', onChange }: PictureFieldProps): ReactNode {
  const [isDraggedOver, setDraggedOver] = useState(false);

  const send = (file: File | null | undefined): void => {
    if (file) upload.mutate(file, { onSuccess: (image) => onChange?.(image) });
  };
  const choose = (): void => {
    platform.choosePicture().then(send, (error: unknown) => toast.error(messageOf(error)));
  };
  const allowDrop = (event: DragEvent): void => {
    event.preventDefault();
    setDraggedOver(true);
  };
  const drop = (event: DragEvent): void => {
    event.preventDefault();
    setDraggedOver(false);
    send(event.dataTransfer.files[0]);
  };

  return (
    <div
      className={styles.target}
      data-dragged-over={isDraggedOver}
      onDragOver={allowDrop}
      onDragLeave={() => setDraggedOver(false)}
      onDrop={drop}
    >
      <Picture image={value} size="card" alt="The product's picture" />
      <div className="cluster">
        <Button icon={<UploadOutlined aria-hidden />} loading={upload.isPending} onClick={choose}>
          Upload File
        </Button>
        {value && (
          <Button type="text" onClick={() => onChange?.('')}>
            Remove
          </Button>
        )}
      </div>
      <p className="muted small">
        Or drop one here: JPEG, PNG, WebP, AVIF or GIF, up to {LIMITS.pictureBytes / 2 ** 20} MB.
      </p>
    </div>
  );
}
