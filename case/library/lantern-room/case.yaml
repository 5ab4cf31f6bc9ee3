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
# The fumes and the jealousy are never true.

format: 1
id: lantern-room
title: The Lantern Room
called:
  [lantern, the Tokyo one, the Japanese one, the bar one, Jimbocho, the publisher, the bolted room, the locked room]
blurb: On a night of snow in Tokyo, a publisher dies in a members' bar with the door bolted from within.
featured: true
colour: "#c8372a"
minutes: 30
questions: 8

briefing:
  - say: >-
      Daigo Yamanaka, publisher, has died in the one room in Tokyo where nobody could reach him. The Lantern
      Room is a members' bar above a second-hand bookshop in Jimbocho. At eleven he bolted himself in to read.
      At twenty to three the owner broke down the door. You are a retired police doctor from across the lane.
      Snow has shut the city, and the police cannot come until six.
    note: >-
      Publisher Daigo Yamanaka bolted himself into a Tokyo bar at eleven, and now he is dead, with the police
      snowed out until six.
  - say: >-
      Three people are snowed in. Kenji Hasegawa, the owner, a hundred kilos of good manners, says he was asleep
      on the top floor. So does Emiko Tachibana, the tiny novelist, whose broken wrist you set yourself. She
      cannot close that hand. Naomi Fujita, the editor, has been in the bookshop since ten with a deadline, cut
      off from the stairs by a chained and sealed grille. She says she spoke to nobody.
    note: >-
      Your suspects are Hasegawa, the hundred-kilo owner, Tachibana, a novelist whose broken wrist you set, and
      Fujita, an editor sealed in the bookshop where she cannot reach the stairs.
  - say: >-
      One red paper lantern lights the room. The body sits in an armchair, with a glass, and his own bottle of
      shochu. A heater has burned itself out. The window is shut, and the bolt hangs from its splinters. All
      those you can examine. And there are five places to search. The counter, the door, the stairwell, the coat
      rack and the kitchen.
    note: >-
      The body sits under one red lantern, and nobody has yet searched the counter, the door, the stairwell, the
      coat rack or the kitchen.
  - say: >-
      You believe none of the three. Search before you speak, for they will bear only eight questions between
      them, and a story gives way sooner to something you can hold up. You want to know what killed him, and
      what he said this evening that left them so pale. Above all, if he had a visitor, by what way, and at what
      hour?
    note: >-
      You have eight questions to learn what killed him, what he told them this evening, and how and when a
      visitor came.

victim:
  name: Daigo Yamanaka
  pronoun: he
  called: [the publisher, the old man, the deceased, the boss, the president, her employer]

suspects:
  owner:
    name: Kenji Hasegawa
    role: the owner
    pronoun: he
    called: [bartender, barman, barkeeper, barkeep, proprietor, landlord, bar owner, manager, publican, big man, Ken]
    manner: >-
      Slow, soft and formal, with no contractions. He calls you Doctor, and the ladies Miss Fujita and Tachibana
      sensei. He apologises before he disagrees, speaks ill of nobody, and worries whether you are warm.
    background: >-
      A very large man of about sixty, who came to the Lantern Room to carry crates for its founder and has kept
      it for thirty years. He lives on the top floor, looks after the sparrow, and knows what every member drinks.
      It was he who broke down the door.
    shrugs:
      - Forgive me, Doctor. I would rather not answer that badly, so I will not try.
      - I am sorry. Thirty years behind that counter, and I do not know what to say to you.
      - You must excuse me on that one, Doctor. It has been a long night.
      - I have nothing to offer you there. Are your feet warm enough?
      - May I leave that where it is, Doctor? I do not think I would be any help.
  editor:
    name: Naomi Fujita
    role: the editor
    pronoun: she
    called:
      [
        proofreader,
        copy editor,
        assistant,
        employee,
        young woman,
        younger woman,
        woman in the bookshop,
        woman downstairs,
      ]
    manner: >-
      Exact, dry and very tired. Short sentences, often with no subject, and a proofreader's habit of correcting
      herself and you. She says Mr Yamanaka, Mr Hasegawa and Tachibana sensei, dislikes sympathy, and speaks
      through the shop grille.
    background: >-
      Thirty-eight, and for fifteen years an editor at Yamanaka's firm, where she is the only woman with a desk of
      her own. She handles his reading and edits Tachibana. On deadline nights she borrows the back office of the
      bookshop below the bar.
    shrugs:
      - I'll put a query in the margin there, and leave it.
      - I'd rather not go on record about that.
      - Nothing to add on that point, Doctor.
      - I have read four hundred pages tonight. I can't give that the attention it wants.
      - Pass. I'm too tired to get the wording right.
  novelist:
    name: Emiko Tachibana
    role: the novelist
    pronoun: she
    called:
      [
        writer,
        author,
        authoress,
        sensei,
        old woman,
        older woman,
        old lady,
        elderly woman,
        woman in plaster,
        woman with the broken arm,
      ]
    manner: >-
      Grand, quick and funny, with grief just behind it. She treats the night as a novel that needs cutting, and
      you as a promising reader. She calls everyone else by their first name, Daigo, Kenji and Naomi, and goes
      quiet when really hurt.
    background: >-
      Sixty-nine and tiny, with eleven novels, two national prizes and a place in the school textbooks. Yamanaka
      published her for forty years. She is the bar's oldest customer, and has just finished her first book in
      nine years. Last week she broke her right wrist on your doorstep.
    shrugs:
      - I could invent something, but I am told you want the other thing.
      - I shall let that one go by, Doctor. At my age one may.
      - I should cut that question, Doctor. It slows the chapter.
      - Not tonight, Doctor. I haven't the strength to be interesting about it.
      - You must leave me something for my memoirs.
