// Does the work on a picture's pixels, away from the page. It is started for one job.
import type { Box, Job, Size } from "./jobs.ts";

const PIXELS = 9_000_000; // about as many are kept, and at most 13 million. iOS allows 16,777,216
const LONGEST_SIDE = 8192;
const MOST_BYTES = 3_000_000;
const [GOOD, FAIR] = [0.85, 0.6]; // as a JPEG's quality
const LONGEST_CUT = 1600; // px
const BLOCK = 16; // px. Chromium decodes a JPEG at the size shown only if it is in whole blocks

type Decoded = ImageBitmap | VideoFrame;

function canvasOf(width: number, height: number, alpha: boolean) {
  const [across, down] = [width, height].map((side) => Math.max(Math.round(side), 1));
  return new OffscreenCanvas(across, down).getContext("2d", { alpha, willReadFrequently: true })!;
}

/** On white, since a JPEG cannot be see-through. */
function scaled(picture: Decoded, size: Size, scale: number) {
  const side = (was: number) =>
    scale < 1 ? Math.ceil(Math.round(was * scale) / BLOCK) * BLOCK : was;
  const context = canvasOf(side(size.width), side(size.height), false);
  const { width, height } = context.canvas;
  const shrinking = ("width" in picture ? picture.width : picture.displayWidth) / width;
  context.fillStyle = "white";
  context.fillRect(0, 0, width, height);
  context.imageSmoothingQuality = shrinking > 2 ? "high" : "low"; // to a half, "low" skips no pixel
  context.drawImage(picture, 0, 0, width, height);
  return context.canvas;
}

/** A JPEG decodes in half the time at half the size, where the browser offers that. Safari does not. */
async function inEighths(blob: Blob, { width, height }: Size, eighths: number) {
  const [desiredWidth, desiredHeight] = [width, height].map((side) =>
    Math.ceil(side * eighths / 8)
  );
  const data = await blob.arrayBuffer();
  const decoder = new ImageDecoder({ data, type: "image/jpeg", desiredWidth, desiredHeight });
  const { image } = await decoder.decode();
  const isUpright = image.displayWidth > image.displayHeight === width > height;
  return isUpright ? image : null;
}

/** Drawing it again leaves all that the camera noted behind. Safari cannot write WebP. */
async function shrink(file: Blob, size: Size) {
  const { width, height } = size;
  const exact = Math.sqrt(PIXELS / (width * height));
  const byArea = exact < 0.5 ? Math.round(exact * 8) / 8 : exact; // a size that a JPEG decodes at
  let scale = Math.min(1, byArea, LONGEST_SIDE / Math.max(width, height));
  const quick = scale <= 0.5 && await inEighths(file, size, Math.ceil(scale * 8)).catch(() => null);
  const picture = quick || await createImageBitmap(file);
  for (let quality = GOOD, canvas = scaled(picture, size, scale);; quality = FAIR) {
    const blob = await canvas.convertToBlob({ type: "image/jpeg", quality });
    if (blob.size <= MOST_BYTES) return blob;
    if (quality === GOOD) continue;
    scale *= 0.95 * Math.sqrt(MOST_BYTES / blob.size);
    canvas = scaled(picture, size, scale);
  }
}

/** What lies in `view`, with nothing outside the path. The whole picture covers `box`. */
function cut(picture: ImageBitmap, box: Box, view: Box, path: string) {
  const scale = Math.min(picture.width / box[2], LONGEST_CUT / Math.max(view[2], view[3]));
  const context = canvasOf(view[2] * scale, view[3] * scale, true);
  context.scale(context.canvas.width / view[2], context.canvas.height / view[3]);
  context.translate(-view[0], -view[1]);
  context.clip(new Path2D(path), "evenodd");
  context.drawImage(picture, ...box);
  return context.canvas.convertToBlob();
}

async function answer(job: Job) {
  if ("size" in job) return shrink(job.blob, job.size);
  return cut(await createImageBitmap(job.blob), job.box, job.view, job.path);
}

addEventListener("message", async ({ data }: MessageEvent<Job>) => {
  const made = await answer(data).catch(() => null);
  postMessage(made && await made.arrayBuffer());
});
