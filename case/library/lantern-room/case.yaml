# The plan. The way in clears one suspect and the hour on the tape clears another.
#
#   variant  culprit   way in  hour      method     motive
#   A        owner     window  midnight  smothering scandal
#   B        owner     door    one       poison     money
#   C        editor    hoist   one       smothering revenge
#   D        editor    window  two       blow       money
#   E        novelist  hoist   midnight  poison     scandal
#   F        novelist  door    two       blow       revenge
#
# The owner cannot fit the hoist, the novelist cannot climb the ladder, the editor cannot reach the stairs.
# Each lie hides a true alibi: the editor's for midnight, the novelist's for one, the owner's for two.
# Those three facts are in the briefing, so no deduction asks for a search that repeats them.
# Five answers at most make a proof. Tachibana's confession unlocks the batteries (the method), a question about
# the manuscript the recorder (the hour), and Hasegawa's account the drawer (the motive). His confession and
# Fujita's lead to their alibis. Two secrets out bring on the event that opens the window and the hoist.
# The fumes and the jealousy are never true.
format: 1
id: lantern-room
title: The Lantern Room
called: [lantern, the Tokyo one, the Japanese one, the bar one, Jimbocho, the publisher, the bolted room,
  the locked room]
blurb: On a night of snow in Tokyo, a publisher dies in a members' bar with the door bolted from within.
featured: true
colour: "#c8372a"
minutes: 30
questions: 8

briefing:
  - say: >-
      Kenji Hasegawa, a hundred kilos of good manners, apologises for the door. He broke it down at twenty
      to three. Behind it, in his Tokyo bar, the publisher Daigo Yamanaka sits dead under one red lantern.
      He had bolted himself in at eleven, to read. You are a retired police doctor from across the lane. Snow
      will keep the police away until six.
    note: >-
      Publisher Daigo Yamanaka bolted himself into a Tokyo bar at eleven, and Hasegawa, its hundred-kilo owner,
      found him dead at twenty to three.
  - say: >-
      Two others are snowed in. Emiko Tachibana, the tiny novelist, cannot close one hand. You set that wrist
      yourself. Naomi Fujita, the editor, has been in the bookshop below since ten, cut off from the stairs
      by a sealed grille. Something Yamanaka said this evening left all three pale. Who reached him, and how, and
      when? Around the body lie the counter, the door, the kitchen, the coat rack and the stairwell.
    note: >-
      You have eight questions for Hasegawa, Tachibana, a novelist with a broken wrist, and Fujita, an editor
      sealed in the bookshop where she cannot reach the stairs.

victim:
  name: Daigo Yamanaka
  pronoun: he
  called: [the publisher, the old man, the deceased, the boss, the president, her employer]

suspects:
  owner:
    name: Kenji Hasegawa
    role: the owner
    pronoun: he
    called: [bartender, barman, barkeeper, barkeep, proprietor, landlord, bar owner, manager, publican, big
        man, Ken]
    manner: >-
      Slow, soft and formal, with no contractions. He calls you Doctor, and the ladies Miss Fujita and Tachibana
      sensei. He apologises before he disagrees, speaks ill of nobody, and worries whether you are warm.
    background: >-
      A very large man of about sixty, who came to the Lantern Room to carry crates for its founder and has
      kept it for thirty years. He lives on the top floor, looks after the sparrow, and knows what every member
      drinks. It was he who broke down the door.
    shrugs:
      - Forgive me, Doctor. I would rather not answer that badly, so I will not try.
      - I am sorry. Thirty years behind that counter, and I do not know what to say to you.
      - You must excuse me on that one, Doctor. It has been a long night.
      - I have nothing to offer you there. Are your feet warm enough?
      - May I leave that where it is, Doctor? I do not think I would be any help.
    if_accused: >-
      I am sorry, Doctor. I would agree if I could, to save you the trouble. But it did not happen as you
      say, and I cannot sign for it.
  editor:
    name: Naomi Fujita
    role: the editor
    pronoun: she
    called: [proofreader, copy editor, assistant, employee, young woman, younger woman, woman in the bookshop,
      woman downstairs]
    manner: >-
      Exact, dry and very tired. Short sentences, often with no subject, and a proofreader's habit of correcting
      herself and you. She says Mr Yamanaka, Mr Hasegawa and Tachibana sensei, dislikes sympathy, and speaks
      through the shop grille.
    background: >-
      Thirty-eight, and for fifteen years an editor at Yamanaka's firm, where she is the only woman with a
      desk of her own. She handles his reading and edits Tachibana. On deadline nights she borrows the back
      office of the bookshop below the bar.
    shrugs:
      - I'll put a query in the margin there, and leave it.
      - I'd rather not go on record about that.
      - Nothing to add on that point, Doctor.
      - I have read four hundred pages tonight. I can't give that the attention it wants.
      - Pass. I'm too tired to get the wording right.
    if_accused: >-
      No. There's at least one error in that, and I'm not going to mark it for you. Check it against your
      sources.
  novelist:
    name: Emiko Tachibana
    role: the novelist
    pronoun: she
    called: [writer, author, authoress, sensei, old woman, older woman, old lady, elderly woman, woman in
        plaster, woman with the broken arm]
    manner: >-
      Grand, quick and funny, with grief just behind it. She treats the night as a novel that needs cutting,
      and you as a promising reader. She calls everyone else by their first name, Daigo, Kenji and Naomi,
      and goes quiet when really hurt.
    background: >-
      Sixty-nine and tiny, with eleven novels, two national prizes and a place in the school textbooks. Yamanaka
      published her for forty years. She is the bar's oldest customer, and has just finished her first book
      in nine years. Last week she broke her right wrist on your doorstep.
    shrugs:
      - I could invent something, but I am told you want the other thing.
      - I shall let that one go by, Doctor. At my age one may.
      - I should cut that question, Doctor. It slows the chapter.
      - Not tonight, Doctor. I haven't the strength to be interesting about it.
      - You must leave me something for my memoirs.
    if_accused: >-
      Oh, it has pace, Doctor. But it isn't what happened, and I should know a first draft when I hear one.
      Take it away and work on it.
hints_lead: true

lost_ending:
  - say: >-
      At six the sergeant stamps the snow from his boots, looks at the bolt and the heater, and writes down
      misadventure. You have nothing to set against it. The bar never opens again. One evening in spring,
      three people ask you to climb those stairs once more. The lantern is lit, and one of them has something
      to say.
    note: >-
      The police write down misadventure, and it is spring before you are called back to the Lantern Room
      to hear the truth.

witnesses:
  tofu_maker:
    name: Mrs Oda
    short: Mrs Oda
    role: the tofu maker
    pronoun: she
    in_view: false
    called: [tofu woman, tofu lady, tofu seller, neighbour, woman next door]
    manner: >-
      Loud, brisk and busy, shouting from her own doorway with her sleeves tied back. She has no patience
      with writers, and is fiercely fond of Hasegawa.
    background: >-
      A widow of sixty-four, who makes tofu next door from one in the morning until dawn. She can be hailed
      from the street door.
    shrugs:
      - Don't ask me! I make tofu.
      - Can't help you, Doctor, and I've a vat coming to the boil.
      - That's your side of the wall, not mine.
