/** A shop's own mark, at every size that the page and a store listing use. */

import sharp from "sharp";
import { Failure } from "./failure.ts";
import { CAROUSEL, ICON_SIZES } from "./listing.ts";

const BACKGROUND = "#1b1722";
const MARK_SIZE = 144;

/** By the name of the static file that each replaces. It is drawn afresh, so nothing in the original can run. */
export async function drawMarks(file: string): Promise<[string, string | Buffer][]> {
  const draw = (width: number, height: number, background: string): Promise<Buffer> =>
    sharp(file, { density: 300 })
      .resize(width, height, { fit: "contain", background })
      .png()
      .toBuffer()
      .catch(({ message }) => {
        throw new Failure(`SHOP_MARK should name an SVG, PNG, JPEG or WebP picture. ${message}`);
      });
  const small = (await draw(MARK_SIZE, MARK_SIZE, "#0000")).toString("base64");
  const icons = ICON_SIZES.map(
    async (size): Promise<[string, Buffer]> => [`icon-${size}.png`, await draw(size, size, BACKGROUND)],
  );
  return [
    [
      "mark.svg",
      `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><image width="1" height="1" href="data:image/png;base64,${small}"/></svg>`,
    ],
    [CAROUSEL.file, await draw(CAROUSEL.width, CAROUSEL.height, BACKGROUND)],
    ...(await Promise.all(icons)),
  ];
}
