import type { Hearing } from "../language.ts";
import { hearPart } from "./hear/accusation.ts";
import { hearAttempt } from "./hear/attempts.ts";
import { hearChat } from "./hear/chat.ts";
import { hearCase, hearObject } from "./hear/objects.ts";
import { hearSuspect } from "./hear/people.ts";
import {
  hearHelpTopic,
  hearNotebookView,
  hearNotesWanted,
  isByName,
  isEverywhere,
  isNamedIn,
  isOnlyAVerb,
  nearestNotes,
  passageFor,
} from "./hear/requests.ts";
import { hearTopic } from "./hear/topics.ts";
import { hearName, hearPlayers, hearStep } from "./kinds.ts";
import { hearDigits, hearTimes } from "./numbers.ts";

export { japaneseRouter } from "./router/index.ts";

export const japaneseHearing: Hearing = {
  title: hearCase,
  suspect: hearSuspect,
  object: hearObject,
  topic: hearTopic,
  attempt: hearAttempt,
  chat: hearChat,
  accusation: hearPart,
  digits: hearDigits,
  hostingStep: hearStep,
  players: hearPlayers,
  firstName: hearName,
  notesWanted: hearNotesWanted,
  notebookView: hearNotebookView,
  times: hearTimes,
  nearestNotes,
  passage: passageFor,
  isByName,
  isEverywhere,
  isOnlyAVerb,
  helpTopic: hearHelpTopic,
  isNamedIn,
};
