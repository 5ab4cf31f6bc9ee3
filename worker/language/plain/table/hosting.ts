import type { ToolCall } from "../../../base/tool-result.ts";
import { callOf } from "../../calls.ts";
import type { Memory } from "../../memory.ts";

export const hostingCall = (step: string, { stage }: Memory): ToolCall => callOf("run_table", { step, leaving: stage });
