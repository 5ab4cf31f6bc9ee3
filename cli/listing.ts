/** The store listing, and the images that it points at. */
import type { BuiltCase } from "../case/format/types.ts";
import { Failure } from "./failure.ts";

export const ICON_SIZES = [64, 72, 88, 126, 180, 241];
export const CAROUSEL = { file: "carousel.png", width: 600, height: 900 };

const EXAMPLE_PHRASES = ["Start a mystery", "What cases do you have", "What can I do", "Carry on with my case"];

export interface Shop {
  name: string;
  contact?: string;
  cases: readonly BuiltCase[];
}

/** Each sentence is there only if it is true of the cases. */
function describe({ cases, contact }: Shop): string {
  const ofKind = (kind: string): BuiltCase[] => cases.filter(({ frame }) => frame.kind === kind);
  const [mysteries, rooms, tables] = [ofKind("mystery"), ofKind("room"), ofKind("table")];
  const varying = mysteries.filter(({ variants }) => new Set(variants.map(({ answer }) => answer.culprit)).size > 1);
  const paid = cases.filter(({ frame }) => frame.needsCode);
  const warnings = [...new Set(cases.flatMap(({ frame }) => frame.warnings ?? []))];
  const paragraphs = [
    [
      mysteries.length > 0 &&
        "You are the detective. Search the scene, examine what you find, and spend your few questions with care. When you can say who, how and why, make your accusation. Every mystery can be solved by reasoning, and played by voice alone.",
      rooms.length > 0 && "In an escape room, you work out the code that opens the door.",
      tables.length > 0 &&
        "At a murder party your assistant is the host, and each player needs a phone for their secrets.",
    ],
    [
      "Your assistant truly does not know the answer. The case stays sealed on the game's server.",
      varying.length > 0 &&
        `In ${varying.length === mysteries.length ? "each mystery" : "some mysteries"} the culprit is drawn afresh each night, so you can play again.`,
    ],
    [
      "Your game is saved after every move: come back with your game code, or link an account and just say carry on.",
      paid.length > 0 &&
        `${paid.length === cases.length ? "Every title needs" : "Some titles need"} an unlock code, which is sold separately.`,
    ],
    [
      "The stories are fiction, and are not for children.",
      cases.some(({ frame }) => frame.victim) && "They involve a death.",
      warnings.length > 0 && `Content warnings: ${warnings.join(", ")}.`,
      contact && `Contact: ${contact}`,
    ],
  ];
  return paragraphs.map((sentences) => sentences.filter(Boolean).join(" ")).join("\n\n");
}

export interface Manifest {
  manifestVersion: string;
  storeListing: { distributionCountries: string[]; locales: Record<string, object> };
  integrations: object[];
}

export function manifestFor(mcp: URL, shop: Shop): Manifest {
  if (mcp.pathname !== "/mcp" || mcp.search || mcp.username)
    throw new Failure("Give the server's origin or its /mcp URL, with nothing more.");
  const { origin } = mcp;
  const { file, width, height } = CAROUSEL;
  const listing = {
    name: { value: shop.name },
    shortDescription: shop.cases.some(({ frame }) => frame.kind === "mystery")
      ? "Solve a murder mystery by voice, with a companion who truly does not know who did it."
      : "Play a mystery game with a host who truly does not know the answer.",
    fullDescription: describe(shop),
    examplePhrases: EXAMPLE_PHRASES,
    privacyAndCompliance: { privacyPolicyUrl: `${origin}/privacy`, termsOfUseUrl: `${origin}/terms` },
    mediaAssets: {
      icons: {
        light: ICON_SIZES.map((size) => ({ size: `${size}x${size}`, uri: `${origin}/assets/icon-${size}.png` })),
      },
      carouselImages: [
        {
          uri: `${origin}/assets/${file}`,
          altText: `The mark of ${shop.name}.`,
          size: `${width}x${height}`,
        },
      ],
    },
  };
  return {
    manifestVersion: "1.0",
    storeListing: { distributionCountries: ["US"], locales: { "en-US": listing } },
    integrations: [{ type: "MCP", config: { endpoints: { default: { type: "HTTPS", uri: `${origin}/mcp` } } } }],
  };
}
