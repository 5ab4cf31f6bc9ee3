# The vote and the truth. The ballot always asks who did it, and these questions follow.
ballot:
  motive:
    ask: Why did Codling die?
    options: {blackmail: He was a blackmailer, credit: He stole the credit, cruelty: He was unkind to his dog}
    answer: credit

# One variant means a fixed culprit. With no "deductions", check does not try to prove the case fair.
variants:
  A:
    culprit: chairs
    if_guilty: >-
      You killed him. You wrote that show as his assistant, and today he laughed when you asked for it
      back. Then the children sat down to wait, so you gave it yourself. Say you never left your chairs.
    ending:
      - say: Prewitt wrote the show, and Codling stole it. At two she picked up the mallet. At three she picked up Punch.
        note: Prewitt killed Codling for stealing her show, then performed it.
    # One of these follows the ending: by the role convicted, a tie, or any other conviction.
    endings:
      chairs: Prewitt takes her bow at last, and leaves on the back of the constable's bicycle.
      tie: Nobody can agree, and the tide takes the evidence.
      otherwise: The constable leads the wrong person away. Next summer the booth has a new name on it.
