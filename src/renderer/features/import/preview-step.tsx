import { Alert, Button, Checkbox, Spin } from 'antd';
import type { ReactNode } from 'react';
import { countOf } from '@shared/count-of';
import { IMPORT_FORMATS } from '@shared/import-fields';
import type { ImportJob } from '@shared/schemas/import-jobs';
import type { ImportPreview } from '@shared/schemas/imports';
import { Panel } from '@renderer/components/panel';
import { StickyActions } from '@renderer/components/sticky-actions';
import { describeCounts } from './describe-counts';
import { chooseFile, type FileTaker } from './file-step';
import { isAtWork, useApply, useChoose, useDiscard } from './import-api';
import styles from './import.module.css';
import { PreviewLists } from './preview-lists';
import { Question } from './question';

interface PreviewStepProps extends FileTaker {
  job: ImportJob;
  preview: ImportPreview;
  onColumns: () => void;
}

export function PreviewStep({ job, preview, onColumns, onFile }: PreviewStepProps): ReactNode {
  const choose = useChoose(job);
  const apply = useApply(job);
  const discard = useDiscard(job);
  const { layout, questions, problemCount, products, variants, created, updated } = preview;
  const isChecking = choose.isPending || isAtWork(job);
  const isSound = problemCount === 0;
  const toWrite = created + updated;
  const facts = [
    ...(layout ? [IMPORT_FORMATS[layout.format]] : []),
    ...(products > 0 ? [countOf(products, 'product')] : []),
    ...(variants > products ? [countOf(variants, 'variant')] : []),
  ];

  return (
    <Panel title={job.fileName} extra={layout && <Button onClick={onColumns}>Columns</Button>}>
      {facts.length > 0 && <p className={`muted ${styles.facts}`}>{facts.join(' · ')}</p>}
      {questions.map((question) => (
        <Question key={question.choice} job={job} question={question} />
      ))}
      <Verdict preview={preview} />
      {isSound && created < products && (
        <div>
          <Checkbox
            checked={choose.choices.replacesStock}
            onChange={({ target }) => choose.mutate({ replacesStock: target.checked })}
          >
            Replace stock counts with the file's
          </Checkbox>
          <p className="muted small">
            Otherwise products that you already have keep theirs, so that sold units stay sold.
          </p>
        </div>
      )}
      <Spin spinning={isChecking} delay={150} description="Checking the file again…">
        <PreviewLists preview={preview} />
      </Spin>
      <StickyActions>
        {isSound && toWrite > 0 && (
          <Button
            type="primary"
            size="large"
            disabled={isChecking}
            loading={apply.isPending}
            onClick={() => apply.mutate()}
          >
            Import {countOf(toWrite, 'product')}
          </Button>
        )}
        <Button size="large" onClick={() => chooseFile({ onFile })}>
          Choose another file
        </Button>
        <Button type="text" size="large" onClick={() => discard.mutate()}>
          Cancel
        </Button>
      </StickyActions>
    </Panel>
  );
}

function Verdict({ preview }: { preview: ImportPreview }): ReactNode {
  const { problemCount, questions, needsMapping, created, updated } = preview;
  if (problemCount > 0) {
    let cure = 'Correct the file, then choose it again.';
    if (needsMapping) cure = 'Open Columns to say what each one holds.';
    if (questions.some(({ answer }) => answer === null)) cure = 'Answer the question above.';
    return <Alert type="error" showIcon title={`This file cannot be imported yet. ${cure}`} />;
  }
  if (created + updated === 0) {
    return <Alert type="success" showIcon title="The shop already matches this file." />;
  }
  return <Alert type="success" showIcon title={`Ready to import: ${describeCounts(preview)}.`} />;
}
