# One clue for each thing a player can do. Searching and examining are free. An answer costs a question,
# unless it is only colour and marked "free".

clues:
  bridge_searched:
    when: search bridge
    say: >-
      The wheel is lashed and the logbook lies open. The bridge has two ways up: the ladder from the
      deck, and a locked inside stair. A notice says that only the engineer holds its key.
    note: The bridge is reached by the deck ladder, or by a locked stair to which only Quill has a key.
  saloon_searched:
    when: search saloon
    say: The till stands under a window that looks straight at the deck ladder. A receipt curls out of it.
    note: The saloon till has a clear view of the deck ladder, and a receipt in it.
  body_examined:
    when: examine body
    say: >-
      His neck is broken, with no wound anywhere, and his flask of cocoa is still sealed. Two oily
      handprints mark the back of his coat. Everyone on this boat has oily hands.
    note: Vale has no wound, his cocoa is unopened, and there are two handprints on his back.
  logbook_examined:
    when: examine logbook
    say: >-
      The last entry is at eleven. Someone coming up to see me, it says, and then: ask Sunday what
      she found in the lifeboat.
    note: Vale wrote at eleven that someone was coming up, and that Sunday had found something in the lifeboat.
  receipt_examined:
    when: examine receipt
    say: One large rum, rung up at eleven on the purser's own key, and marked as spilled.
    note: The receipt shows a rum rung up at eleven on Mabbott's own key.

  # A lie, and the evidence that breaks it. The confession differs between the variants.
  purser_dozed:
    when: ask purser about alibi
    say: I was asleep in my bunk from ten. Never stirred.
    note: Mabbott says he slept in his bunk from ten.
    lie: true
    too_late: I said I was asleep. You know better now.
  purser_admits:
    when: show receipt to purser
    needs: purser_dozed
    aloud: [at the till, drinking the rum]
    too_soon: A receipt. What of it? You have not even asked where I was.
    breaks: purser_dozed
    versions:
      saw_ladder_used:
        in: A
        say: All right, I was at the till, with the rum. At eleven someone in oilskins climbed the ladder.
        note: Mabbott admits he was at the till, and saw someone climb the ladder at eleven.
      saw_ladder_empty:
        in: B
        say: All right, I was at the till, with the rum. I faced that ladder all evening, and nobody climbed it.
        note: Mabbott admits he was at the till all evening, and says nobody climbed the ladder.

  lifeboat_found:
    when: show logbook to deckhand
    aloud: [find in lifeboat, found in lifeboat, what in lifeboat, about lifeboat]
    say: >-
      Tobacco, forty cases. He said he knew whose it was, and he'd have them up to the bridge at
      eleven and hand them to the police.
    note: Sunday found smuggled tobacco, and Vale meant to confront its owner at eleven.

  # Every suspect needs an alibi and a word on the victim. Questions that lead nowhere give a case its life.
  engineer_alibi:
    when: ask engineer about alibi
    say: Below, mostly. That ladder is beyond me since I broke my hip, as anyone will tell you.
    note: Quill says she was mostly below, and cannot climb the ladder with her hip.
  deckhand_alibi:
    when: ask deckhand about alibi
    say: On deck, here and there. It's a dark night.
    note: Sunday says she was here and there on deck.
  purser_on_victim:
    when: ask purser about victim
    free: true
    say: He counted the teaspoons. Weekly.
    note: Mabbott says Vale counted the teaspoons every week.
  engineer_on_victim:
    when: ask engineer about victim
    say: Twenty years, and he never once came down to say thank you.
    note: Quill says Vale never thanked her in twenty years.
  deckhand_on_victim:
    when: ask deckhand about victim
    say: He was leaving us each a share of the boat. And her debts.
    note: Sunday says Vale was leaving each of them a share of the boat and its debts.
  purser_on_engineer:
    when: ask purser about engineer
    say: She cannot manage a ladder, poor soul, and that key never leaves her neck.
    note: Mabbott says Quill cannot climb a ladder, and never parts with her key.
  purser_on_deckhand:
    when: ask purser about deckhand
    say: Up and down the rigging like a cat. It makes me ill to watch.
    note: Mabbott says Sunday climbs like a cat.
  engineer_on_purser:
    when: ask engineer about purser
    say: A great deal of rum gets spilled on his watch.
    note: Quill hints that Mabbott drinks the stock.
  deckhand_on_purser:
    when: ask deckhand about purser
    say: Ask him where he was. Then see if the till agrees.
    note: Sunday suggests checking Mabbott's story against the till.
