import Vips from 'wasm-vips';
import { LIMITS } from '@shared/limits';
import { PICTURE_SIZES, type PictureSize } from '@shared/pictures';

export type ScaledPicture = Record<PictureSize, Uint8Array>;

// A thrown error would lose its class on the way out of the worker.
export type ScaleResult = { picture: ScaledPicture } | { problem: string };

const vips = await Vips({
  dynamicLibraries: ['vips-heif.wasm'],
  // A damaged file is the uploader's news, not the log's.
  preRun: (module: { ENV: Record<string, string> }) => {
    module.ENV.VIPS_WARNING = '0';
  },
});
vips.concurrency(1);
vips.Cache.max(0);
// Content alone picks the decoder, and only these five are ever run. Heif reads AVIF.
vips.operationBlock('VipsForeignLoad', true);
for (const format of ['Jpeg', 'Png', 'Webp', 'Heif', 'Nsgif']) {
  vips.operationBlock(`VipsForeignLoad${format}`, false);
}

/** Turns a picture upright and writes it in every size, as WebP without any metadata. */
export default function scalePicture(file: Uint8Array): ScaleResult {
  // Images live in WebAssembly memory, which no garbage collector frees.
  const images: Vips.Image[] = [];
  function held(image: Vips.Image): Vips.Image {
    images.push(image);
    return image;
  }

  try {
    const { width, height } = held(vips.Image.newFromBuffer(file));
    if (width * height > LIMITS.picturePixels) {
      const limit = LIMITS.picturePixels / 1e6;
      return { problem: `The picture is ${width} × ${height}; the limit is ${limit} megapixels` };
    }

    const upright = vips.Image.thumbnailBuffer(file, PICTURE_SIZES.full, {
      size: 'down',
      output_profile: 'srgb',
      option_string: 'fail_on=truncated',
    });
    const decoded = held(held(upright).copyMemory());
    const write = (size: PictureSize): Uint8Array =>
      held(decoded.thumbnailImage(PICTURE_SIZES[size], { size: 'down' })).webpsaveBuffer({
        Q: 82,
        effort: 2,
        keep: 'none',
      });
    return { picture: { thumb: write('thumb'), card: write('card'), full: write('full') } };
  } catch {
    return { problem: 'The file is not a JPEG, PNG, WebP, AVIF or GIF picture, or it is damaged' };
  } finally {
    for (const image of images) image.delete();
  }
}
