import { Alert, Button, Form, Input } from 'antd';
import { useId, useState, type ReactNode } from 'react';
import { LIMITS } from '@shared/limits';
import type { OwnReview, ReviewBody } from '@shared/schemas/reviews';
import { Dialog } from '@renderer/components/dialog';
import { useConfirm } from '@renderer/components/use-confirm';
import { ShopForm } from '@renderer/forms/shop-form';
import { useDeleteReview, useSaveReview } from './reviews-api';
import styles from './reviews.module.css';
import { StarInput } from './star-input';

interface ReviewButtonProps {
  productId: string;
  name: string;
  own: OwnReview;
}

/** Opens the form in which a buyer writes, changes or deletes their review. */
export function ReviewButton(props: ReviewButtonProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const label = props.own.review ? 'Edit your review' : 'Write a review';
  return (
    <>
      <Button aria-label={`${label} of ${props.name}`} onClick={() => setOpen(true)}>
        {label}
      </Button>
      {isOpen && <ReviewDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

function ReviewDialog(props: ReviewButtonProps & { onClose: () => void }): ReactNode {
  const { productId, name, own, onClose } = props;
  const formId = useId();
  const save = useSaveReview(productId);
  const remove = useDeleteReview(productId);
  const confirm = useConfirm();
  const askToDelete = (): void =>
    confirm({
      title: 'Delete your review?',
      okText: 'Delete',
      isDestructive: true,
      onConfirm: () => remove.mutate(undefined, { onSuccess: onClose }),
    });

  const footer = (
    <div className={styles.formActions}>
      {own.review && (
        <Button danger type="text" loading={remove.isPending} onClick={askToDelete}>
          Delete
        </Button>
      )}
      <Button onClick={onClose}>Cancel</Button>
      <Button type="primary" htmlType="submit" form={formId} loading={save.isPending}>
        Save
      </Button>
    </div>
  );
  return (
    // A stray click beside the dialog must not throw away what was written.
    <Dialog title={`Review ${name}`} footer={footer} mask={{ closable: false }} onCancel={onClose}>
      <div className="stack">
        {own.review?.isHidden && (
          <Alert
            type="warning"
            showIcon
            title="The shop has hidden this review. Only you see it."
          />
        )}
        <ShopForm<ReviewBody>
          name={formId}
          initialValues={own.review ?? undefined}
          onFinish={(review) => save.mutate(review, { onSuccess: onClose })}
        >
          <Form.Item name="stars" rules={[{ required: true, message: 'Choose one to five stars' }]}>
            <StarInput />
          </Form.Item>
          <Form.Item
            name="text"
            label="What should others know? (optional)"
            extra={`Shown as “${own.author}”`}
          >
            <Input.TextArea
              dir="auto"
              autoSize={{ minRows: 4, maxRows: 12 }}
              maxLength={LIMITS.reviewLength}
            />
          </Form.Item>
        </ShopForm>
      </div>
    </Dialog>
  );
}
