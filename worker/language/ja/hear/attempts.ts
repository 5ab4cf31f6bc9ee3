/** Things that a player tries and no clue answers. */

import { USUAL_ATTEMPTS, type UsualAttempt } from "../../../../case/format/stock.ts";
import { discovered, entriesOf } from "../../plain/entries.ts";
import type { Surroundings } from "../../surroundings.ts";
import { cue } from "../text.ts";
import { bestHeard, keyWordsIn, weightOf } from "./key-words.ts";
import { read } from "./reading.ts";

const USUAL: Record<UsualAttempt, RegExp> = {
  police: cue("警察|けいさつ|警官|交番|通報|110番|一一〇番|応援を呼"),
  doctor: cue("医[者師]を(?:呼|よ)|救急|119番|蘇生|人工呼吸|応急|心臓マッサージ"),
  shout: cue("叫[ぶんび]|さけぶ|大声|怒鳴[るっり]|助けを(?:呼|求)"),
  leave: cue("帰[るりろ]|逃げ(?:る|よう|出)|立ち去|外[にへ]出(?:る|よう|ます|たい|てみ)|出て(?:行|い)く"),
  force: cue(
    "殴(?:る|ろう|ります|って)|蹴[るりっ]|壊[すしそ]|こじ開け|叩き割|脅(?:す|そう|して)|拷問|買収|体当たり|ぶち破",
  ),
  arrest: cue("逮捕|手錠|拘束|縛り上げ|閉じ込め(?:る|よう|て)"),
  frisk: cue("身体検査|ボディー?チェック|(?:持ち物|所持品)検査|(?:全員|みんな|容疑者)の(?:ポケット|持ち物|所持品)"),
  gather: cue("(?:全員|みんな|皆|一同|容疑者|関係者)(?:さん|たち)?を[^、]*(?:集め|呼)|集合"),
  forensics: cue("指紋|dna|鑑識|鑑定|解剖|科学捜査|毒物検査|嘘発見|ルミノール"),
  cameras: cue("(?:防犯|監視)(?:カメラ|映像)"),
  move_body: cue("(?:遺体|死体)[をに][^、]*(?:動か|運|移|隠|埋め|かけ|覆)"),
  wait: cue(
    "(?:朝|夜明け)(?:まで|を)待|^(?:しばらく|少し)?待(?:つ|ちます|とう|ってみる)$|^(?:寝る|眠る|休む)$|仮眠|休憩|ひと休み|一休み|何もしない",
  ),
};

/** なぜ帰らなかったのですか asks what someone else did, and tries nothing. */
const ABOUT_THE_PAST = /(?:た|でした)(?:の|ん)?(?:です)?か$|たの$/;

/** A usual attempt is a verb and an object, so it outweighs a name. */
const USUAL_WEIGHT = 2;

export function hearAttempt(around: Surroundings, text: string): string | undefined {
  const { attempts = [] } = around.frame;
  const reading = read(text, [...discovered(around, "things"), ...entriesOf(around.frame).places]);
  const said = reading.kana.slice(reading.from);
  const hear = keyWordsIn(said);
  const written = attempts.map(({ id, called }) => {
    const words = bestHeard(called, hear);
    return { id, words, weight: weightOf(words) };
  });
  const usual = (ABOUT_THE_PAST.test(said) ? [] : USUAL_ATTEMPTS).map((id) => ({
    id,
    words: USUAL[id].exec(said)?.slice(0, 1) ?? [],
    weight: USUAL_WEIGHT,
  }));
  const names = reading.meant.map(({ start, end }) => reading.kana.slice(start, end));
  const [best] = [...written, ...usual]
    .filter(({ words }) => words.some((word) => !names.some((name) => name.includes(word))))
    .sort((a, b) => b.weight - a.weight);
  return best && (names.length === 0 || best.weight >= USUAL_WEIGHT) ? best.id : undefined;
}
