// Plays the page by its controls alone: with a finger, or with a keyboard.
import assert from "node:assert/strict";
import english from "../../worker/language/en/messages/page.json" with { type: "json" };
import { sayer } from "../../worker/language/messages.ts";
import { answerFrom } from "./detective.js";
import { assertOneScreen, button, called, heading, inDialog } from "./pages.js";

export const finger = { press: (target) => target.tap(), choose: (radio) => radio.tap() };

export const keyboard = {
  async reach(target) {
    const page = target.page();
    const element = await target.elementHandle();
    const direction = () =>
      element.evaluate((wanted) => {
        const focused = document.activeElement;
        if (wanted === focused || (wanted.name && wanted.name === focused.name)) return undefined;
        const isBefore =
          focused !== document.body && focused.compareDocumentPosition(wanted) & Node.DOCUMENT_POSITION_PRECEDING;
        return isBefore ? "Shift+Tab" : "Tab";
      });
    for (let presses = 0, key = await direction(); key; presses++, key = await direction()) {
      assert.ok(presses < 150, `${target} cannot be reached by keyboard`);
      await page.keyboard.press(key);
    }
    return page.keyboard;
  },
  press: async (target) => (await keyboard.reach(target)).press("Enter"),
  async choose(radio) {
    const keys = await keyboard.reach(radio);
    await keys.press("Space");
    for (let presses = 0; !(await radio.isChecked()); presses++) {
      assert.ok(presses < 10, `${radio} cannot be chosen`);
      await keys.press("ArrowDown");
    }
  },
};

/** The page's controls for one night. `moments` gathers the heading of each beat that came up. `say` has the page's words. */
export function controlsOf(page, hand, { frame }, say = sayer("en", english)) {
  const moments = [];
  const press = (name) => hand.press(typeof name === "string" ? button(page, name) : name);
  const pressIfThere = async (name) => (await button(page, name).isVisible()) && press(name);
  const move = (name) => called(page, () => press(name));
  const labelOf = (id) => [...frame.places, ...frame.things].find((each) => each.id === id).label;
  const card = (item) =>
    page
      .getByRole("dialog")
      .locator(`[data-item=${JSON.stringify(item)}]`)
      .first();

  async function sitThroughMoments() {
    for (
      const beat = page.locator("dialog.beat");
      await beat.count();
      await press(inDialog(page, say("button.continue")))
    )
      moments.push(await beat.getByRole("heading").innerText());
  }
  async function hinted(...buttons) {
    const answer = page.waitForResponse(
      async (response) => response.request().postData()?.includes("get_hint") && (await response.json()).result.next,
    );
    for (const name of buttons) if (await button(page, name).isVisible()) await move(name);
    return (await (await answer).json()).result.next;
  }
  async function face(suspect) {
    await pressIfThere(say("night.people"));
    const { name } = [...frame.suspects, ...(frame.witnesses ?? [])].find(({ id }) => id === suspect);
    await press(page.getByRole("button", { name: say("people.talkTo", { name }) }));
  }
  const STEPS = {
    async search_location({ place }) {
      await pressIfThere(say("night.scene"));
      await pressIfThere(say("scene.whole"));
      await move(
        page.getByRole("button", {
          name: new RegExp(
            ["scene.search", "scene.searchAgain"].map((key) => say(key, { place: labelOf(place) })).join("|"),
          ),
        }),
      );
    },
    async examine_evidence({ item }) {
      await pressIfThere(say("night.scene"));
      await move(page.locator(`[data-thing=${item}]`));
    },
    async question_suspect({ suspect, topic }) {
      await face(suspect);
      await press(say("people.ask"));
      await move(page.getByRole("dialog").locator(`[data-topic="${topic}"]`));
    },
    async present_evidence({ suspect, item }) {
      await face(suspect);
      await press(say("people.showEvidence"));
      await press(card(item));
      await move(say("evidence.show"));
    },
  };
  return {
    moments,
    press,
    move,
    sitThroughMoments,
    async begin() {
      await move(say("shelf.actionOnCase", { action: say("shelf.open"), title: frame.title }));
      await press(say("moment.begin"));
    },
    /** Reads each hint, and then finds the controls for it, as someone who had thought of it would. */
    async followHints() {
      for (;;) {
        const next = await hinted(say("night.hint"), say("hint.stronger"), say("hint.stronger"));
        if (next.tool === "get_accusation_options") return;
        await STEPS[next.tool](next.arguments);
        await sitThroughMoments();
        await assertOneScreen(page);
      }
    },
    answer: async (story) => answerFrom(story, await page.locator(".note .gist").allTextContents()),
    async accuse(answer, verdict, caution) {
      await press(say("night.accuse"));
      for (const [part, id] of Object.entries(answer))
        await hand.choose(page.locator(`input[name=${part}][value=${id}]`));
      await move(say("accusation.make"));
      if (caution) await page.getByRole("dialog").getByText(caution).waitFor();
      await move(inDialog(page, say("confirm.accuseYes")));
      await heading(page, verdict);
    },
    async winShowdown() {
      await press(page.getByRole("button", { name: new RegExp(`^${say("verdict.face", { name: ".+" })}$`) }));
      while (await button(page, say("showdown.answer")).count()) {
        const { item } = (await hinted(say("night.hint"))).arguments;
        await press(say("showdown.answer"));
        await press(card(item));
        await move(say("showdown.answerWithThis"));
        assert.equal(await page.getByText(say("showdown.missed")).count(), 0);
      }
      await press(say("ending.read"));
    },
  };
}
