import type { ReactNode } from 'react';
import styles from './form.module.css';

export function Labelled(props: { id: string; label: string; children: ReactNode }): ReactNode {
  return (
    <div className={styles.field}>
      <label htmlFor={props.id}>{props.label}</label>
      {props.children}
    </div>
  );
}

export function Obstacle({ text }: { text: string | null | undefined }): ReactNode {
  return (
    text && (
      <p role="alert" className={styles.problem}>
        {text}
      </p>
    )
  );
}
