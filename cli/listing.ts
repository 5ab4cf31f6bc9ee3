/** The store listing, and the images that it points at. */
import { Failure } from "./failure.ts";

export const ICON_SIZES = [64, 72, 88, 126, 180, 241];
export const CAROUSEL = { file: "carousel.png", width: 600, height: 900 };

const EXAMPLE_PHRASES = ["Start a mystery", "What cases do you have", "What can I do", "Carry on with my case"];

const FULL_DESCRIPTION = `You are the detective. Search the scene, examine what you find, and spend your few questions with care. Everyone has a secret and everyone tells a lie: put the right evidence to the right suspect, and the story gives way. When you can say who, how and why, make your accusation.

Your assistant is your companion, and truly does not know the answer. The case stays sealed on the game's server, and the culprit is drawn afresh each night, so you can play again.

Every case can be solved by reasoning, and played by voice alone. Ask for a hint at any time. Your game is saved after every move: come back with your game code, or link an account and just say carry on.

The stories are fiction. They involve a death, told plainly, and may mention alcohol. Not for children.`;

export interface Manifest {
  manifestVersion: string;
  storeListing: { distributionCountries: string[]; locales: Record<string, object> };
  integrations: object[];
}

export function manifestFor(mcp: URL): Manifest {
  if (mcp.pathname !== "/mcp" || mcp.search || mcp.username)
    throw new Failure("Give the server's origin or its /mcp URL, with nothing more.");
  const { origin } = mcp;
  const { file, width, height } = CAROUSEL;
  const listing = {
    name: { value: "Sealed Case" },
    shortDescription: "Solve a murder mystery by voice, with a companion who truly does not know who did it.",
    fullDescription: FULL_DESCRIPTION,
    examplePhrases: EXAMPLE_PHRASES,
    privacyAndCompliance: { privacyPolicyUrl: `${origin}/privacy`, termsOfUseUrl: `${origin}/terms` },
    mediaAssets: {
      icons: {
        light: ICON_SIZES.map((size) => ({ size: `${size}x${size}`, uri: `${origin}/assets/icon-${size}.png` })),
      },
      carouselImages: [
        {
          uri: `${origin}/assets/${file}`,
          altText: "An envelope under lamplight, closed with a red wax seal stamped with a keyhole.",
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
