# The truths a night can draw, what proves each, and the hints.

variants:
  A:
    culprit: deckhand
    method: push
    motive: smuggling
    ending:
      - say: >-
          Sunday had reported the tobacco herself, once she saw that it would be found. Vale was not
          fooled. She climbed the ladder at eleven, and he turned his back to radio the police.
        note: Sunday was the smuggler, and pushed Vale when he turned to radio the police.
  B:
    culprit: engineer
    method: push
    motive: smuggling
    ending:
      - say: >-
          Quill could not climb the ladder, and had no need to. She let herself up the inside stair.
          The tobacco was to pay for a new hip. Vale said that twenty years made no difference.
        note: Quill was the smuggler, and came up the inside stair to push Vale.

# What a sharp listener may conclude. Players hear these only when the night is over.
deductions:
  - from: body_examined
    proves: push
    because: He had no wound and had drunk nothing, and there were handprints on his back.
  - from: [logbook_examined, lifeboat_found]
    proves: smuggling
    because: The visitor at eleven was the smuggler he meant to hand over.
  - from: [receipt_examined, purser_admits]
    rules_out: purser
    because: The till put Mabbott in the saloon at eleven.
  # "or" accepts either clue.
  - from: [saw_ladder_used, engineer_alibi or purser_on_engineer, logbook_examined]
    rules_out: engineer
    because: The visitor came by the ladder, which Quill cannot climb.
  - from: [saw_ladder_empty, bridge_searched]
    rules_out: deckhand
    because: The visitor came by the inside stair, and Sunday has no key.

# The first hint that fits is given. The game hints at searching and examining by itself.
hints:
  - toward: purser_dozed
    nudge: Somebody had a fine view of the ladder tonight.
    pointer: Find out where the purser says he was.
  - toward: purser_admits
    nudge: A sleeping man buys no rum.
    pointer: The receipt and Mabbott's story cannot both be true.
  - toward: lifeboat_found
    nudge: The captain's last note names someone who knows more.
    pointer: Sunday can explain the last line of the logbook.
  - toward: engineer_alibi
    needs: saw_ladder_used
    nudge: Not everyone aboard could have climbed that ladder.
    pointer: Let Quill tell you about her evening.
