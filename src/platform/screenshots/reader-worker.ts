import { toBase64 } from '@exodus/bytes/base64.js';
import { expose } from 'comlink';
import { imageDimensionsFromData } from 'image-dimensions';
import finderAddress from '../../../assets/reader/finder.bin?url';
import namerAddress from '../../../assets/reader/namer.bin?url';
import { MOST_MEGAPIXELS, type ScreenshotResult } from '../../contract/screenshots';
import { type Network, parseNetwork } from '../../vision/network';
import type { Area } from '../../vision/picture';
import { readPicture } from '../../vision/read';
import type { Shot } from '../../vision/reading';

/** The longer side of what is kept for the cut-outs. */
const SHOT_SIDE = 1400;
const SHOT_QUALITY = 0.85;

async function fetchNetwork(address: string): Promise<Network> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address} gave ${response.status}.`);
  return parseNetwork(await response.arrayBuffer());
}

function brushOf(canvas: OffscreenCanvas): OffscreenCanvasRenderingContext2D {
  const brush = canvas.getContext('2d', { willReadFrequently: true });
  if (!brush) throw new Error('There is no 2D canvas.');
  return brush;
}

async function shotOf(picture: ImageBitmap, area: Area): Promise<Shot> {
  const scale = Math.min(1, SHOT_SIDE / Math.max(area.width, area.height));
  const canvas = new OffscreenCanvas(Math.round(area.width * scale), Math.round(area.height * scale));
  const brush = brushOf(canvas);
  brush.imageSmoothingQuality = 'high';
  brush.drawImage(picture, -area.x * scale, -area.y * scale, picture.width * scale, picture.height * scale);
  const jpeg = await canvas.convertToBlob({ type: 'image/jpeg', quality: SHOT_QUALITY });
  return { area, jpeg: toBase64(new Uint8Array(await jpeg.arrayBuffer())) };
}

const isTooLarge = ({ width, height }: { width: number; height: number }): boolean =>
  width * height > MOST_MEGAPIXELS * 1e6;

export async function readScreenshot(file: Blob): Promise<ScreenshotResult> {
  // A small file can unpack to gigabytes, so its header is asked first.
  const stated = imageDimensionsFromData(new Uint8Array(await file.arrayBuffer()));
  if (stated && isTooLarge(stated)) return 'too-large';
  const [picture, finder, namer] = await Promise.all([
    createImageBitmap(file).catch(() => undefined),
    fetchNetwork(finderAddress),
    fetchNetwork(namerAddress),
  ]);
  if (!picture) return 'no-picture';
  if (isTooLarge(picture)) return 'too-large';
  const { width, height } = picture;
  const brush = brushOf(new OffscreenCanvas(width, height));
  brush.drawImage(picture, 0, 0);
  const reading = readPicture({ finder, namer }, brush.getImageData(0, 0, width, height));
  return reading ? { reading, shot: await shotOf(picture, reading.area) } : 'no-table';
}

expose(readScreenshot);
