/** The game's own sentences in any language, from its catalogue. */

import type { Messages } from "../../../case/format/types.ts";
import { clueLines } from "./clues.ts";
import { endingLines } from "./ending.ts";
import { labelLines } from "./labels.ts";
import { interviewLines } from "./mystery/interview.ts";
import { mysteryLines } from "./mystery/investigation.ts";
import { notebookLines } from "./mystery/notebook.ts";
import { showdownLines } from "./mystery/showdown.ts";
import { openingLines } from "./opening.ts";
import { proseOf } from "./prose.ts";
import { refusalLines } from "./refusals.ts";
import { roomLines } from "./room/escape.ts";
import { saveLines } from "./saves.ts";
import { shopLines } from "./shop.ts";
import { speakerOf } from "./speaker.ts";
import { tableLines } from "./table/hosting.ts";

export interface Lines {
  clues: ReturnType<typeof clueLines>;
  ending: ReturnType<typeof endingLines>;
  labels: ReturnType<typeof labelLines>;
  opening: ReturnType<typeof openingLines>;
  refusals: ReturnType<typeof refusalLines>;
  saves: ReturnType<typeof saveLines>;
  shop: ReturnType<typeof shopLines>;
  mystery: ReturnType<typeof mysteryLines>;
  interview: ReturnType<typeof interviewLines>;
  notebook: ReturnType<typeof notebookLines>;
  showdown: ReturnType<typeof showdownLines>;
  room: ReturnType<typeof roomLines>;
  table: ReturnType<typeof tableLines>;
}

export function linesFrom(tag: string, messages?: Messages): Lines {
  const prose = proseOf(speakerOf(tag, messages));
  return {
    clues: clueLines(prose),
    ending: endingLines(prose),
    labels: labelLines(prose),
    opening: openingLines(prose),
    refusals: refusalLines(prose),
    saves: saveLines(prose),
    shop: shopLines(prose),
    mystery: mysteryLines(prose),
    interview: interviewLines(prose),
    notebook: notebookLines(prose),
    showdown: showdownLines(prose),
    room: roomLines(prose),
    table: tableLines(prose),
  };
}
