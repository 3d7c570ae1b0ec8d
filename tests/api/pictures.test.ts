import { expect, test } from 'vitest';
import { drawPhonePhoto, drawPicture, inspectPicture, uploadOf } from '../support/test-pictures';
import { startShop } from '../support/test-shop';

test('a 6 MB phone photo is scaled, upright at every size, and tells nothing more', async () => {
  const { admin, visitor } = await startShop();
  const photo = Buffer.from(drawPhonePhoto());
  expect(photo.length).toBeGreaterThan(6e6);
  expect(photo.includes('Private Lane')).toBe(true);

  const { body } = await admin.post('/api/uploads', uploadOf(photo));

  for (const [size, width, height] of [
    ['thumb', 120, 160],
    ['card', 480, 640],
    ['full', 1200, 1600],
  ]) {
    const served = await visitor.get(`${body.secure_url}?size=${size}`);
    const picture = inspectPicture(served.body);
    expect(served.headers.get('content-type')).toBe('image/webp');
    expect(picture).toMatchObject({ width, height });
    expect([picture.isDarkAt(0.75, 0.25), picture.isDarkAt(0.25, 0.75)]).toEqual([true, false]);
    expect([served.body.includes('EXIF'), served.body.includes('Private')]).toEqual([false, false]);
  }
});

test('each format is known by its content, and a small picture is not enlarged', async () => {
  const { admin, visitor } = await startShop();
  for (const suffix of ['.jpg', '.png', '.webp', '.avif', '.gif']) {
    const file = drawPicture(suffix, 200, 100);
    const { body } = await admin.post('/api/uploads', uploadOf(file, '../../notes.txt'));
    const served = await visitor.get(body.secure_url);
    expect(inspectPicture(served.body), suffix).toMatchObject({ width: 200, height: 100 });
  }
});

test('the same file twice is one picture, which browsers may keep', async () => {
  const { admin, visitor } = await startShop();
  const upload = () => admin.post('/api/uploads', uploadOf(drawPicture('.png')));
  const [first, second] = await Promise.all([upload(), upload()]);

  expect(second.body).toEqual(first.body);
  const { headers } = await visitor.get(first.body.secure_url);
  expect(headers.get('cache-control')).toContain('immutable');
});

test('what is no picture of ours is refused, and the next upload still works', async () => {
  const { admin } = await startShop();
  const jpeg = drawPicture('.jpg');
  const files = {
    empty: '',
    page: '<script>alert(1)</script>',
    svg: '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>',
    tiff: drawPicture('.tiff'),
    'cut short': jpeg.slice(0, jpeg.length / 2),
  };
  for (const [kind, file] of Object.entries(files)) {
    const { status, body } = await admin.post('/api/uploads', uploadOf(file));
    expect([status, body.message], kind).toEqual([400, expect.stringContaining('not a JPEG')]);
  }
  expect((await admin.post('/api/uploads', uploadOf(jpeg))).status).toBe(200);
});

test('a small file that claims a huge picture is refused before it is unpacked', async () => {
  const { admin } = await startShop();
  const jpeg = Buffer.from(drawPicture('.jpg'));
  const frameHeader = jpeg.indexOf(Buffer.from([0xff, 0xc0]));
  jpeg.writeUInt16BE(30_000, frameHeader + 5);
  jpeg.writeUInt16BE(30_000, frameHeader + 7);

  const { body } = await admin.post('/api/uploads', uploadOf(jpeg));
  expect(body.message).toBe('The picture is 30000 × 30000; the limit is 120 megapixels');
});

test('a file over 25 MB is refused', async () => {
  const { admin } = await startShop();
  const answer = await admin.post('/api/uploads', uploadOf(new Uint8Array(25 * 1024 * 1024 + 1)));
  expect(answer).toMatchObject({ status: 413, body: { message: 'A picture may be up to 25 MB' } });
});

test('an upload without a file, or in a broken envelope, is told so', async () => {
  const { admin } = await startShop();
  const answers = [
    await admin.post('/api/uploads'),
    await admin.post('/api/uploads', new FormData()),
    await admin.post('/api/uploads', 'x', { 'content-type': 'multipart/form-data' }),
    await admin.post('/api/uploads', 'x', { 'content-type': 'multipart/form-data; boundary=b' }),
  ];
  expect(answers.map((answer) => answer.status)).toEqual([400, 400, 400, 400]);
});
