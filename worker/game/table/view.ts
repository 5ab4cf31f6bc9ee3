/** What every screen of a table may show. */

import { speakerOf } from "../../../case/format/rules.ts";
import { mostPlayers, suspectRoles } from "../../../case/format/table-rules.ts";
import type { Pictures } from "../pictures.ts";
import { addressOfPicture, cluePictureOf, pictureOf } from "../pictures.ts";
import { leadOf, suspectOf } from "../queries.ts";
import type { View } from "../view.ts";
import { stageOf } from "./announcements.ts";
import type { Finding, Standing } from "./scoreboard.ts";
import { findingsOf, resultsOf, scoreboardOf } from "./scoreboard.ts";
import type { Ballot, Claim, Seat, TableScene, Talk } from "./state.ts";
import { approvalsNeeded, drawnFrom, playerOf } from "./state.ts";

export interface Role {
  name: string;
  role: string;
  intro?: string;
  portrait?: string;
  /** In the lobby, whoever has chosen it. */
  seat?: Seat;
  /** It can be voted for. */
  isSuspect: boolean;
}

export interface RecordEntry {
  label: string;
  round: number;
  /** The name of the role whose words these are. */
  speaker?: string;
  /** The name of the player who revealed it. */
  revealedBy?: string;
  say: string;
  note: string;
  picture?: string;
}

export interface PartyView {
  title: string;
  colour?: string;
  cover?: string;
  stage: "lobby" | "round" | "vote" | "over";
  /** What a step that moves on from here sends as `leaving`. */
  leaving: string /** Tells this night from the next, when a group plays again. */;
  startedAt: number;
  fewest: number;
  most: number;
  round: number;
  rounds: number;
  heading?: string;
  briefing: string[];
  opening: string[];
  roles: Role[];
  seats: Seat[];
  /** Oldest first. */
  record: RecordEntry[];
  /** How many of those were on the record before this round. */
  recordBefore: number;
  /** Those that are open. */
  decks: { id: string; label: string; cost: number; left: number }[];
  /** By the server's clock. */
  endsAt?: number;
  talksAllowed: number;
  talks: Talk[];
  claims: (Claim & { needed: number })[];
  /** Oldest first. */
  news: string[];
  ask?: string;
  questions: { id: string; ask: string; options: { id: string; label: string }[] }[];
  /** This group has played it before, and its culprit never changes. */
  isSpoiled: boolean;
  isFixed: boolean;
  outcome?: {
    solved: boolean;
    /** Absent if the table gave up. */
    ballot?: Ballot;
    findings: Finding[];
    /** Absent if the case keeps its ending for winners. */
    reveal?: {
      culprit: number;
      ending: string[];
      had: string[];
      missed: string[];
      results: string[][];
      scoreboard: Standing[];
    };
  };
}

export interface TableView extends View {
  party: PartyView & { joinCode: string; joinUrl: string };
}

function recordOf({ frame, notebook: { clues, party } }: TableScene, pictures: Pictures): RecordEntry[] {
  const revealers = new Map(Object.entries(party.revealedBy ?? {}));
  return clues.map((clue) => {
    const lead = leadOf(frame, clue.id);
    const speaker = speakerOf(lead);
    return {
      ...{ label: lead.label ?? "", round: lead.deal?.round ?? 0, say: clue.say, note: clue.note },
      speaker: speaker && suspectOf(frame, speaker).name,
      revealedBy: party.seats[revealers.get(clue.id) ?? -1]?.name,
      picture: cluePictureOf(pictures, clue),
    };
  });
}

function newsOf({ frame, notebook: { party }, language }: TableScene): string[] {
  const nameOf = (seat: number): string => party.seats[seat]?.name ?? "";
  return (party.news ?? []).map((news) => {
    const deck = "deck" in news ? frame.table.decks?.find(({ id }) => id === news.deck)?.label : undefined;
    return language.lines.table.NEWS[news.type](nameOf(news.seat), "other" in news ? nameOf(news.other) : (deck ?? ""));
  });
}

function outcomeOf(scene: TableScene): PartyView["outcome"] {
  const { outcome } = scene.notebook;
  const reveal = outcome?.reveal;
  return (
    outcome && {
      solved: outcome.result === "solved",
      ballot: outcome.ballot,
      findings: findingsOf(scene),
      reveal: reveal && {
        culprit: scene.frame.suspects.findIndex(({ id }) => id === reveal.answer.culprit),
        ending: reveal.ending.map(({ say }) => say),
        had: reveal.had,
        missed: reveal.missed,
        results: resultsOf(scene),
        scoreboard: scoreboardOf(scene),
      },
    }
  );
}

export function partyViewOf(scene: TableScene, pictures: Pictures): PartyView {
  const { frame, notebook } = scene;
  const { party, outcome, clues } = notebook;
  const { fewest, rounds, decks = [], ask, ballot = [], isFixed = false } = frame.table;
  const round = rounds[party.round - 1];
  const suspects = frame.suspects.filter(({ id }) => suspectRoles(frame, party.seats.length).includes(id));
  const isPlaying = party.stage === "round" && !outcome;
  return {
    ...{ title: frame.title, colour: frame.colour, cover: addressOfPicture(pictures.art?.cover) },
    stage: outcome ? "over" : party.stage,
    leaving: stageOf(party),
    startedAt: notebook.startedAt,
    ...{ fewest, most: mostPlayers(frame), round: party.round, rounds: rounds.length, heading: round?.title },
    briefing: frame.briefing.map(({ say }) => say),
    opening: round?.opening.map(({ say }) => say) ?? [],
    roles: frame.suspects.map((suspect, index) => ({
      ...{ name: suspect.name, role: suspect.role, intro: suspect.intro, portrait: pictureOf(pictures, suspect.id) },
      seat: playerOf(party, index),
      isSuspect: suspects.includes(suspect),
    })),
    seats: party.seats,
    record: recordOf(scene, pictures),
    recordBefore: clues.length - party.opened.length - (party.revealed.length - party.revealedBefore),
    decks: decks
      .filter((deck) => isPlaying && deck.round <= party.round)
      .map(({ id, label, cost }) => {
        const left = frame.leads.filter(({ deal }) => deal?.deck === id).length - drawnFrom(party, id);
        return { id, label, cost, left };
      }),
    endsAt: isPlaying ? party.timer?.endsAt : undefined,
    talksAllowed: (isPlaying && round?.talks) || 0,
    talks: party.talks ?? [],
    claims: outcome
      ? []
      : (party.claims ?? []).map((claim) => ({ ...claim, needed: approvalsNeeded(party, claim.seat) })),
    news: newsOf(scene),
    ask,
    questions: ballot.map(({ id, ask, options }) => ({
      ...{ id, ask },
      options: options ?? suspects.map(({ id, name }) => ({ id, label: name })),
    })),
    ...{ isFixed, isSpoiled: isFixed && !!party.isReplay },
    outcome: outcomeOf(scene),
  };
}
