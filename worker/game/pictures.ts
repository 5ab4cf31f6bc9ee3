/** Which of a case's pictures go with what. Ask only about what the player knows of. */

import type { BaseFrame, BuiltCase, Clue, Spot } from "../../case/format/types.ts";
import type { Position } from "./queries.ts";
import { caughtLying } from "./queries.ts";

/** Pictures are not part of a night's script: a night shows those of its case as it stands today. */
export type Pictures = Pick<BuiltCase<BaseFrame>, "art" | "spots">;

export const addressOfPicture = (name: string | undefined): string | undefined => name && `/art/${name}`;

const own = <T>(entries: Record<string, T> = {}, id: string): T | undefined =>
  Object.hasOwn(entries, id) ? entries[id] : undefined;

export const pictureOf = ({ art }: Pictures, id: string): string | undefined =>
  addressOfPicture(own(art?.pictures, id));

export const spotOf = ({ spots }: Pictures, id: string): Spot | undefined => own(spots, id);

/** A name for `/api/picture`, not an address. */
export const namedPictureOf = ({ art }: Pictures, id: string): string | undefined => own(art?.clues, id);

export const cluePictureOf = (pictures: Pictures, { id, version }: Clue): string | undefined =>
  namedPictureOf(pictures, version) ?? namedPictureOf(pictures, id);

/** Someone's face as it is now: the second one once a story of theirs has been broken. */
export function faceOf(pictures: Pictures, position: Position, id: string): string | undefined {
  const isCaught = caughtLying(position).some((person) => person.id === id);
  return (isCaught ? pictureOf(pictures, `${id}-broken`) : undefined) ?? pictureOf(pictures, id);
}
