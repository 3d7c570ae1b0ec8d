import { Radio } from 'antd';
import { useId, type ReactNode } from 'react';
import type { ImportQuestion } from '@shared/schemas/imports';
import styles from './import.module.css';

interface QuestionProps {
  question: ImportQuestion;
  answer: string | null;
  onAnswer: (answer: string) => void;
}

/** What the file leaves open. */
export function Question({ question, answer, onAnswer }: QuestionProps): ReactNode {
  const textId = useId();
  return (
    <div className={styles.question} data-is-open={answer === null}>
      <p id={textId}>{question.message}</p>
      <Radio.Group
        aria-labelledby={textId}
        options={question.answers}
        value={answer}
        onChange={({ target }) => onAnswer(String(target.value))}
      />
    </div>
  );
}
