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
# Six answers at most make a proof. Tachibana's confession unlocks the batteries (the method), a question about
# the chair or the manuscript the recorder (the hour), and Hasegawa's account the drawer (the motive). His
# confession and Fujita's lead to their alibis. Each of the three talks an object away, and gives in only to
# somebody else's word. The false screws open the window, and then the matching calendars open the hoist.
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
      by a sealed grille. Something Yamanaka said this evening left all three pale. Who reached him, and how, and why? Around the body lie the counter, the door, the kitchen, the coat rack and the stairwell.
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
      - I do not know, Doctor. I am sorry. I would only be guessing.
      - Forgive me, that is more than I can tell you. I wish that I knew.
      - I could not say, Doctor, and I should not like to mislead you.
      - I have tried to think, and I am afraid I have no answer to that.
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
      - I don't know. I'd only be guessing, and I don't pass guesses.
      - Can't tell you. I have no source for that.
      - I don't know, Doctor. Put a query in the margin.
      - That I couldn't say. Not with any accuracy.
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
      - I don't know, Doctor. I could invent something, but you want the other thing.
      - I really couldn't tell you, and you know how I hate to admit it.
      - I haven't the least idea. One notices so much less than one pretends.
      - There I can't help you, Doctor. I should only be making it up.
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
      A widow of sixty-four, who makes tofu next door from one in the morning until dawn. You can call to her from
      the street door.
    shrugs:
      - I wouldn't know, Doctor. I make tofu.
      - Couldn't tell you! I've had my head in the steam all night.
      - No idea, and I won't guess.
