import { firstNameIn } from "../first-name.ts";
import type { Language, Router } from "../language.ts";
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
import { hearTimes } from "./hear/times.ts";
import { hearTopic } from "./hear/topics.ts";
import { englishLines } from "./lines.ts";
import { hearPart } from "./mystery/accusation.ts";
import { roomDialect } from "./room/dialect.ts";
import { hearCode } from "./room/digits.ts";
import type { Dialect } from "./router/dialect.ts";
import { PLAIN_DIALECT } from "./router/dialect.ts";
import { route, splitRequests } from "./router/route.ts";
import { tableDialect } from "./table/dialect.ts";
import { hearPlayers, hearStep } from "./table/steps.ts";

const DIALECTS: Record<string, Dialect> = { room: roomDialect, table: tableDialect };

export const englishRouter: Router = {
  split: splitRequests,
  route: (sentence, memory) => route(sentence, memory, DIALECTS[memory.kind ?? ""] ?? PLAIN_DIALECT),
  notUnderstood: "I did not follow that, so I did nothing. Try it another way, or say help to hear what you can do.",
};

export const english: Language = {
  tag: "en",
  lines: englishLines,
  hear: {
    title: hearCase,
    suspect: hearSuspect,
    object: hearObject,
    topic: hearTopic,
    attempt: hearAttempt,
    chat: hearChat,
    accusation: hearPart,
    digits: hearCode,
    hostingStep: hearStep,
    players: hearPlayers,
    firstName: firstNameIn,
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
  },
  router: englishRouter,
};
