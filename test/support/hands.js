// Plays the page by its controls alone: with a finger, or with a keyboard.
import assert from "node:assert/strict";
import { answerFrom } from "./detective.js";
import { assertOneScreen, button, called, heading, inDialog, talkTo } from "./pages.js";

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

/** The page's controls for one night. `moments` gathers the heading of each beat that came up. */
export function controlsOf(page, hand, { frame }) {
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
    for (const beat = page.locator("dialog.beat"); await beat.count(); await press(inDialog(page, "Continue")))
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
    await pressIfThere("People");
    const { name } = [...frame.suspects, ...(frame.witnesses ?? [])].find(({ id }) => id === suspect);
    await press(talkTo(page, name));
  }
  const STEPS = {
    async search_location({ place }) {
      await pressIfThere("Scene");
      await pressIfThere("Whole scene");
      await move(page.getByRole("button", { name: `Search ${labelOf(place)}` }));
    },
    async examine_evidence({ item }) {
      await pressIfThere("Scene");
      await move(page.locator(`[data-thing=${item}]`));
    },
    async question_suspect({ suspect, topic }) {
      await face(suspect);
      await press("Ask a question");
      await move(page.getByRole("dialog").locator(`[data-topic="${topic}"]`));
    },
    async present_evidence({ suspect, item }) {
      await face(suspect);
      await press("Show evidence");
      await press(card(item));
      await move("Show it");
    },
  };
  return {
    moments,
    press,
    move,
    sitThroughMoments,
    async begin() {
      await move(`Open the case: ${frame.title}`);
      await press("Begin");
    },
    /** Reads each hint, and then finds the controls for it, as someone who had thought of it would. */
    async followHints() {
      for (;;) {
        const next = await hinted("Hint", "Stronger hint", "Stronger hint");
        if (next.tool === "get_accusation_options") return;
        await STEPS[next.tool](next.arguments);
        await sitThroughMoments();
        await assertOneScreen(page);
      }
    },
    answer: async (story) => answerFrom(story, await page.locator(".note .gist").allTextContents()),
    async accuse(answer, verdict, caution) {
      await press("Accuse");
      for (const [part, id] of Object.entries(answer))
        await hand.choose(page.locator(`input[name=${part}][value=${id}]`));
      await move("Make the accusation");
      if (caution) await page.getByRole("dialog").getByText(caution).waitFor();
      await move(inDialog(page, "Accuse"));
      await heading(page, verdict);
    },
    async winShowdown() {
      await press(page.getByRole("button", { name: /^Face / }));
      while (await button(page, "Answer with evidence").count()) {
        const { item } = (await hinted("Hint")).arguments;
        await press("Answer with evidence");
        await press(card(item));
        await move("Answer with this");
        assert.equal(await page.getByText("That does not answer it").count(), 0);
      }
      await press("Read the ending");
    },
  };
}
