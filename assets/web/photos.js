// Reduces a picked photo here, so that the large file never reaches Python.
// Drawing it afresh turns it upright, and leaves its location and other data behind.

import { isAndroid } from "./phone.js";

const LARGEST_PICKED = 30 * 2 ** 20;
const WANTED_BYTES = 320_000;
const LONG_SIDE = 1600;
const THUMBNAIL = 168;

// With pictures alone, Chrome on Android offers no camera.
export const PHOTO_KINDS = isAndroid ? "image/*,android/allowCamera" : "image/*";

// Gives two JPEG files in base64, or the name of a failure in ui/cards/memories/photos.py.
export async function reducedPhoto(file) {
  if (file.size > LARGEST_PICKED) return { failure: "too large" };
  return reduced(file).catch(() => ({ failure: "no picture" }));
}

async function reduced(file) {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  try {
    await image.decode();
    const { naturalWidth: width, naturalHeight: height } = image;
    let scale = Math.min(1, LONG_SIDE / Math.max(width, height));
    let picture;
    for (let quality = 0.85; !picture || picture.length * 0.75 > WANTED_BYTES; quality -= 0.1) {
      if (quality < 0.6) scale *= 0.8;
      picture = drawn(image, width * scale, height * scale, Math.max(quality, 0.65));
    }
    return { picture, thumbnail: drawn(image, THUMBNAIL, THUMBNAIL, 0.75) };
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

// The middle of the image, filling this size.
function drawn(image, width, height, quality) {
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [width, height].map((side) => Math.max(1, Math.round(side)));
  const scale = Math.max(canvas.width / image.naturalWidth, canvas.height / image.naturalHeight);
  const [wide, high] = [image.naturalWidth * scale, image.naturalHeight * scale];
  const pen = Object.assign(canvas.getContext("2d"), { fillStyle: "white", imageSmoothingQuality: "high" });
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.drawImage(image, (canvas.width - wide) / 2, (canvas.height - high) / 2, wide, high);
  return canvas.toDataURL("image/jpeg", quality).split(",")[1];
}
