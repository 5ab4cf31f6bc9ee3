// A Japanese table in a real browser: three phones, the television and the host's page, with no English on any.
import assert from "node:assert/strict";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { buildCase } from "../../cli/cases/build.ts";
import { digitsOf } from "../../worker/base/codes.ts";
import { readingTime } from "../../worker/web/table/reading-time.ts";
import { launchBrowser, needsBrowser } from "../support/browser.js";
import { player } from "../support/http.js";
import { button, heading, openWatched, PHONE, wordsDrawnOn } from "../support/pages.js";
import { assertNothingHidden, audit, enter, TELEVISION } from "../support/party.js";
import { startServer } from "../support/server.js";

const story = buildCase(join(import.meta.dirname, "../support/ja-table"));
const NAMES = ["山田 花子", "山田 一郎", "ケン"];
const JAPANESE = { locale: "ja-JP" };

/** A web address, and the command that a table on this machine is told to run. */
const TYPED_AS_IT_IS = /(?:https?:\/\/)?(?:localhost|127\.0\.0\.1)[\w:/#-]*|sealed-case party/g;

const withLatin = (texts) => texts.filter((text) => /\p{sc=Latin}/u.test(text.replace(TYPED_AS_IT_IS, "")));
const fullWidth = (text) => text.replace(/[!-~]/g, (each) => String.fromCharCode(each.charCodeAt(0) + 0xfee0));
const openTab = (page, name) => page.locator(".tabs").getByRole("button", { name }).click();

test("a slide with no spaces stays for as long as it takes to read", () => {
  assert.equal(readingTime("The cook was found dead."), 4000 + 5 * 330);
  assert.equal(readingTime("主人が、ホールで倒れていた。"), 4000 + 330 + 12 * 180);
});

describe("a Japanese table", needsBrowser("Japanese table games"), () => {
  let server;
  let browser;
  before(async () => {
    [server, browser] = await Promise.all([startServer({ withAssets: true, cases: [story] }), launchBrowser()]);
  });
  after(() => Promise.all([server.stop(), browser.close()]));

  const open = (context, path, options) => openWatched(context, browser, server, path, options);

  test("is joined by digits and played to the ending, with no Latin word shown or said", async (context) => {
    const look = (page, screen) => audit(page, `ja ${screen}`);
    const host = await open(context, "/", JAPANESE);
    const said = [];
    await host.route("**/api/play", async (route) => {
      const response = await route.fetch();
      const { speech = "", narration = "" } = (await response.json()).result ?? {};
      said.push(speech, narration);
      await route.fulfill({ response });
    });
    await host.getByRole("button", { name: story.frame.title }).last().click();
    const code = await host.locator(".join-code").innerText();
    assert.match(code, /^[\d-]+$/);
    const shared = await host.getByRole("link", { name: "共有画面を開く" }).getAttribute("href");
    const television = await open(context, shared, { ...TELEVISION, ...JAPANESE });
    const lookUp = async (screen) => {
      await assertNothingHidden(television);
      await look(television, `television ${screen}`);
    };
    assert.equal(await television.locator(".join-code").innerText(), code);

    const phones = [];
    for (const [seat, typed] of [code, fullWidth(code), code.replaceAll("-", "")].entries()) {
      const page = await open(context, "/join", { ...PHONE, ...JAPANESE });
      if (seat === 0) {
        await enter(page, "参加コード", "1234");
        await page.getByText("参加コードは13桁の数字です。").waitFor();
        await look(page, "phone 1 code");
        await enter(page, "参加コード", "0000-0000-0000-0");
        await page.getByText("もう一度お確かめください。").waitFor({ state: "detached" });
        await page.locator(".notice").waitFor();
      }
      await enter(page, "参加コード", typed);
      await enter(page, "お名前", NAMES[seat]);
      await button(page, `${story.frame.suspects[seat].name}を選ぶ`).click();
      await button(page, "役はおまかせにする").waitFor();
      phones.push(page);
    }
    const [hanako, ichiro, ken] = phones;
    await television.getByText(NAMES.join(" · ")).waitFor();
    await look(hanako, "phone 2 lobby");
    await look(host, "host 1 lobby");
    await lookUp("1 lobby");

    const allReady = async () => {
      for (const page of phones) {
        await openTab(page, "いま");
        await button(page, "準備完了にする").click();
        await button(page, "準備完了。ほかの人を待っています").waitFor();
      }
    };
    await button(host, "ゲームを始める").click();
    for (const page of phones) {
      await button(page, "キャラクターシートをこっそり読む").click();
      await page.getByRole("button", { name: "あなたは犯人？" }).click();
      await page.getByText(page === ichiro ? "あなたが犯人です。" : "あなたは無実です。").waitFor();
    }
    await look(ichiro, "phone 3 sheet");
    await openTab(ken, "カード");
    await button(ken, "「無人の板場」を公開する").click();
    await button(ken, "はい、公開する").click();
    await television.locator(".latest").getByText("九時の板場には誰もいなかった。").waitFor();
    while (!(await television.getByText("青柳千尋の証言（ケンさんが公開）").isVisible()))
      await television.keyboard.press("ArrowRight");
    await lookUp("2 clue");
    await allReady();

    await button(host, "第2ラウンドへ進む").click();
    await television.getByRole("timer").waitFor();
    await hanako.getByText("密談を申し込む（残り1回）").click();
    await look(hanako, "phone 4 now");
    await button(hanako, "山田 一郎").click();
    await button(ichiro, "受ける").click();
    await television.getByText("山田 花子さんと密談中").waitFor();
    await lookUp("3 talk");
    await button(hanako, "捜索する（トークン1枚）").click();
    await hanako.locator(".decks button").click();
    await button(hanako, "「紺の前掛け」を見せる").click();
    await button(hanako, "ケン").click();
    await hanako.getByText("見せた相手：ケン").waitFor();
    await look(hanako, "phone 5 cards");
    await button(hanako, "密談を終える").click();
    await button(hanako, "「紺の前掛け」を渡す").click();
    await button(hanako, "ケン").click();
    await openTab(ken, "カード");
    await ken.getByText("山田 花子さんからもらったカード").waitFor();
    await openTab(ken, "みんな");
    await look(ken, "phone 6 table");
    await button(host, "5分延長する").click();
    await look(host, "host 2 round");
    await allReady();

    await button(host, "投票を始める").click();
    await heading(television, "犯人は誰？");
    await lookUp("4 vote");
    for (const page of phones) {
      const name = page === ichiro ? "山田 花子" : "山田 一郎";
      await page.getByRole("button", { name }).click();
      await button(page, "献立帳を焼いたから").click();
      if (page === ken) await look(page, "phone 7 vote");
      await button(page, `${name}に投票する`).click();
    }
    for (const page of [television, host, ...phones]) await heading(page, "最多票は山田 一郎。見事、正解です");
    await ken.getByText("犯人は、山田 一郎さん演じる黒田鉄平でした。").waitFor();
    await ken.getByLabel("誰かに自分の小説をほめてもらう。").click();
    await host.locator(".scoreboard > li", { hasText: "ケン" }).getByText("6点", { exact: true }).waitFor();
    await look(ken, "phone 8 ending");
    await lookUp("5 verdict");
    while (!(await television.getByRole("list", { name: "得点表" }).isVisible())) {
      await assertNothingHidden(television);
      await television.keyboard.press("ArrowRight");
    }
    await lookUp("6 scores");

    const assistant = player(server);
    const game = new URLSearchParams(shared.split("#")[1]).get("game");
    for (const tool of ["run_table", "review_notes", "hear_ending"])
      said.push((await assistant(tool, { game })).speech);
    assert.ok(said.some((words) => words.includes("蔵の戸が開けられました。")));
    const drawn = await Promise.all([host, television, ...phones].map(wordsDrawnOn));
    assert.deepEqual(withLatin([...new Set([...said, ...drawn.flat()])]), []);
    await host.unrouteAll({ behavior: "ignoreErrors" });
  });

  test("turns an English phone to Japanese, and keeps its seat whichever form of the code it uses", async (context) => {
    const { join_code } = await player(server)("start_case", { case: story.frame.id });
    const page = await open(context, `/join#${join_code}`, { ...PHONE, locale: "en-GB" });
    await enter(page, "お名前", "ケン");
    await heading(page, "参加を受け付けました");
    assert.deepEqual(withLatin(await wordsDrawnOn(page)), []);
    for (const typed of [digitsOf(join_code), fullWidth(digitsOf(join_code)).replaceAll("－", " ")]) {
      await page.evaluate(() => localStorage.removeItem("sealed-case:table"));
      await page.goto(`${server.origin}/health`);
      await page.goto(`${server.origin}/join#${typed}`);
      await page.getByText("ケンさん、ようこそ。").waitFor();
    }
  });
});
